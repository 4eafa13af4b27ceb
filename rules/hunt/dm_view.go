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

// DMView opens the trail's secrets, and tells the witness so.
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

// VisibleFacts returns the facts that the Standings are worked out for.
func (v *DMView) VisibleFacts() tracking.Facts { return v.game.visibleSpot(v.trail).Facts }

// Forecast tells how the hunt will end if the party goes on by day and camps by night, under the present sky.
// The hunt must be under way.
func (v *DMView) Forecast() Forecast { return v.game.rehearse(v.trail).play() }

// A Progress is what a hunter is doing where it stands.
type Progress struct {
	Activity Activity
	Flying   bool
	// Open is how far it would go in a day on open ground and a plain trail, and Here how far as things are.
	Open, Here       Distance
	SlowedByTracking bool
}

// HunterProgress returns how the trail's hunter is getting on.
func (v *DMView) HunterProgress() Progress {
	r := v.game.newRun(v.trail)
	h := r.Hunter
	open, _ := h.fullSpeed(r.Edition, tracking.Road)
	full, flying := h.fullSpeed(r.Edition, r.Ground)
	return Progress{
		Activity: h.activity(r), Flying: flying, SlowedByTracking: !h.ByScent() && r.speed() < full,
		Open: h.Travels.inADay(open, r.Setting), Here: h.Travels.inADay(r.speed(), r.Setting),
	}
}

// QuarrysDay returns how far the quarry goes in a day, on the ground where it is.
func (v *DMView) QuarrysDay() Distance {
	speed, _ := v.trail.quarrySpeedAt(v.trail.QuarryMile, v.game.state.Edition)
	return v.trail.Travels.inADay(speed, v.game.setting())
}

// PartysDay returns how far the party really goes in a day, where a tracker may slow it, and over what ground.
func (v *DMView) PartysDay() (Distance, tracking.Ground) {
	w := v.game.actualWalk("")
	return w.speed.In(v.game.movement(v.game.pursuitOf(v.game.followed())).Day), w.ground
}
