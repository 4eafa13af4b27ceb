// Package hunters is what /party hunter and /trail hunter share: describing a hunter, sending it and calling it off.
package hunters

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/screen"
	"spoor/commands/internal/trackers"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/store"
)

// The options that a command needs by name.
var (
	Name   = engine.Text("name", "Who hunts: wolves, or the sheriff's posse", values.Name).Required()
	Lead   = engine.Miles("lead", "How many miles behind the party it starts (6)")
	Move   = engine.Move("move", "Its move, as your book prints it")
	Remove = engine.Bool("remove", "Call it off")
)

var travels = trackers.Travels.Help("When it is on the move (day)")

// Figures are the options that follow a hunter's name and place.
var Figures = []engine.Declared{
	Move, travels, characters.Level.Help("Its level as a ranger; with no figure it follows by scent"),
	characters.Wisdom, characters.Survival, Remove, engine.TableDice.Help("Its three rolls, made at a real table"),
}

// IsNamed reports whether a trail's hunter is the one that was typed.
func IsNamed(c *engine.Call, h *scene.Hunt) bool {
	name := h.Truth.Open(c).Hunter.Name
	return name != "" && names.Match(Name.Get(c), []string{name}) != nil
}

// Describe sets whatever was given of a hunter. It returns what has changed, unless the hunter is new.
func Describe(c *engine.Call, h *hunt.Hunter, usualMove int) card.Text {
	was := *h
	h.Name, h.Move = cmp.Or(h.Name, Name.Get(c)), cmp.Or(h.Move, usualMove)
	h.Tracker = characters.WithTypedFigures(c, h.Tracker)
	travels.Apply(c, &h.Travels)
	if e := c.Edition(); !h.ByScent() && !h.Has(e.Needs) {
		c.Reject("What does it roll on?", card.F("In %s a hunter rolls on `%s`.", e.Title, e.Needs),
			"Give that, or no figure at all for one that follows by scent.")
	}
	if !h.ByScent() {
		h.Level = max(h.Level, 1)
	}
	engine.ApplyMove(c, Move, &h.Move)
	return card.If(was.Name != "", card.Plain(card.Changes(fields(c, was), fields(c, *h))))
}

func fields(c *engine.Call, h hunt.Hunter) []card.Field {
	figure := card.Either(h.ByScent(), "scent", trackers.Figure(c.Edition(), h.Tracker))
	return []card.Field{
		card.Words("tracks by", string(figure)), card.Words("move", c.Edition().Scale.Format(float64(h.Move))),
		card.Words("travels", string(cmp.Or(h.Travels, hunt.ByDay))),
	}
}

// Send sets a hunter going with fresh rolls, and stores its trail.
func Send(c *engine.Call, h *scene.Hunt, truth hunt.Truth, changes card.Text) card.Card {
	c.Dice.Expect(c.Edition().Die)
	truth.SendHunter(c.Edition(), c.Dice)
	h.Save(truth)
	c.Summarize("Sent " + truth.Hunter.Name + " along " + h.Name)
	shown := screen.Card(c, h, "Hunter sent", changes)
	if truth.Elapsed == 0 && shown.Footer == "" {
		shown.Footer = scene.HouseNote(c) + string(card.If(!truth.Hunter.ByScent(), ", and a hunter has three rolls"))
	}
	return shown
}

var errNoHunter = engine.Refuse("No such hunter", "`/campaign show` lists the hunters here, for a DM.")

// pressed looks in the whole campaign, since a hunter can stop the clock from another channel.
var pressed = engine.Finding(func(c *engine.Call) (*scene.Hunt, error) {
	h := scene.Of(c).WithID(store.HuntID(c.Route.Target))
	if h == nil || !h.Progress().Hunted {
		return nil, errNoHunter
	}
	return h, nil
})

// Pressed makes a handler for a hunter's button.
func Pressed(act func(*engine.Call, *scene.Hunt) card.Card) engine.Handler {
	return pressed.Then(func(c *engine.Call, h *scene.Hunt) (card.Card, error) { return act(c, h), nil })
}

// SendOn sends a hunter again, from where it stands or from a Lead behind.
func SendOn(c *engine.Call, h *scene.Hunt) card.Card {
	truth := h.Truth.Open(c)
	if lead := hunt.Thousandths(Lead.Get(c)); c.Given(Lead) && truth.OfParty {
		LayTracks(c, &truth, lead)
	} else if c.Given(Lead) {
		truth.Amend(hunt.Amendment{LeadTyped: true, Lead: lead}, c.Campaign.Clock)
	}
	return Send(c, h, truth, "")
}

// LayTracks lays the party's tracks for so many miles behind it, on any ground that was typed.
func LayTracks(c *engine.Call, truth *hunt.Truth, lead hunt.Distance) {
	walk := scene.Of(c).Journey().Usual(scene.Of(c).Followed().Trail())
	scene.PartyGround.Apply(c, &walk.Terrain)
	truth.LayTracks(walk, lead)
}

// CallOffByName is CallOff, if the trail is not nil and its hunter is the one that was typed.
func CallOffByName(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	if h == nil || !IsNamed(c, h) {
		return card.Card{}, errNoHunter
	}
	return CallOff(c, h), nil
}

// CallOff removes a hunter. The party's own tracks go with it. Another trail loses its log, which the
// players could read if it were posted.
func CallOff(c *engine.Call, h *scene.Hunt) card.Card {
	truth := h.Truth.Open(c)
	c.Summarize("Called " + truth.Hunter.Name + " off " + h.Name)
	if truth.OfParty {
		shown := lastPicture(c, h)
		shown.Title = "Hunter called off"
		c.Tx.RemoveHunt(h.ID)
		return shown
	}
	truth.CallOff()
	h.Save(truth)
	c.Tx.ClearStops(h.ID)
	return screen.Card(c, h, "Hunter called off")
}
