package hunts

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/screen"
	"spoor/commands/internal/trackers"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
	"spoor/store"
)

var (
	publicName = engine.Text("name", "What the players will see: Tracks at the ford", values.Name)
	direction  = engine.Text("direction", "Where they went", values.Note)
	quarryMove = engine.Move("quarry-move", "The quarry's move, as your book prints it (its listed one)")
	lead       = engine.Miles("lead", "Miles ahead (as far as it has travelled in that age)")
	pace       = engine.Text("pace", "How they moved, for a ranger to read", values.Note)
	build      = engine.Text("build", "Size and weight of humans, for a ranger to read", values.Note)
	riders     = engine.Text("riders", "Size and number of riders, for a ranger to read", values.Note)
	retry      = characters.Named("retry", "Give this character a fresh try")

	details = slices.Concat(
		trackers.Usual, list{direction, quarryMove, trackers.Travels, lead}, trackers.Seldom, list{pace, build, riders})
)

func lay(c *engine.Call) (card.Card, error) {
	if err := roomFor(c, publicName.Get(c)); err != nil {
		return card.Card{}, err
	}
	var truth hunt.Truth
	describe(c, &truth)
	h := scene.Of(c).Add(store.Hunt{Home: c.Home(), Name: publicName.Get(c)})
	h.Save(truth)
	c.Summarize("Laid the trail " + h.Name)
	shown := screen.Card(c, h, "Trail laid")
	shown.Add("Post shows the players only its name.")
	if !truth.Ground.Indoors() {
		shown.Footer = scene.HouseNote(c)
	}
	return shown, nil
}

// roomFor refuses one more trail here if the place is full, or has one of that name.
func roomFor(c *engine.Call, name string) error {
	others := scene.Of(c).Known()
	if len(others) >= values.TrailsInChannel {
		return engine.Refuse("Too many trails", card.F("A channel holds at most %d trails.", values.TrailsInChannel),
			"Make room with `/trail clear`.")
	}
	return scene.Noun.Taken(name, others)
}

func update(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	if !c.Given(details...) && !c.Given(trackers.Ground, retry, publicName) {
		return card.Card{}, engine.Refuse("Nothing to change", "Say what is different: `/trail update ground:hard`.")
	}
	h.NoteHolders()
	before, truth, held := fields(c, h), h.Truth.Open(c), h.Held()
	if c.Given(publicName) {
		h.Name = publicName.Get(c)
		others := slices.DeleteFunc(scene.Of(c).Known(), func(other *scene.Hunt) bool { return other == h })
		if err := scene.Noun.Taken(h.Name, others); err != nil {
			return card.Card{}, err
		}
	}
	if c.Given(details...) || c.Given(trackers.Ground) {
		describe(c, &truth)
	}
	h.Save(truth)
	changes := card.Changes(before, fields(c, h))
	summary := cmp.Or(changes, string(card.If(c.Given(retry), "a fresh try")), "no change")
	c.Summarize("Updated the trail " + h.Name + ": " + summary)
	retried, err := allowRetry(c, h)
	if err != nil {
		return card.Card{}, err
	}
	return screen.Card(c, h, "Trail updated", card.If(changes != "" || retried == "", card.Plain(summary)), retried,
		card.If(h.Posted && h.Held() != held, "The table does not know yet. Post tells them.")), nil
}

// describe sets whatever was given of a trail's facts.
func describe(c *engine.Call, truth *hunt.Truth) {
	trackers.Apply(c, &truth.Conditions)
	engine.ApplyMove(c, quarryMove, &truth.QuarryMove)
	creatures.CheckMove(c, quarryMove, truth.Kind.Move)
	direction.Apply(c, &truth.Direction)
	pace.Apply(c, &truth.Pace)
	build.Apply(c, &truth.Build)
	riders.Apply(c, &truth.Riders)
	trackers.Travels.Apply(c, &truth.Travels)
	typed := hunt.Amendment{
		Age: c.Given(trackers.Age), Rain: c.Given(trackers.Rain), LeadTyped: c.Given(lead),
		Lead: hunt.Thousandths(lead.Get(c)),
	}
	truth.Amend(typed, c.Campaign.Clock)
	c.Note(card.If(typed.LeadTyped && truth.Lead() != typed.Lead, "The quarry stops at its lair, so its lead is less."))
}

// fields lists all that an update can change.
func fields(c *engine.Call, h *scene.Hunt) []card.Field {
	t := h.Truth.Open(c)
	move, _ := t.Move()
	return []card.Field{
		card.Words("name", h.Name), card.Words("ground", string(t.Terrain())), card.Words("quarry", t.Quarry),
		card.Number("count", t.Count),
		card.Words("age", t.Age.String()), card.Words("rain", t.Rain.String()), card.Words("direction", t.Direction),
		card.Words("move", c.Edition().Scale.Format(float64(move))),
		card.Words("travels", string(cmp.Or(t.Travels, hunt.ByDay))),
		card.Words("lead", t.Lead().String()), card.Flag("hidden", t.Hidden),
		card.Words("light", cmp.Or(string(t.Light), "natural")),
		card.Words("secret door", string(cmp.Or(t.Door, tracking.NoDoor))), card.Flag("crossed", t.Crossed),
		card.Flag("familiar", !t.Unfamiliar), card.Words("traces", cmp.Or(string(t.Traces), "as listed")),
		card.Flag("scent", t.Scent),
		card.Words("rarity", cmp.Or(string(t.Rarity), "as listed")), card.Number("modifier", t.Modifier),
		card.Flag("anyway", t.Anyway),
		card.Words("pace", t.Pace), card.Words("build", t.Build), card.Words("riders", t.Riders),
	}
}

// allowRetry frees the character's roll, or else the one that its player is held to, if `retry` was given.
func allowRetry(c *engine.Call, h *scene.Hunt) (card.Text, error) {
	if !c.Given(retry) {
		return "", nil
	}
	ch, err := characters.Pick(c, retry)
	if err != nil {
		return "", err
	}
	attempt, ok := heldTo(h.Attempts(), ch, false)
	if !ok {
		return "", engine.Refuse("No roll to take again",
			card.F("**%s** has not rolled on this trail, and may simply `/track`.", ch.Name))
	}
	h.Forget(attempt)
	return card.F("%s may try again.", ch.Name), nil
}
