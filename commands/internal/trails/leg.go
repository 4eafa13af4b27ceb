package trails

import (
	"errors"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/screen"
	"spoor/commands/internal/tracks"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/store"
)

var (
	mile      = engine.Miles("mile", "Miles from where the trail was laid").Required()
	isLair    = engine.Bool("lair", "The quarry stops here for good")
	legNote   = engine.Text("note", "Read out when the party gets there", values.Note)
	removeLeg = engine.Bool("remove", "Remove the leg at this mile")

	legDetails = list{
		tracks.Ground.Help("The ground from here on"), legNote, isLair, tracks.Hidden, tracks.Crossed,
		tracks.Count.Help("How many go on from here"), direction,
	}
)

func setLeg(c *engine.Call) (card.Card, error) {
	trail, err := hunts.Pick(c, func(t store.Hunt) bool { return !t.Progress().Indoors })
	if err != nil {
		return card.Card{}, err
	}
	truth := trail.Truth.Open(c)
	was, exists := truth.LegAt(hunt.Thousandths(mile.Get(c)))
	leg, leadWas := describeLeg(c, was), truth.Lead()
	title, change := "Leg set", card.Join(" → ", card.If(exists, screen.Leg(was)), screen.Leg(leg))
	switch {
	case removeLeg.Get(c) && !exists:
		return card.Card{}, engine.Refuse("No leg there", card.F("No leg lies ahead at mile %s.", leg.Mile),
			"Type `/trail show` and press Working for them all.")
	case removeLeg.Get(c):
		truth.RemoveLeg(leg.Mile, c.Campaign.Clock)
		title, change = "Leg removed", "~~"+screen.Leg(was)+"~~"
	default:
		if err := truth.SetLeg(leg, c.Campaign.Clock); err != nil {
			return card.Card{}, refuseLeg(err, truth)
		}
		if !c.Given(legDetails...) || !exists && leg == was {
			return card.Card{}, engine.Refuse("What changes there?",
				card.F("For example: `/trail leg mile:%s ground:hard`, or `lair:true`, or a `note`.", leg.Mile))
		}
	}
	trail.Truth = secret.Hide(truth)
	c.Tx.SaveHunt(&trail)
	c.Summarize(title + " on " + trail.Name + ": " + change.Unmarked())
	// The screen shows the next leg already.
	isNext := !exists && len(truth.Legs) > 0 && truth.Legs[0].Mile == leg.Mile
	moved := card.If(truth.Lead() != leadWas, card.F("The lair changes the lead: %s → %s.", leadWas, truth.Lead()))
	return screen.Card(c, hunts.Load(c, trail), title, card.If(!isNext, change), moved), nil
}

func describeLeg(c *engine.Call, leg hunt.Leg) hunt.Leg {
	tracks.Ground.Apply(c, &leg.Ground)
	tracks.Count.Apply(c, &leg.Count)
	direction.Apply(c, &leg.Direction)
	isLair.Apply(c, &leg.Lair)
	legNote.Apply(c, &leg.Note)
	if hidden, given := tracks.Hidden.Lookup(c); given {
		leg.Hidden = &hidden
	}
	if crossed, given := tracks.Crossed.Lookup(c); given {
		leg.Crossed = &crossed
	}
	return leg
}

func refuseLeg(err error, truth hunt.Truth) error {
	switch {
	case errors.Is(err, hunt.ErrBehind):
		return engine.Refuse("That is not ahead of them",
			card.F("They stand at mile %s. Give a later one, such as `mile:%s`.", truth.Mile, truth.Mile+hunt.Mile),
			"To change the ground underfoot: `/trail update ground:hard`.")
	case errors.Is(err, hunt.ErrIndoors):
		return engine.Refuse("That trail is indoors", "Indoors a trail has no miles. Change it with `/trail update`.")
	default:
		return engine.Refuse("Too many legs", card.F("At most %d legs can lie ahead on a trail.", hunt.MostLegs),
			"Make room with `/trail leg` and `remove:true`.")
	}
}
