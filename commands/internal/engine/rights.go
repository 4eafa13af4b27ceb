package engine

import (
	"context"
	"errors"
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/secret"
	"spoor/store"
)

// DMs lists the campaign's DMs as the call found them.
func (c *Call) DMs() []User {
	if c.dms == nil {
		c.dms = new(c.Tx.DMs(c.Campaign.ID))
	}
	return *c.dms
}

// Seated reports whether a user is among the DMs.
func Seated(user UserID, dms []User) bool {
	return slices.ContainsFunc(dms, func(dm User) bool { return dm.ID == user })
}

// IsDM reports whether the user is a DM of the campaign.
func (c *Call) IsDM() bool { return c.Host || Seated(c.User.ID, c.DMs()) }

// Names lists users by the names that were stored for them.
func Names(users []User) card.Text {
	listed := make([]card.Text, len(users))
	for i, user := range users {
		listed[i] = card.Plain(user.Name)
	}
	return card.Join(", ", listed...)
}

// errVacant asks dispatch to offer the DM's seat.
var errVacant = errors.New("the campaign has no DM")

// NeedDM returns nil for a DM. Anyone else is refused, or is offered the seat if it is empty.
func (c *Call) NeedDM(to card.Text) error {
	switch {
	case c.IsDM():
		return nil
	case len(c.DMs()) == 0:
		return errVacant
	}
	return Refuse("That is for the DM", card.F("Only a DM can %s. Ask %s.", to, Names(c.DMs())),
		"A DM can add another with `/campaign dm user:`.")
}

// NeedTrust is NeedDM under the house rule strict, and otherwise nil.
func (c *Call) NeedTrust(to card.Text) error {
	if !c.Campaign.Strict {
		return nil
	}
	return c.NeedDM(to + " under this table's strict rule")
}

// admit checks the rights that a declaration states.
func (c *Call) admit(command *Command) error {
	if command.DMOnly {
		to := card.F("use `/%s`", command.Path)
		if c.Pressed {
			to = "press that button"
		}
		if err := c.NeedDM(to); err != nil {
			return err
		}
	}
	for _, option := range command.Options {
		var err error
		switch spec := option.Spec(); {
		case !c.Given(option):
		case spec.DMOnly:
			err = c.NeedDM(card.F("give `%s`", spec.Name))
		case spec.Strict:
			err = c.NeedTrust(card.F("give `%s`", spec.Name))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// forDM reports whether a route is sure to need a DM.
func (b *Bot) forDM(route card.Route) bool {
	command, ok := b.commands[route.Path]
	return ok && (command.DMOnly || slices.ContainsFunc(command.Options, func(option Declared) bool {
		return option.Spec().DMOnly && route.Args[option.Spec().Name] != ""
	}))
}

const (
	// SeatPath is the command under which taking the DM's seat is journalled.
	SeatPath  = "campaign dm"
	claimPath = "claim"
)

// offerSeat holds the request behind an "I am the DM" button.
func (b *Bot) offerSeat(ctx context.Context, req Request) (Reply, error) {
	held := store.Held{User: req.User.ID, Body: req.Route.String()}
	err := b.db.Write(ctx, func(tx *store.Tx) error {
		held.Campaign = b.newCall(tx, req, true).Campaign.ID
		tx.Hold(&held)
		return nil
	})
	offer := card.New(card.Mixed, "", "Who is the DM?", "That is for the DM, and this channel has none yet.",
		"If it is you, press the button and I will carry on. Otherwise ask your DM to type `/campaign dm`.")
	offer.Private = true
	offer.Offer(Next("I am the DM", claimPath, held.ID))
	return Reply{Card: offer}, err
}

var errOfferUsed = Refuse("That button has done its work", "Type the command again to repeat it.")

// offeredRoute is the request behind a pressed "I am the DM" button.
func (b *Bot) offeredRoute(ctx context.Context, req Request) (route card.Route, err error) {
	err = b.db.Read(ctx, func(tx *store.Tx) error {
		held, ok := tx.Held(b.newCall(tx, req, false).Campaign.ID, store.HeldID(req.Route.Target))
		if !ok || held.User != req.User.ID || held.Entry != 0 {
			return errOfferUsed
		}
		route = card.ParseRoute(held.Body)
		return nil
	})
	return route, err
}

// takeOffer uses an offer up, and seats the user unless someone else was quicker.
func (c *Call) takeOffer(id store.HeldID) error {
	held, ok := c.Tx.Held(c.Campaign.ID, id)
	if !ok || held.Used {
		return errOfferUsed
	}
	if len(c.DMs()) > 0 {
		if err := c.NeedDM("do that"); err != nil {
			return err
		}
	}
	c.Tx.UseHeld(&held)
	c.takeSeat()
	return nil
}

// takeSeat makes the user a DM, in an entry of its own that undo passes over: a
// campaign is never left without its last DM.
func (c *Call) takeSeat() {
	summary := "Pressed “I am the DM” again"
	if !Seated(c.User.ID, c.DMs()) {
		c.Tx.AddDM(c.Campaign.ID, c.User)
		c.dms, summary = nil, "Took the DM's seat"
	}
	if c.Tx.Changed() {
		entry := c.newEntry()
		entry.Command, entry.Summary, entry.Undoable = SeatPath, secret.HideIf(false, summary), false
		c.Tx.Record(&entry)
		c.recorded = true
	}
}
