package hunt

import (
	"slices"

	"spoor/rules/clock"
)

// A run plays some time on its own copy of one trail.
type run struct {
	Truth
	World
	party *Party // nil while the party stays put, or is not on this trail
	stop  Stop

	speeds map[footing]Distance // those worked out so far
}

// play runs until something stops the clock, and for limit at most.
func play(t Truth, w World, party *Party, limit clock.Minutes) *run {
	r := &run{Truth: t, World: w, party: party}
	r.Path, r.Showers = slices.Clone(r.Path), slices.Clone(r.Showers)
	r.stop.Began = w.Clock.Now
	if party != nil && r.Lead() == 0 {
		r.catchUp()
	}
	if limit > 0 && !r.Ground.Indoors() {
		r.extendPath(w.Clock)
	}
	r.mark(0, w.Clock)
	for r.stop.Ending == "" && r.stop.Length() < limit {
		r.playUnderOneSky(min(limit-r.stop.Length(), r.Clock.UntilSkyChanges()))
	}
	if party != nil && r.stop.Ending == "" {
		r.stop.Ending = OnTheTrail
	}
	r.Caught = r.Caught && r.Lead() == 0
	r.forgetBehind()
	return r
}

// playUnderOneSky plays minutes in which neither the light nor the rain changes.
func (r *run) playUnderOneSky(minutes clock.Minutes) {
	sky, played := r.Clock, clock.Minutes(0)
	if r.party != nil || r.hunterTravels() {
		played = r.follow(minutes)
	}
	if r.stop.Ending == "" {
		r.pass(minutes - played)
		played = minutes
	}
	r.Clock = sky.After(played)
	r.mark(played, sky)
	if r.Clock.IsDay() != sky.IsDay() {
		r.changeLight()
	}
}

// follow plays for as long as the followers move, and returns how long that was.
func (r *run) follow(minutes clock.Minutes) (played clock.Minutes) {
	speed, stride := r.speed(), minutes
	for played < minutes && speed > 0 && r.stop.Ending == "" {
		stride = r.steadyFor(min(2*stride, minutes-played), speed)
		r.pass(stride)
		r.advance(speed * Distance(stride))
		speed, played = r.speed(), played+stride
	}
	if r.party != nil && speed == 0 && r.stop.Ending != CaughtUp && (played == 0 || !r.Ground.Indoors()) {
		r.stop.Ending = Lost
	}
	return played
}

// quarryAfter is where the quarry will be after some minutes under this sky.
func (r *run) quarryAfter(minutes clock.Minutes) Distance {
	if !r.Travels.now(r.Clock) || r.Ground.Indoors() {
		return r.QuarryMile
	}
	move, _ := r.Move()
	mile := r.QuarryMile + perMinute(move, fullMove)*Distance(minutes)
	if lair, ok := r.Lair(); ok {
		return min(mile, lair)
	}
	return mile
}

// pass lets the quarry travel and the trail age, with the followers where they are.
func (r *run) pass(minutes clock.Minutes) {
	r.QuarryMile = r.quarryAfter(minutes)
	r.Elapsed += minutes
	r.Age += SpanOf(minutes)
	if r.Clock.Raining() && minutes > 0 && !r.Ground.Indoors() {
		r.addRain(minutes)
		r.Rain += SpanOf(minutes)
	}
}

// advance moves the followers, who pass neither the quarry nor a leg in one minute.
func (r *run) advance(by Distance) {
	r.Mile = min(r.Mile+by, r.QuarryMile)
	if len(r.Legs) > 0 && r.Mile >= r.Legs[0].Mile {
		r.Mile = r.Legs[0].Mile
		leg := r.enterLeg()
		if r.party != nil {
			r.stop.Ending, r.stop.Note, r.stop.AtLair = OnTheTrail, leg.Note, leg.Lair
		}
	}
	r.survey()
	if r.Mile == r.QuarryMile {
		r.catchUp()
	}
}

func (r *run) catchUp() {
	r.stop.Ending = CaughtUp
	if r.party != nil {
		r.Caught = true
	} else {
		r.Hunter.Waiting = true
	}
}

// changeLight is dawn or dusk, at which a typed light ends and the party may stop.
func (r *run) changeLight() {
	if !r.Ground.Indoors() {
		r.Light = ""
	}
	if r.party == nil || r.stop.Ending == CaughtUp {
		return
	}
	stopped := r.speed() == 0
	switch {
	case !r.Clock.IsDay() && (r.party.For == 0 || stopped):
		r.stop.Ending = Nightfall
	case r.Ground.Indoors():
	case stopped:
		r.stop.Ending = Lost
	case r.party.For == 0 || r.stop.Ending == Lost: // the dawn has brought the trail back
		r.stop.Ending = OnTheTrail
	}
}

func (r *run) hunterTravels() bool {
	return r.Hunter.Name != "" && !r.Hunter.Waiting && r.Hunter.Travels.now(r.Clock)
}
