package hunt

import (
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A DMView tells everything about one trail. It changes nothing. Its Truth is a copy, made when the view was.
type DMView struct {
	*View
	Truth Truth
}

// DMView returns a view that includes the trail's secrets. It tells the witness that a secret has been seen.
func (v *View) DMView(w secret.Witness) *DMView {
	w.SawSecret()
	return &DMView{v, v.trail.clone()}
}

func dmViews(views []*View, w secret.Witness) (opened []*DMView) {
	for _, v := range views {
		opened = append(opened, v.DMView(w))
	}
	return opened
}

// Facts returns the facts where the followers stand, in the light that they have.
// The party has torches, and a hunter has none.
func (v *DMView) Facts() tracking.Facts {
	if v.IsHunted() {
		return v.game.spot(v.trail).Facts
	}
	return v.game.searchSpot(v.trail).Facts
}

// VisibleFacts returns the trail's conditions as the Standings method uses them: by daylight, if it is too dark to
// track.
func (v *DMView) VisibleFacts() tracking.Facts { return v.game.displayedSpot(v.trail).Facts }

// Forecast tells how the hunt will end if the party goes on by day and camps by night, under the present sky.
// The hunt must be under way.
func (v *DMView) Forecast() Forecast { return v.game.newForecaster(v.trail).play() }

// A Progress is what a hunter is doing where it stands.
type Progress struct {
	Activity Activity
	Flying   bool
	// Open is the hunter's daily distance on open ground and an easy trail. Here is its daily distance in the present
	// conditions.
	Open, Here       Distance
	SlowedByTracking bool
}

// HunterProgress returns what the trail's hunter is doing, and how fast it is moving.
func (v *DMView) HunterProgress() Progress {
	r := v.game.newRun(v.trail)
	h := r.Hunter
	open, _ := h.fullSpeed(r.Edition, tracking.Road)
	full, flying := h.fullSpeed(r.Edition, r.Ground)
	return Progress{
		Activity: h.activity(r), Flying: flying, SlowedByTracking: !h.ByScent() && r.speed() < full,
		Open: h.Travels.dailyDistance(open, r.Setting), Here: h.Travels.dailyDistance(r.speed(), r.Setting),
	}
}

// QuarrysDay returns how far the quarry goes in a day, on the ground where it is.
func (v *DMView) QuarrysDay() Distance {
	speed, _ := v.trail.quarrySpeedAt(v.trail.QuarryMile, v.game.state.Edition)
	return v.trail.Travels.dailyDistance(speed, v.game.setting())
}

// PartysDay returns how far the party goes in a day, allowing for a slow tracker. It also returns the ground that the
// party is on.
func (v *DMView) PartysDay() (Distance, tracking.Ground) {
	w := v.game.actualWalk("")
	return w.speed.In(w.day), w.ground
}
