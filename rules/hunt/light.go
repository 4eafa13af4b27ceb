package hunt

import (
	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// SkyLight returns the light outdoors at the clock's time.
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

// light returns the light that the followers have: what the DM typed, or else the sky's.
func (t *Truth) light(c clock.Clock) tracking.Light {
	if t.Light != "" || t.Ground.Indoors() {
		return t.Light
	}
	return SkyLight(c)
}

func withTorches(light tracking.Light) tracking.Light {
	if light == tracking.Darkness {
		return tracking.PoorLight
	}
	return light
}

func (t *Truth) factsIn(light tracking.Light) tracking.Facts {
	facts := t.Facts
	facts.Light = light
	return facts
}

func (g *Game) spotIn(t *Trail, light tracking.Light) tracking.Spot {
	return tracking.Spot{Edition: g.state.Edition, Now: g.state.Clock.Now, Elapsed: t.Elapsed, Facts: t.factsIn(light)}
}

// spot returns the trail where its followers stand, in the light that they have.
func (g *Game) spot(t *Trail) tracking.Spot { return g.spotIn(t, t.light(g.state.Clock)) }

// daylitSpot returns the spot as it would be if night had not fallen.
func (g *Game) daylitSpot(t *Trail) tracking.Spot { return g.spotIn(t, t.Light) }

// torchlitSpot returns the spot with torches lit.
func (g *Game) torchlitSpot(t *Trail) tracking.Spot {
	return g.spotIn(t, withTorches(t.light(g.state.Clock)))
}

// searchLight returns the light in which the party picks up a trail or casts about for it. The party has torches,
// so only darkness that the DM typed stops it.
func (g *Game) searchLight(t *Trail) tracking.Light {
	if t.Light == tracking.Darkness {
		return tracking.Darkness
	}
	return withTorches(t.light(g.state.Clock))
}

// searchSpot returns the followers' spot, in the light that the party has when it searches for the trail.
func (g *Game) searchSpot(t *Trail) tracking.Spot { return g.spotIn(t, g.searchLight(t)) }

// displayedSpot returns the tracking conditions by which cards say who can follow a trail. If it is too dark to
// track, it assumes daylight.
func (g *Game) displayedSpot(t *Trail) tracking.Spot {
	return g.spotIn(t, t.displayedFacts(g.state.Clock).Light)
}

// displayedFacts returns the facts in the light that the followers have, or by daylight if it is too dark to track.
// Night only halts the trackers, and does not make them lose the trail.
func (t *Truth) displayedFacts(c clock.Clock) tracking.Facts {
	if facts := t.factsIn(t.light(c)); !facts.TooDark() {
		return facts
	}
	return t.Facts
}
