package trails

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/screen"
	"spoor/commands/internal/tracks"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
	"spoor/rules/secret"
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
		tracks.Usual, list{direction, quarryMove, tracks.Travels, lead}, tracks.Seldom, list{pace, build, riders})
)

func lay(c *engine.Call) (card.Card, error) {
	trail := store.Hunt{Home: c.Home(), Name: publicName.Get(c)}
	if err := roomFor(c, trail.Name); err != nil {
		return card.Card{}, err
	}
	notes, err := describe(c, &trail)
	if err != nil {
		return card.Card{}, err
	}
	c.Tx.SaveHunt(&trail)
	c.Summarize("Laid the trail " + trail.Name)
	shown := screen.Card(c, hunts.Trail{Hunt: trail}, "Trail laid", notes...)
	shown.Add("Post shows the players only its name.")
	return shown, nil
}

// roomFor refuses one more trail here if the place is full, or has one of that name.
func roomFor(c *engine.Call, name string) error {
	others := c.Tx.Hunts(c.Home()).Open(c)
	if len(others) >= values.TrailsInChannel {
		return engine.Refuse("Too many trails", card.F("A channel holds at most %d trails.", values.TrailsInChannel),
			"Make room with `/trail clear`.")
	}
	return hunts.Noun.Taken(name, others)
}

func update(c *engine.Call) (card.Card, error) {
	trail, err := hunts.Pick(c)
	if err != nil {
		return card.Card{}, err
	}
	if !c.Given(details...) && !c.Given(tracks.Ground, retry, publicName) {
		return card.Card{}, engine.Refuse("Nothing to change", "Say what is different: `/trail update ground:hard`.")
	}
	before := fields(c, trail)
	if err := rename(c, &trail); err != nil {
		return card.Card{}, err
	}
	var notes []card.Text
	if c.Given(details...) || c.Given(tracks.Ground) {
		notes, err = describe(c, &trail)
		if err != nil {
			return card.Card{}, err
		}
	}
	c.Tx.SaveHunt(&trail)
	changes := card.Changes(before, fields(c, trail))
	if c.Given(retry) {
		name, err := allowRetry(c, trail)
		if err != nil {
			return card.Card{}, err
		}
		notes = append(notes, card.F("%s may try again.", name))
	}
	summary := cmp.Or(changes, string(card.If(c.Given(retry), "a fresh try")), "no change")
	c.Summarize("Updated the trail " + trail.Name + ": " + summary)
	notes = slices.Insert(notes, 0, card.If(changes != "" || !c.Given(retry), card.Plain(summary)))
	return screen.Card(c, hunts.Load(c, trail), "Trail updated", notes...), nil
}

func rename(c *engine.Call, trail *store.Hunt) error {
	if !c.Given(publicName) {
		return nil
	}
	trail.Name = publicName.Get(c)
	others := slices.DeleteFunc(c.Tx.Hunts(c.Home()).Open(c), func(t store.Hunt) bool { return t.ID == trail.ID })
	return hunts.Noun.Taken(trail.Name, others)
}

// describe sets whatever was given of a trail's facts. The notes say how they were understood.
func describe(c *engine.Call, trail *store.Hunt) (notes []card.Text, _ error) {
	truth := trail.Truth.Open(c)
	quarry, err := tracks.Apply(c, &truth.Conditions)
	if err != nil {
		return nil, err
	}
	moveNote, err := engine.ApplyMove(c, quarryMove, &truth.QuarryMove)
	if err != nil {
		return nil, err
	}
	direction.Apply(c, &truth.Direction)
	pace.Apply(c, &truth.Pace)
	build.Apply(c, &truth.Build)
	riders.Apply(c, &truth.Riders)
	tracks.Travels.Apply(c, &truth.Travels)
	typed := hunt.Amendment{
		Age: c.Given(tracks.Age), Rain: c.Given(tracks.Rain), LeadTyped: c.Given(lead), Lead: hunt.Thousandths(lead.Get(c)),
	}
	truth.Amend(typed, c.Campaign.Clock)
	trail.Truth = secret.Hide(truth)
	cutShort := card.If(typed.LeadTyped && truth.Lead() != typed.Lead,
		"The quarry stops at its lair, so its lead is less.")
	return []card.Text{quarry.Note, moveNote, cutShort}, nil
}

// fields lists all that an update can change.
func fields(c *engine.Call, trail store.Hunt) []card.Field {
	t := trail.Truth.Open(c)
	move, _ := t.Move()
	return []card.Field{
		card.Words("name", trail.Name), card.Words("ground", string(t.Ground)), card.Words("quarry", t.Quarry),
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

// allowRetry frees the character's roll, or else the one that its player is held to.
func allowRetry(c *engine.Call, trail store.Hunt) (name string, _ error) {
	ch, err := characters.Pick(c, retry)
	if err != nil {
		return "", err
	}
	attempt, ok := heldTo(c.Tx.Attempts(trail.ID), ch, false)
	if !ok {
		return "", engine.Refuse("No roll to take again",
			card.F("**%s** has not rolled on this trail, and may simply `/track`.", ch.Name))
	}
	hunts.ForgetRoll(c, attempt)
	return ch.Name, nil
}
