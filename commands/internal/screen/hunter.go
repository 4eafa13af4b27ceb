package screen

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/trackers"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// hunter words its move, and what it follows by.
func (v *view) hunter() card.Text {
	e, h := v.c.Edition(), v.Hunter
	how := card.F("%s %s", e.Scale.Format(float64(h.Move)), cmp.Or(travelWords[h.Travels], "but stays put"))
	if h.ByScent() || !h.Fit(e) {
		return card.Facts(how, card.If(h.ByScent(), "by scent"))
	}
	spare := slices.DeleteFunc(h.Spare[:], func(face int) bool { return face == 0 })
	return card.Facts(how, roll(e, h.Roll, h.Tracker, v.Underfoot(v.c.Campaign.Clock).Conditions),
		card.If(len(spare) > 0, card.Count(len(spare), "roll")+" left"))
}

// doing says in a line why a hunter is slow, stuck or gone.
func (v *view) doing() card.Text {
	h := v.Hunter
	switch doing, speed := v.HunterDoing(v.journey.World); doing {
	case hunt.Waiting:
		return "**Caught up**, and waits there until you send it on"
	case hunt.Gone:
		return "**Gave up**: it has lost the trail, with no roll left"
	case hunt.Unfit:
		return card.F("Stuck: in this edition it needs `%s` and fresh rolls, so send it again", v.c.Edition().Needs)
	case hunt.AtTheDoor:
		return "Stuck: the trail goes indoors"
	case hunt.Resting:
		return card.If(h.Travels != hunt.Never, "Resting: it travels "+travelWords[h.Travels])
	case hunt.InTheDark:
		return "Stuck: too dark to track"
	case hunt.Casting:
		return card.F("Casting about: its roll does not hold, and in %s it %s", hunt.SpanOf(hunt.CastFor-h.Cast),
			card.Either(h.Spare[0] == 0, "gives up", "takes the next"))
	case hunt.OnFaintScent:
		return card.F("Slowed to %s (house): %s", scene.Move(v.c, speed), cmp.Or(card.If(v.Hidden, "the tracks are hidden"),
			card.If(v.Ground == tracking.Trackless, "the ground is trackless"), "rain has washed the scent"))
	default:
		why := card.Join(" and ", card.If(!h.ByScent() && speed < hunt.SpeedOf(h.Move).Times(v.Country.Going()),
			"tracking"), card.If(v.Country.Slows(), trackers.GroundWords(v.Country)))
		return card.If(why != "", card.F("Slowed to %s by %s", scene.Move(v.c, speed), why))
	}
}

func (v *view) hunterButtons() []card.Button {
	switch id := v.h.ID; {
	case v.Hunter.Waiting && v.InReach():
		return []card.Button{engine.Next("Give chase", "trail catch", id), engine.Button("Send on", "trail send", id)}
	case v.Hunter.Waiting:
		return []card.Button{engine.Next("Send on", "trail send", id)}
	case v.Hunter.GaveUp:
		return []card.Button{engine.Button("Send again", "trail send", id)}
	}
	return nil
}
