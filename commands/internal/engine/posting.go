package engine

import (
	"context"

	"spoor/commands/internal/card"
	"spoor/store"
)

// NamesSecret notes that the request names one of the DM's secrets. If its reply would be public, dispatch
// takes back all that it did, and runs it again only when the DM presses Post.
func (c *Context) NamesSecret(name string) { c.secretNamed = name }

// An unposted is the error that takes back a request which must wait for Post.
type unposted struct {
	route card.Route
	offer card.Card // without its button
}

func (*unposted) Error() string { return "a request that names a secret waits for Post" }

// checkPosting returns an unposted if a result would show a secret that the DM has not yet agreed to show.
// A roll that a DM asked for has been through that check already.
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
	if c.command.ReadOnly { // the answer costs nothing, and may be all that the DM wants
		offer = card.New(result.Tone, result.Subject, result.Title, result.Lines...)
		offer.Footer = result.Footer
		offer.Add(card.F("**%s** is one of your own creatures. Post shows this to the table.", c.secretNamed))
	}
	offer.Private = true
	return &unposted{c.Route, offer}
}

// findSecretsInText lets each group look through the request's free text, which a public reply would show.
// An option with suggestions is not free text: it picks something that exists, and its lookup knows what is secret.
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

// offerPost stores a request that was taken back behind a Post button, in a transaction of its own.
func (b *Bot) offerPost(ctx context.Context, req Request, waiting *unposted) (reply Reply, err error) {
	err = b.db.Write(ctx, func(tx *store.Tx) error {
		c := b.newContext(tx, req, true)
		if c.Campaign.Closed {
			return ErrClosed
		}
		reply.Card = waiting.hold(c)
		return nil
	})
	return reply, err
}

// hold stores the request, and returns the card whose button runs it.
func (u *unposted) hold(c *Context) card.Card {
	pending := store.PendingAction{
		Campaign: c.Campaign.ID, User: c.User.ID, Kind: store.PendingPost, Payload: u.route.String(),
	}
	c.Tx.SavePending(&pending)
	return u.offer.With(card.PrimaryFor("Post", postButton, pending.ID))
}

// servePosted runs the request for the DM who typed it, if they are a DM still.
func (c *Context) servePosted(pending store.PendingAction, handler Handler) (Reply, error) {
	if !c.IsDM() {
		return Reply{}, Refuse("That is for the DM", "Only a DM can post that. `/campaign show` lists them.")
	}
	if pending.User != c.User.ID {
		return Reply{}, errButtonUsed
	}
	c.posted = &pending
	return c.serve(handler)
}

// usePost uses up the Post button of a request that rolled or changed something. That alone is no step of undo.
func (c *Context) usePost() {
	if c.posted != nil && (c.Dice.Rolled() || c.Tx.Changed()) {
		c.Entry.Undoable = c.Entry.Undoable && c.Tx.Changed()
		c.Tx.MarkPendingUsed(c.posted)
	}
}
