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
func hunter(c *engine.Call, truth hunt.Truth) card.Text {
	e, h := c.Edition(), truth.Hunter
	how := card.F("%s %s", e.Scale.Format(float64(h.Move)), cmp.Or(travelWords[h.Travels], "but stays put"))
	if h.ByScent() || !h.Fit(e) {
		return card.Facts(how, card.If(h.ByScent(), "by scent"))
	}
	spare := slices.DeleteFunc(h.Spare[:], func(face int) bool { return face == 0 })
	return card.Facts(how, roll(e, h.Roll, h.Tracker, truth.Underfoot(c.Campaign.Clock).Conditions),
		card.If(len(spare) > 0, card.Count(len(spare), "roll")+" left"))
}

// doing says in a line why a hunter is slow, stuck or gone.
func doing(c *engine.Call, truth hunt.Truth) card.Text {
	h := truth.Hunter
	switch doing, speed := truth.HunterDoing(scene.Of(c).World()); doing {
	case hunt.Waiting:
		return "**Caught up**, and waits there until you send it on"
	case hunt.Gone:
		return "**Gave up**: it has lost the trail, with no roll left"
	case hunt.Unfit:
		return card.F("Stuck: in this edition it needs `%s` and fresh rolls, so send it again", c.Edition().Needs)
	case hunt.AtTheDoor:
		return "Stuck: the trail goes indoors"
	case hunt.Resting:
		return card.If(h.Travels != hunt.Never, "Resting: it travels "+travelWords[h.Travels])
	case hunt.InTheDark:
		return "Stuck: too dark to track"
	case hunt.Casting:
		return card.F("Casting about: its roll does not hold, and in %s it %s", hunt.SpanOf(hunt.CastFor-h.Cast),
			cmp.Or(card.If(h.Spare[0] == 0, "gives up"), "takes the next"))
	case hunt.OnFaintScent:
		return card.F("Slowed to %s (house): %s", scene.Move(c, speed), cmp.Or(card.If(truth.Hidden, "the tracks are hidden"),
			card.If(truth.Ground == tracking.Trackless, "the ground is trackless"), "rain has washed the scent"))
	default:
		why := card.Join(" and ", card.If(!h.ByScent() && speed < hunt.SpeedOf(h.Move).Times(truth.Country.Going()),
			"tracking"), card.If(truth.Country.Slows(), trackers.GroundWords(truth.Country)))
		return card.If(why != "", card.F("Slowed to %s by %s", scene.Move(c, speed), why))
	}
}

func hunterButtons(h *scene.Hunt, truth hunt.Truth) (buttons []card.Button) {
	switch hunter := truth.Hunter; {
	case hunter.Waiting && truth.InReach():
		buttons = append(buttons, engine.Next("Give chase", "trail catch", h.ID),
			engine.Button("Send on", "trail send", h.ID))
	case hunter.Waiting:
		buttons = append(buttons, engine.Next("Send on", "trail send", h.ID))
	case hunter.GaveUp:
		buttons = append(buttons, engine.Button("Send again", "trail send", h.ID))
	}
	return buttons
}
