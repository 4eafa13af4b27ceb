package engine

import (
	"context"
	"errors"

	"spoor/commands/internal/card"
	"spoor/rules/secret"
	"spoor/store"
)

// DMPath is the command path that the journal records when a user becomes a DM.
const DMPath = "campaign dm"

// offerDMRole handles a request that needs a DM when the campaign has none. It stores the request, and replies with an
// "I am the DM" button that runs it.
func (b *Bot) offerDMRole(ctx context.Context, req Request) (Reply, error) {
	pending := store.PendingAction{User: req.User.ID, Kind: store.PendingClaim, Payload: req.Route.String()}
	err := b.db.Write(ctx, func(tx *store.Tx) error {
		pending.Campaign = b.newContext(tx, req, true).Campaign.ID
		tx.SavePending(&pending)
		return nil
	})
	offer := card.New(card.Mixed, "", "Who is the DM?", "That is for the DM, and this channel has none yet.",
		"If it is you, press the button and I will carry on. Otherwise ask your DM to type `/campaign dm`.")
	offer.Private = true
	return Reply{Card: offer.With(card.PrimaryFor("I am the DM", claimButton, pending.ID))}, err
}

// runClaimed makes the user a DM, unless someone else became one first, and runs the stored request.
// The user stays a DM even if that request is refused.
func (c *Context) runClaimed(pending store.PendingAction, handler Handler) (reply Reply, err error) {
	if pending.User != c.User.ID {
		return Reply{}, errButtonUsed
	}
	if !c.IsDM() {
		if err := c.ForDMOnly("do that"); !errors.Is(err, errNoDM) {
			return Reply{}, err
		}
		c.AnnounceDMs(c.User)
	}
	c.Tx.MarkPendingUsed(&pending)
	c.becomeDM()
	if c.Route.Form {
		handler = offerForm
	}
	err = c.Tx.Try(func() (err error) {
		reply, err = c.runStages(handler)
		return err
	})
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return Reply{Card: refusal.Card, Recorded: true}, nil
	}
	if waiting, ok := errors.AsType[*needsAnswerError](err); ok {
		return Reply{Card: waiting.save(c), Recorded: true}, nil
	}
	if waiting, ok := errors.AsType[*needsPostError](err); ok {
		return Reply{Card: waiting.save(c), Recorded: true}, nil
	}
	return reply, err
}

// becomeDM makes the user a DM. It records that in an entry of its own, which cannot be undone,
// so that undoing the command that follows leaves the campaign with a DM.
func (c *Context) becomeDM() {
	summary := "Pressed “I am the DM” again"
	if !Among(c.User.ID, c.DMs()) {
		c.Tx.AddDM(c.Campaign.ID, c.User)
		c.dms, summary = nil, "Became the DM"
	}
	if c.Tx.Changed() {
		entry := c.newEntry()
		entry.Command, entry.Summary, entry.Undoable = DMPath, secret.HideIf(false, summary), false
		c.Tx.Record(&entry)
		c.recorded = true
	}
}
