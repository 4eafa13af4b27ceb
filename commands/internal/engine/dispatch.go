package engine

import (
	"context"
	"errors"
	"slices"

	"spoor/commands/internal/card"
	"spoor/store"
)

// A job is a request on its way to a handler.
type job struct {
	Request
	command  *Command
	offer    store.HeldID // the "I am the DM" button that it came through
	admitted bool         // this is the second half of a slow command
}

// Handle answers a request. Work that is not committed when ctx ends is turned
// away. It never fails: an error or a panic becomes a private reply, and changes nothing.
func (b *Bot) Handle(ctx context.Context, req Request) Reply {
	req.User = tidyUser(req.User)
	return b.answer(req, func() (Reply, error) {
		j, err := b.newJob(ctx, req)
		if err != nil {
			return Reply{}, err
		}
		if j.command.Slow {
			return b.startSlow(ctx, j)
		}
		reply, err := b.transact(ctx, j, j.command.Run)
		if refusal, ok := errors.AsType[*Refusal](err); ok && j.offer != 0 {
			// The command is refused, but the seat was asked for all the same.
			return b.transact(ctx, j, func(*Call) (card.Card, error) {
				seated := refusal.Card
				seated.Lines = append(slices.Clip(seated.Lines), "You are the DM now.")
				return seated, nil
			})
		}
		return reply, err
	})
}

// newJob does all the checking that needs no transaction.
func (b *Bot) newJob(ctx context.Context, req Request) (j job, err error) {
	j.Request = req
	if req.Pressed && req.Route.Path == claimPath {
		j.offer = store.HeldID(req.Route.Target)
		if j.Route, err = b.offeredRoute(ctx, req); err != nil {
			return j, err
		}
	}
	j.command = b.commands[j.Route.Path]
	switch {
	case j.command == nil || j.command.ButtonOnly && !req.Pressed:
		return j, b.unknownCommand(req)
	case req.Place.Server == "" && !j.command.Anywhere:
		return j, ErrNeedsServer
	}
	j.Route.Args, err = j.command.parse(j.Route.Args)
	return j, err
}

// ErrNeedsServer refuses, in a direct message, what needs a campaign.
var ErrNeedsServer = Refuse("That needs a server", "Campaigns live in a server's channels, so type it there.",
	"Here you can use `/roll`, `/ranger`, `/help` and a one-off `/track ground:soft level:3`.")

// transact runs a handler in a transaction of its own.
func (b *Bot) transact(ctx context.Context, j job, handler Handler) (reply Reply, err error) {
	writing := j.Place.Server != "" && (!j.command.ReadOnly || j.offer != 0)
	inside := b.db.Read
	if writing {
		inside = b.db.Write
	}
	err = inside(ctx, func(tx *store.Tx) error {
		if writing && !j.admitted && tx.Applied(j.ID) {
			return Refuse("Already done", "Discord sent that twice, and it counted once. `/history` has the result.")
		}
		c := b.newCall(tx, j.Request, writing)
		if writing && j.Host {
			c.takeSeat()
		}
		reply, err = c.run(j, handler)
		if c.leaked() {
			return errLeak
		}
		return err
	})
	if errors.Is(err, errVacant) {
		return b.offerSeat(ctx, j.Request)
	}
	return reply, err
}

var errLeak = errors.New("a handler opened a secret for someone who is no DM")

func (c *Call) run(j job, handler Handler) (Reply, error) {
	if j.offer != 0 {
		if err := c.takeOffer(j.offer); err != nil {
			return Reply{}, err
		}
	}
	if err := c.admit(j.command); err != nil {
		return Reply{}, err
	}
	if c.fromUndoneCard() {
		return Reply{}, Refuse("That card was undone", "The DM took it back, so its buttons do nothing. `/campaign show` lists what is running.")
	}
	shown, err := handler(c)
	if diceErr := c.Dice.Err(); diceErr != nil {
		return Reply{}, BadDice(diceErr)
	}
	if refusal, ok := errors.AsType[*Refusal](err); ok && len(refusal.Card.Buttons) > 0 {
		c.bot.markDMButtons(&refusal.Card, c.IsDM())
	}
	if err != nil {
		return Reply{}, err
	}
	shown.Private = shown.Private || j.command.Private || j.command.Slow || c.sawSecret
	c.noteTableDice(&shown)
	if shown, err = c.conclude(shown); err != nil {
		return Reply{}, err
	}
	for i := range shown.Buttons {
		shown.Buttons[i].Route.Entry = int64(c.Entry.ID)
	}
	c.bot.markDMButtons(&shown, shown.Private && c.IsDM())
	replaces := c.Route.InPlace && shown.Private == c.PressedPrivate
	return Reply{Card: shown, Replaces: replaces, Recorded: c.recorded}, nil
}

// fromUndoneCard leaves a button with a stamp to its handler, which can show how things stand.
func (c *Call) fromUndoneCard() bool {
	if c.Route.Entry == 0 || c.Route.Stamp != 0 {
		return false
	}
	entry, _ := c.Tx.Entry(c.Campaign.ID, store.EntryID(c.Route.Entry))
	return entry.Undone
}

// DMMark ends the label of a button that only a DM may press.
const DMMark = " (DM)"

func (b *Bot) markDMButtons(shown *card.Card, onlyDMSees bool) {
	for i, button := range shown.Buttons {
		if !onlyDMSees && b.forDM(button.Route) {
			shown.Buttons[i].Label += DMMark
		}
	}
}
