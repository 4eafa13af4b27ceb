package engine

import (
	"encoding/json"
	"fmt"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/values"
	"spoor/rules/dice"
	"spoor/store"
)

type visibility string

const (
	public  visibility = "public"
	private visibility = "private"
	blind   visibility = "blind"
)

// Options that dispatch acts on. A command that rolls has only to declare them.
var (
	TableDice  = Parsed("dice", "Faces rolled at a real table, in order: 4 11", 6000, dice.ParseFaces).Strict()
	Visibility = Choice("visibility", "Who sees the result (everyone)", values.Choices[visibility]{
		values.Of(public, "Public: everyone"), values.Of(private, "Private: only you"), values.Of(blind, "Blind: only the DM"),
	})
)

// BadDice refuses a face that its die lacks.
func BadDice(err error) error {
	return Refuse("Check the dice", card.F("That won't do: %s.", err), "Give `dice` in the order that the rules roll them, or leave it out and I will roll.")
}

func (c *Call) noteTableDice(shown *card.Card) {
	var notes []string
	if shown.Footer != "" {
		notes = append(notes, shown.Footer)
	}
	if used := c.Dice.Used(); len(used) > 0 {
		notes = append(notes, "Table dice: "+listFaces(used))
	}
	if unused := c.Dice.Unused(); len(unused) > 0 {
		notes = append(notes, "Unused dice: "+listFaces(unused))
	}
	shown.Footer = strings.Join(notes, " · ")
}

func listFaces(faces []dice.Face) string {
	const most = 20
	listed := strings.Trim(fmt.Sprint(faces[:min(most, len(faces))]), "[]")
	if len(faces) > most {
		listed += fmt.Sprintf(" and %d more", len(faces)-most)
	}
	return listed
}

// A hiddenRoll is held until it is revealed. It is stored, so its JSON only grows.
type hiddenRoll struct {
	Visibility visibility `json:"visibility"`
	Roller     string     `json:"roller"`
	Summary    string     `json:"summary"`
	Card       card.Card  `json:"card"`
}

// conclude journals the call, and puts a result that is not for everyone behind buttons.
func (c *Call) conclude(shown card.Card) (card.Card, error) {
	seenBy := Visibility.Or(c, public)
	switch {
	case seenBy == blind && c.Place.Server == "":
		return shown, ErrNeedsServer
	case seenBy == blind && len(c.DMs()) == 0:
		return shown, Refuse("A blind roll needs a DM", "Nobody could see the result. Ask your DM to type `/campaign dm`, or use `visibility:private`.")
	case seenBy == public || c.Place.Server == "":
		shown.Private = shown.Private || seenBy == private
		c.record()
		return shown, nil
	case seenBy == blind:
		c.Entry.Cover = "Rolled blind"
	default:
		c.Entry.RollerOnly = true
	}

	c.record()
	body, err := json.Marshal(hiddenRoll{seenBy, c.User.Name, c.summary, shown})
	held := store.Held{Campaign: c.Campaign.ID, Entry: c.Entry.ID, User: c.User.ID, Body: string(body)}
	c.Tx.Hold(&held)
	if seenBy == blind {
		shown = card.New(card.Muted, c.User.Name, "Blind roll", card.F("Only a DM can see the result of this `/%s`.", c.Route.Path))
		shown.Offer(Next("Peek", "blind peek", held.ID), Button("Reveal", "blind reveal", held.ID))
	} else {
		shown.Private = true
		shown.Offer(Button("Reveal", "private reveal", held.ID))
	}
	return shown, err
}

var hiddenRolls = Family{Commands: []*Command{
	{Path: "blind peek", DMOnly: true, ButtonOnly: true, ReadOnly: true, Private: true, Run: peek},
	{Path: "blind reveal", DMOnly: true, ButtonOnly: true, Run: reveal(blind)},
	{Path: "private reveal", ButtonOnly: true, Run: reveal(private)},
}}

func (c *Call) hiddenRoll(want visibility) (held store.Held, roll hiddenRoll, err error) {
	held, ok := c.Tx.Held(c.Campaign.ID, store.HeldID(c.Route.Target))
	if ok && held.Entry != 0 {
		err = json.Unmarshal([]byte(held.Body), &roll)
	}
	if err == nil && (roll.Visibility != want || want == private && held.User != c.User.ID) {
		err = Refuse("That roll is gone", "It was erased. `/history` lists the rolls that are kept.")
	}
	return held, roll, err
}

func peek(c *Call) (card.Card, error) {
	_, roll, err := c.hiddenRoll(blind)
	return roll.Card, err
}

func reveal(want visibility) Handler {
	return func(c *Call) (card.Card, error) {
		held, roll, err := c.hiddenRoll(want)
		if err != nil {
			return card.Card{}, err
		}
		if held.Used {
			roll.Card.Add("This roll has been revealed already.")
			return card.Card{}, RefuseWith(roll.Card)
		}
		c.Tx.UseHeld(&held)
		original, _ := c.Tx.Entry(c.Campaign.ID, held.Entry)
		c.Entry.Subject, c.Entry.Undoable = original.Subject, false
		c.Entry.Concern(held.User)
		c.Summarize(fmt.Sprintf("Revealed a %s roll by %s. %s", want, roll.Roller, roll.Summary))
		roll.Card.Add(card.F("Revealed: a %s roll by %s.", want, roll.Roller))
		return roll.Card, nil
	}
}
