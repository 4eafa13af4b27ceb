package hunts

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

var (
	publicName = engine.Text("name", "What the players will see: Tracks at the ford", input.Name)
	direction  = engine.Text("direction", "Where they went", input.Note)
	quarryMove = engine.Move("quarry-move", "The quarry's move, as your book prints it (its listed one)")
	travels    = engine.Choice("travels", "When the quarry moves (always if it has just fled, or else by day)",
		input.Travels)
	quarryLead = engine.Distance("lead", "How many miles ahead the quarry is (worked out from the age)")
	pace       = engine.Text("pace", "How they moved, for a ranger to read", input.Note)
	build      = engine.Text("build", "Size and weight of humans, for a ranger to read", input.Note)
	riders     = engine.Text("riders", "Size and number of riders, for a ranger to read", input.Note)
	retry      = characters.Named("retry", "Give this character a fresh try")

	trailDetails = slices.Concat(
		options{quarry, count, age.Help("How old the trail is: 14h, 2 days (10 min)"), rain},
		options{direction, quarryMove, travels, quarryLead}, rareConditions, options{pace, build, riders})
)

func layTrail(s *session) (card.Card, error) {
	if err := s.checkRoomFor(publicName.Get(s.Context)); err != nil {
		return card.Card{}, err
	}
	described := applyTrailOptions(s.Context, hunt.Description{})
	trail := s.game.Lay(publicName.Get(s.Context), described)
	s.game.Save()
	s.noteShortenedLead(trail, described)
	s.Summarize("Laid the trail " + trail.Name())
	return s.screen().TrailLaid(trail), nil
}

// checkRoomFor refuses one more trail here if the place is full, or has one of that name.
func (s *session) checkRoomFor(name string) error {
	others := s.game.Known()
	if len(others) >= input.TrailsInChannel {
		return engine.Refuse("Too many trails", card.F("A channel holds at most %d trails.", input.TrailsInChannel),
			"Make room with End hunt, on a trail's screen.")
	}
	return trailNoun.Taken(name, others)
}

func updateTrail(s *session, trail *hunt.View) (card.Card, error) {
	isDescribed := s.Given(trailDetails...) || s.Given(ground)
	if !isDescribed && !s.Given(retry, publicName) {
		return refuse("Nothing to change", "Say what is different: `/trail update ground:hard`.")
	}
	before, wasHeld := s.trailFields(trail), trail.IsHeld()
	if err := s.renameTrail(trail); err != nil {
		return card.Card{}, err
	}
	if isDescribed {
		described := applyTrailOptions(s.Context, trail.DMView(s).Truth.Description())
		if err := s.checkRoomToReopen(trail, described); err != nil {
			return card.Card{}, err
		}
		if err := s.game.Update(trail.ID(), described); err != nil {
			return s.refuse(err, trail)
		}
		s.noteShortenedLead(trail, described)
	}
	retried, err := s.allowRetry(trail)
	if err != nil {
		return card.Card{}, err
	}
	s.game.Save()

	changes := card.Changes(before, s.trailFields(trail))
	summary := cmp.Or(changes, string(card.If(s.Given(retry), "a fresh try")), "no change")
	s.Summarize("Updated the trail " + trail.Name() + ": " + summary)
	return s.screen().Trail(trail, "Trail updated", card.If(changes != "" || retried == "", card.Plain(summary)), retried,
		card.If(trail.IsPosted() && trail.IsHeld() != wasHeld, "The table does not know yet. Post tells them.")), nil
}

// checkRoomToReopen refuses to reopen an ended hunt if this place is full, or has a trail of the same name.
func (s *session) checkRoomToReopen(trail *hunt.View, d hunt.Description) error {
	if trail.Status() != hunt.Ended || d.Lead == nil {
		return nil
	}
	return s.checkRoomFor(trail.Name())
}

// renameTrail renames the trail if `name` was given.
func (s *session) renameTrail(trail *hunt.View) error {
	name, given := publicName.Lookup(s.Context)
	if !given {
		return nil
	}
	s.game.Rename(trail.ID(), name)
	others := slices.DeleteFunc(s.game.Known(), func(v *hunt.View) bool { return v.ID() == trail.ID() })
	return trailNoun.Taken(name, others)
}

// allowRetry gives a character a fresh try if `retry` was given, and returns a line that says so.
func (s *session) allowRetry(trail *hunt.View) (card.Text, error) {
	if !s.Given(retry) {
		return "", nil
	}
	ch, err := characters.Pick(s.Context, retry)
	if err != nil {
		return "", err
	}
	if s.game.AllowRetry(trail.ID(), ch.InHunt()) != nil {
		return "", engine.Refuse("No roll to take again",
			card.F("**%s** has not rolled on this trail, and may simply `/track`.", ch.Name))
	}
	return card.F("%s may try again.", ch.Name), nil
}

// applyTrailOptions returns a description with whichever options were given applied to it.
func applyTrailOptions(c *engine.Context, d hunt.Description) hunt.Description {
	applyConditions(c, &d.Conditions)
	engine.ApplyMove(c, quarryMove, &d.QuarryMove)
	creatures.CheckMove(c, quarryMove, d.Kind.Move)
	direction.Apply(c, &d.Direction)
	pace.Apply(c, &d.Pace)
	build.Apply(c, &d.Build)
	riders.Apply(c, &d.Riders)
	travels.Apply(c, &d.Travels)
	d.AgeGiven, d.RainGiven, d.Lead = c.Given(age), c.Given(rain), quarryLead.Pointer(c)
	return d
}

func (s *session) noteShortenedLead(trail *hunt.View, d hunt.Description) {
	if d.Lead != nil && trail.DMView(s).Truth.Lead() != *d.Lead {
		s.Note("The quarry stops at its lair, so its lead is less.")
	}
}

// trailFields lists the values that an update can change, so that the reply can show which did.
func (s *session) trailFields(trail *hunt.View) []card.Field {
	t := trail.DMView(s).Truth
	move, _ := t.Move()
	return []card.Field{
		card.Words("name", trail.Name()), card.Words("ground", string(t.Ground)), card.Words("quarry", t.Quarry),
		card.Number("count", t.Count),
		card.Words("age", t.Age.String()), card.Words("rain", t.Rain.String()), card.Words("direction", t.Direction),
		card.Words("move", creatures.Rate(s.Context, move)), card.Words("travels", string(cmp.Or(t.Travels, hunt.ByDay))),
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
