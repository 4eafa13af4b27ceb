package hunt

import (
	"spoor/rules/clock"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// SkyLight is the light outdoors.
func SkyLight(c clock.Clock) tracking.Light {
	switch {
	case c.IsDay():
		return tracking.GoodLight
	case c.Moonlit:
		return tracking.PoorLight
	default:
		return tracking.Darkness
	}
}

// Underfoot gives the facts with the light that the followers have.
func (t Truth) Underfoot(c clock.Clock) tracking.Facts {
	facts := t.Facts
	facts.Light = t.light(c)
	return facts
}

func (t *Truth) light(c clock.Clock) tracking.Light {
	if t.Light != "" || t.Ground.Indoors() {
		return t.Light
	}
	return SkyLight(c)
}

func byTorchlight(light tracking.Light) tracking.Light {
	if light == tracking.Darkness {
		return tracking.PoorLight
	}
	return light
}

// TooDark reports whether nobody can track here without torches.
func (h Hunt) TooDark(w World) bool { return secret.Inside(&h.Truth).Underfoot(w.Clock).TooDark() }

// Spot is the trail where the followers stand, for their rolls and readings.
func (h Hunt) Spot(w World) tracking.Spot { return h.spotIn(w, secret.Inside(&h.Truth).light(w.Clock)) }

// Daylit is the Spot as it would be if night had not fallen.
func (h Hunt) Daylit(w World) tracking.Spot { return h.spotIn(w, secret.Inside(&h.Truth).Light) }

// Torchlit is the Spot with torches lit.
func (h Hunt) Torchlit(w World) tracking.Spot {
	return h.spotIn(w, byTorchlight(secret.Inside(&h.Truth).light(w.Clock)))
}

// InSight is the spot by which cards say who holds the trail: Daylit if it is TooDark, since night
// halts trackers and loses them nothing.
func (h Hunt) InSight(w World) tracking.Spot {
	if h.TooDark(w) {
		return h.Daylit(w)
	}
	return h.Spot(w)
}

func (h *Hunt) spotIn(w World, light tracking.Light) tracking.Spot {
	t := secret.Inside(&h.Truth)
	facts := t.Facts
	facts.Light = light
	return tracking.Spot{Edition: w.Edition, Now: w.Clock.Now, Elapsed: t.Elapsed, Facts: secret.Hide(facts)}
}
