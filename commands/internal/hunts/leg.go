package hunts

import (
	"cmp"
	"errors"
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/huntcards"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
)

var (
	legMile   = engine.Distance("mile", "Miles from where the trail was laid").Required()
	isLair    = engine.Bool("lair", "The quarry stops here for good")
	legNote   = engine.Text("note", "Read out when the party gets there", input.Note)
	removeLeg = engine.Bool("remove", "Remove the leg at this mile")
	// lairMile is the mile that the DM picked from the lair menu. Its value is nil for "none".
	lairMile = engine.Parsed("mile", "", 20, func(text string) (*hunt.Distance, error) {
		if text == "none" {
			return nil, nil
		}
		mile, err := hunt.ParseDistance(text)
		return &mile, err
	})
	lairChance = engine.Int("chance", "The percent chance in lair (the creature's own)", input.Percent)

	legDetails = options{
		ground.Help("The ground from here on"), legNote, isLair, hidden, crossed,
		count.Help("How many go on from here"), direction,
	}
)

func isOutdoors(v *hunt.View) bool { return !v.IsIndoors() }

func setLeg(s *session, trail *hunt.View) (card.Card, error) {
	if removeLeg.Get(s.Context) {
		return dropLeg(s, trail)
	}
	truth := trail.DMView(s).Truth
	was, exists := truth.LegAt(legMile.Get(s.Context))
	leg := applyLegOptions(s.Context, was)
	if err := s.game.SetLeg(trail.ID(), leg); err != nil {
		return s.refuseLeg(err, trail)
	}
	if !s.Given(legDetails...) || !exists && leg == was {
		newGround := ground.Asks("Ground: what is it from there on?")
		newGround.Choices = newGround.Choices[:len(input.Outdoors)] // the floors come last, and a leg cannot have one
		return card.Card{}, newGround.Refuse("What changes there?",
			card.F("For example: `/trail leg mile:%s ground:hard`, or `lair:true`, or a `note`.", leg.Mile))
	}
	change := card.Join(" → ", card.If(exists, huntcards.Leg(was)), huntcards.Leg(leg))
	return s.saveAndShowLeg(trail, "Leg set", change, truth.Lead()), nil
}

func dropLeg(s *session, trail *hunt.View) (card.Card, error) {
	leadWas := trail.DMView(s).Truth.Lead()
	was, err := s.game.RemoveLeg(trail.ID(), legMile.Get(s.Context))
	if err != nil {
		return refuse("No leg there", card.F("No leg lies ahead at mile %s.", was.Mile),
			"Type `/trail show` and press Details for them all.")
	}
	return s.saveAndShowLeg(trail, "Leg removed", "~~"+huntcards.Leg(was)+"~~", leadWas), nil
}

func (s *session) saveAndShowLeg(trail *hunt.View, title string, change card.Text, leadWas hunt.Distance) card.Card {
	s.game.Save()
	s.Summarize(title + " on " + trail.Name() + ": " + change.Unmarked())
	return s.screen().LegChanged(trail, title, change, leadWas)
}

func setLair(s *session, trail *hunt.View) (card.Card, error) {
	if err := s.game.SetLair(trail.ID(), lairMile.Get(s.Context)); err != nil {
		return s.refuseLeg(err, trail)
	}
	s.game.Save()
	s.Summarize("Set the lair on " + trail.Name() + ": " + s.Route.Args[lairMile.Spec().Name])
	return s.screen().Trail(trail, "Lair set"), nil
}

// applyLegOptions returns a leg with whichever options were given applied to it.
func applyLegOptions(c *engine.Context, leg hunt.Leg) hunt.Leg {
	ground.Apply(c, &leg.Ground)
	count.Apply(c, &leg.Count)
	direction.Apply(c, &leg.Direction)
	isLair.Apply(c, &leg.Lair)
	legNote.Apply(c, &leg.Note)
	leg.Hidden, leg.Crossed = cmp.Or(hidden.Pointer(c), leg.Hidden), cmp.Or(crossed.Pointer(c), leg.Crossed)
	return leg
}

func (s *session) refuseLeg(err error, trail *hunt.View) (card.Card, error) {
	switch {
	case errors.Is(err, hunt.ErrBehind):
		return refuse("That is not ahead of them",
			card.F("They stand at mile %s. Give a later one, such as `mile:%s`.", trail.Mile(), trail.Mile()+hunt.Mile),
			"To change the ground underfoot: `/trail update ground:hard`.")
	case errors.Is(err, hunt.ErrLairBehind):
		return refuse("The quarry is past that", card.F("It has reached mile %s, so its lair cannot be any nearer.",
			trail.DMView(s).Truth.QuarryMile), "To bring the quarry itself nearer: `/trail update lead:2`.")
	case errors.Is(err, hunt.ErrIndoors):
		return refuse("That trail is indoors", "Indoors a trail has no miles. Change it with `/trail update`.")
	}
	return s.refuse(err, trail)
}

func rollLair(s *session, trail *hunt.View) (card.Card, error) {
	rolled, err := s.game.RollLair(trail.ID(), lairChance.Get(s.Context), s.Dice)
	switch {
	case errors.Is(err, hunt.ErrLost):
		return refuse("Nobody is on that trail", "The lair roll is earned by a successful `/track`.")
	case errors.Is(err, hunt.ErrIndoors):
		return refuse("That trail is indoors",
			"The lair roll is for trails outdoors. To roll all the same: `/roll expression:d%`.")
	case err != nil:
		return s.refuse(err, trail)
	}
	s.game.Save()
	roll := rolled.Open(s)
	shown := huntcards.LairRolled(trail, roll)
	s.Summarize(fmt.Sprintf("Lair roll on %s: %s, %d against %d%%", trail.Name(), shown.Title, roll.Roll, roll.Chance))
	return shown, nil
}

func postLair(s *session, trail *hunt.View) (card.Card, error) {
	return huntcards.LairNews(trail, inLair.Get(s.Context)), nil
}
