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

// HunterActivity returns what the trail's hunter is doing, and how fast it goes if it is on the move.
func (v *DMView) HunterActivity() (Activity, Speed) {
	r := v.game.newRun(v.trail)
	return r.Hunter.activity(r), r.speed()
}

// HunterIsSlowedByTracking reports whether the trail's hunter goes slower than the ground alone would make it.
func (v *DMView) HunterIsSlowedByTracking() bool {
	_, speed := v.HunterActivity()
	h := v.Truth.Hunter
	return !h.ByScent() && speed < speedOf(h.Stats.Move).Times(v.Truth.Ground.SpeedFactor())
}

// PartyProgress returns the speed that the party really makes, before the ground slows it, and that ground.
func (v *DMView) PartyProgress() (Speed, tracking.Ground) {
	w := v.game.actualWalk(v.game.pursuitOf(v.game.followed()))
	return w.speed, w.ground
}
