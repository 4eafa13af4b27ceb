package trails

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/screen"
	"spoor/commands/internal/tracks"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

var (
	hunterName    = engine.Text("name", "Who hunts: Grishnak's wolves", values.Name).Required()
	hunterMove    = engine.Move("move", "Its move, as your book prints it (a human's)")
	hunterTravels = tracks.Travels.Help("When it is on the move (by day)")
	removeHunter  = engine.Bool("remove", "Call it off")
)

func setHunter(c *engine.Call) (card.Card, error) {
	stored, err := hunts.Pick(c, func(t store.Hunt) bool { return !t.Posted }, func(t store.Hunt) bool {
		return isCalled(c, t.Truth.Open(c).Hunter)
	})
	if err != nil {
		return card.Card{}, err
	}
	trail, truth := hunts.Load(c, stored), stored.Truth.Open(c)
	was := truth.Hunter
	switch {
	case removeHunter.Get(c):
		return callOff(c, trail, truth)
	case trail.Posted || trail.Rolled():
		return card.Card{}, engine.Refuse("The party has that trail",
			"A hunter needs a trail of its own, which is not posted.",
			"Lay the party's: `/trail set name:Our own tracks ground:brush age:6h`, and type this again.")
	case was.Name != "" && !isCalled(c, was):
		return card.Card{}, engine.Refuse("That trail has a hunter",
			card.F("**%s** is on it, and a trail has only one.", was.Name),
			"Call it off with `remove:true`, or lay another trail for this one.")
	case truth.Ground.Indoors():
		return card.Card{}, engine.Refuse("That trail is indoors",
			"A hunter follows by the mile, so it needs a trail outdoors.",
			"Type `/trail update ground:soft`, or play it out with `/chase start`.")
	}
	note, err := describeHunter(c, &truth.Hunter)
	if err != nil {
		return card.Card{}, err
	}
	if was.Name != "" {
		note = card.Join("\n", card.Plain(card.Changes(hunterFields(c, was), hunterFields(c, truth.Hunter))), note)
	}
	return send(c, trail, truth, note), nil
}

func isCalled(c *engine.Call, h hunt.Hunter) bool {
	return h.Name != "" && names.Match(hunterName.Get(c), []string{h.Name}) != nil
}

func describeHunter(c *engine.Call, h *hunt.Hunter) (note card.Text, err error) {
	h.Name, h.Move = cmp.Or(h.Name, hunterName.Get(c)), cmp.Or(h.Move, tracking.DefaultMove)
	h.Tracker = characters.WithTypedFigures(c, h.Tracker)
	hunterTravels.Apply(c, &h.Travels)
	if e := c.Edition(); !h.ByScent() && !h.Has(e.Needs) {
		return "", engine.Refuse("What does it roll on?", card.F("In %s a hunter rolls on `%s`.", e.Title, e.Needs),
			"Give that, or no figure at all for one that follows by scent.")
	}
	if !h.ByScent() {
		h.Level = max(h.Level, 1)
	}
	return engine.ApplyMove(c, hunterMove, &h.Move)
}

func hunterFields(c *engine.Call, h hunt.Hunter) []card.Field {
	figure := cmp.Or(card.If(h.ByScent(), "scent"), tracks.Figure(c.Edition(), h.Tracker))
	return []card.Field{
		{Label: "tracks by", Value: string(figure)}, {Label: "move", Value: c.Edition().Scale.Format(float64(h.Move))},
		{Label: "travels", Value: string(cmp.Or(h.Travels, hunt.ByDay))},
	}
}

func send(c *engine.Call, trail hunts.Trail, truth hunt.Truth, note card.Text) card.Card {
	truth.Hunter.Send(c.Edition(), c.Dice)
	truth.Caught = false
	trail.Truth = secret.Hide(truth)
	c.Tx.SaveHunt(&trail.Hunt)
	c.Summarize("Sent " + truth.Hunter.Name + " along " + trail.Name)
	shown := screen.Card(c, trail, "Hunter sent", note)
	shown.Add("Both move whenever time passes, so when the party halts, pick Stays put below.")
	return shown
}

var errNoHunter = engine.Refuse("No such hunter", "`/trail show` names the hunter on a trail.")

func sendOn(c *engine.Call) (card.Card, error) {
	trail, err := hunts.Pick(c)
	if err != nil {
		return card.Card{}, err
	}
	if !trail.Progress().Hunted {
		return card.Card{}, errNoHunter
	}
	return send(c, hunts.Load(c, trail), trail.Truth.Open(c), ""), nil
}

// callOff also empties the log, which the players could read if the trail were posted.
func callOff(c *engine.Call, trail hunts.Trail, truth hunt.Truth) (card.Card, error) {
	if !isCalled(c, truth.Hunter) {
		return card.Card{}, errNoHunter
	}
	c.Summarize("Called " + truth.Hunter.Name + " off " + trail.Name)
	truth.Hunter = hunt.Hunter{}
	trail.Truth = secret.Hide(truth)
	c.Tx.SaveHunt(&trail.Hunt)
	c.Tx.ClearStops(trail.ID)
	return screen.Card(c, trail, "Hunter called off"), nil
}
