package engine

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/input"
	"spoor/store"
)

type visibility string

const (
	public  visibility = "public"
	private visibility = "private"
	blind   visibility = "blind"
)

// Visibility is the option that hides a roll's result. A command only has to declare it: dispatch hides the result.
var Visibility = Choice("visibility", "Who sees the result: private is only you, blind is only the DM (public)",
	input.Choices[visibility]{
		input.Of(public, "Public: everyone"), input.Of(private, "Private: only you"),
		input.Of(blind, "Blind: only the DM"),
	})

// RollsBlind reports whether the request is a blind roll, whose options and result only a DM may see.
func (c *Context) RollsBlind() bool { return Visibility.Get(c) == blind }

func (c *Context) checkVisibility() error {
	switch {
	case !c.RollsBlind():
		return nil
	case c.Place.Server == "":
		return ErrNeedsServer
	case len(c.DMs()) == 0:
		return Refuse("A blind roll needs a DM",
			"Nobody could see the result. Ask your DM to type `/campaign dm`, or use `visibility:private`.")
	}
	return nil
}

// A hiddenRoll is the result of a private or blind roll. It is stored as JSON so that it can be revealed later.
type hiddenRoll struct {
	Visibility visibility `json:"visibility"`
	Roller     string     `json:"roller"`
	Summary    string     `json:"summary"`
	Card       card.Card  `json:"card"`

	pending store.PendingAction
}

var pendingHiddenRoll = Pending[hiddenRoll]{Kind: store.PendingHiddenRoll}

// recordHidden journals and stores a private or blind roll. It does so even if no dice were rolled, because a missing
// entry would tell players that the attempt was impossible.
func (c *Context) recordHidden(result card.Card, seenBy visibility) card.Card {
	result.Private = true
	if c.Place.Server == "" {
		return result
	}
	c.Entry.RollerOnly = seenBy == private
	if seenBy == blind {
		c.Entry.Cover = "Rolled blind"
	}
	c.writeEntry(true)

	roll := hiddenRoll{Visibility: seenBy, Roller: c.User.Name, Summary: c.summary, Card: result}
	roll.pending = pendingHiddenRoll.New(c, c.senderID, roll)
	roll.pending.Entry = c.Entry.ID
	c.Tx.SavePending(&roll.pending)
	switch {
	case seenBy == private:
		return result.With(card.ButtonFor("Reveal", "private reveal", roll.pending.ID))
	// A DM is answered in private, because Discord shows everyone the options of a command with a public reply.
	case c.IsDM() && !c.asked:
		result.Add("Post tells only that you rolled.")
		return result.With(card.PrimaryFor("Post", "blind post", roll.pending.ID),
			card.ButtonFor("Reveal", "blind reveal", roll.pending.ID))
	}
	return roll.placeholderCard()
}

func (roll hiddenRoll) placeholderCard() card.Card {
	return card.New(card.Muted, roll.Roller, "Blind roll", "Only a DM can see the result.").
		With(card.PrimaryFor("Peek", "blind peek", roll.pending.ID),
			card.ButtonFor("Reveal", "blind reveal", roll.pending.ID))
}

var blindRoll, privateRoll = hiddenRollFinder(blind), hiddenRollFinder(private)

func hiddenRollFinder(want visibility) *Finder[hiddenRoll] {
	return Finding(func(c *Context) (hiddenRoll, error) {
		roll, pending := pendingHiddenRoll.Load(c)
		if roll.pending = pending; roll.Visibility != want {
			return roll, Refuse("That roll is gone", "It was erased. `/history` lists the rolls that are kept.")
		}
		return roll, nil
	})
}

// isRoller allows only the user who made a private roll. It refuses even a DM.
func isRoller(c *Context) error {
	roll, err := privateRoll.Find(c)
	if err == nil && roll.pending.User != c.User.ID {
		return Refuse("Not your roll", "Only whoever made a private roll can reveal it.")
	}
	return err
}

func peek(_ *Context, roll hiddenRoll) (card.Card, error) { return roll.Card, nil }

func postBlind(_ *Context, roll hiddenRoll) (card.Card, error) { return roll.placeholderCard(), nil }

func reveal(c *Context, roll hiddenRoll) (card.Card, error) {
	if roll.pending.Used {
		roll.Card.Add("This roll has been revealed already.")
		return card.Card{}, RefuseWith(roll.Card)
	}
	c.Tx.MarkPendingUsed(&roll.pending)
	original, _ := c.Tx.Entry(c.Campaign.ID, roll.pending.Entry)
	c.Entry.Subject, c.Entry.Undoable = original.Subject, false
	c.Entry.Concern(original.User.ID)
	c.Summarize(fmt.Sprintf("Revealed a %s roll by %s. %s", roll.Visibility, roll.Roller, roll.Summary))
	roll.Card.Add(card.F("Revealed: a %s roll by %s.", roll.Visibility, roll.Roller))
	return roll.Card, nil
}
