package engine

import (
	"context"

	"spoor/commands/internal/card"
	"spoor/store"
)

// NamesSecret notes that the request names one of the DM's secrets. If the reply would be public, dispatch rolls the
// request back, and runs it again only when the DM presses Post.
func (c *Context) NamesSecret(name string) { c.secretNamed = name }

// A needsPostError rolls back a request that must not run in public until the DM presses Post.
type needsPostError struct {
	route card.Route
	// offer is the private card that asks the DM, before its Post button is added.
	offer card.Card
}

func (*needsPostError) Error() string { return "a request that names a secret waits for Post" }

// checkPosting returns a needsPostError if the result would show a secret that the DM has not yet agreed to show. It
// skips an asked roll, which was checked when the DM asked for it.
func (c *Context) checkPosting(result card.Card) error {
	hiddenRoll := Visibility.Or(c, public) != public && !c.Given(Ask)
	if c.posted != nil || c.asked || hiddenRoll || c.isPrivate(result) || !c.IsDM() {
		return nil
	}
	c.findSecretsInText()
	if c.secretNamed == "" {
		return nil
	}
	offer := card.New(card.Mixed, c.secretNamed, "Show this to the table?",
		card.F("**%s** is one of your own creatures, and everyone here would see the reply to `/%s`.",
			c.secretNamed, card.Text(c.command.Path)),
		"Nothing is rolled or changed until you press Post.")
	if c.command.ReadOnly { // nothing changes, so the DM can be shown the result at once
		offer = card.New(result.Tone, result.Subject, result.Title, result.Lines...)
		offer.Footer = result.Footer
		offer.Add(card.F("**%s** is one of your own creatures. Post shows this to the table.", c.secretNamed))
	}
	offer.Private = true
	return &needsPostError{c.Route, offer}
}

// findSecretsInText passes each free-text option to every group's FindSecrets, because a public reply would show that
// text. It skips options with autocomplete: those name something that exists, and the lookup checks for secrets.
func (c *Context) findSecretsInText() {
	for _, option := range c.command.Options {
		spec := option.Spec()
		if spec.Kind != TextKind || spec.Choices != nil || spec.Suggests() || !spec.givenIn(c.Route) {
			continue
		}
		for _, group := range c.Groups() {
			if group.FindSecrets != nil {
				group.FindSecrets(c, c.Route.Args[spec.Name])
			}
		}
	}
}

// offerPost stores a request that was rolled back, and replies with a Post button that runs the request. It uses a new
// transaction.
func (b *Bot) offerPost(ctx context.Context, req Request, waiting *needsPostError) (reply Reply, err error) {
	err = b.db.Write(ctx, func(tx *store.Tx) error {
		c := b.newContext(tx, req, true)
		if c.Campaign.Closed {
			return ErrClosed
		}
		reply.Card = waiting.save(c)
		return nil
	})
	return reply, err
}

// save stores the request, and returns the card whose button runs it.
func (w *needsPostError) save(c *Context) card.Card {
	pending := store.PendingAction{
		Campaign: c.Campaign.ID, User: c.User.ID, Kind: store.PendingPost, Payload: w.route.String(),
	}
	c.Tx.SavePending(&pending)
	return w.offer.With(card.PrimaryFor("Post", postButton, pending.ID))
}

// runPosted runs a stored request when its author presses Post. The author must still be a DM.
func (c *Context) runPosted(pending store.PendingAction, handler Handler) (Reply, error) {
	if !c.IsDM() {
		return Reply{}, Refuse("That is for the DM", "Only a DM can post that. `/campaign show` lists them.")
	}
	if pending.User != c.User.ID {
		return Reply{}, errButtonUsed
	}
	c.posted = &pending
	return c.runStages(handler)
}

// markPostUsed marks the Post button as used, if the request rolled or changed something. If that mark is the only
// change, the journal entry cannot be undone.
func (c *Context) markPostUsed() {
	if c.posted != nil && (c.Dice.Rolled() || c.Tx.Changed()) {
		c.Entry.Undoable = c.Entry.Undoable && c.Tx.Changed()
		c.Tx.MarkPendingUsed(c.posted)
	}
}
