package hunts

import (
	"errors"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/screen"
	"spoor/commands/internal/trackers"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
)

var (
	mile      = engine.Miles("mile", "Miles from where the trail was laid").Required()
	isLair    = engine.Bool("lair", "The quarry stops here for good")
	legNote   = engine.Text("note", "Read out when the party gets there", values.Note)
	removeLeg = engine.Bool("remove", "Remove the leg at this mile")

	legDetails = list{
		trackers.Ground.Help("The ground from here on"), legNote, isLair, trackers.Hidden, trackers.Crossed,
		trackers.Count.Help("How many go on from here"), direction,
	}
)

func isOutdoors(h *scene.Hunt) bool { return !h.Progress().Indoors }

func setLeg(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	truth := h.Truth.Open(c)
	was, exists := truth.LegAt(hunt.Thousandths(mile.Get(c)))
	leg, leadWas := describeLeg(c, was), truth.Lead()
	title, change := "Leg set", card.Join(" → ", card.If(exists, screen.Leg(was)), screen.Leg(leg))
	switch {
	case removeLeg.Get(c) && !exists:
		return card.Card{}, engine.Refuse("No leg there", card.F("No leg lies ahead at mile %s.", leg.Mile),
			"Type `/trail show` and press Details for them all.")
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
	h.Save(truth)
	c.Summarize(title + " on " + h.Name + ": " + change.Unmarked())
	lead := card.Join(" ", screen.Lead(truth), card.If(truth.Lead() != leadWas, card.F("(was %s)", leadWas)))
	shown := card.New(card.Neutral, h.Name, title, change, card.Facts(lead, screen.Outlook(c, h)))
	return shown.With(append(screen.Post(h), screen.Button(h))...), nil
}

func describeLeg(c *engine.Call, leg hunt.Leg) hunt.Leg {
	if terrain, given := trackers.Ground.Lookup(c); given {
		leg.Ground, leg.Country = terrain.Split()
	}
	trackers.Count.Apply(c, &leg.Count)
	direction.Apply(c, &leg.Direction)
	isLair.Apply(c, &leg.Lair)
	legNote.Apply(c, &leg.Note)
	if hidden, given := trackers.Hidden.Lookup(c); given {
		leg.Hidden = &hidden
	}
	if crossed, given := trackers.Crossed.Lookup(c); given {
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
