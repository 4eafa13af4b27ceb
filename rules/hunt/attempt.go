package hunt

import (
	"cmp"
	"slices"

	"spoor/rules/tracking"
)

// An AttemptID identifies an Attempt. It is 0 for one that has not been stored yet.
type AttemptID int64

// An Attempt is one player's try at a trail. It outlives the character, so that making a new one buys no new roll.
type Attempt struct {
	ID        AttemptID
	Player    PlayerID
	Character CharacterID // 0 once the character has been removed
	Name      string      // the character's, which is shown once it has been removed
	// Stats are those that the try was made with. The character's sheet fills in any that is zero.
	Stats     tracking.Tracker
	TableDice bool // A die was rolled at a real table.
	tracking.Attempt
}

// A Tracker is whoever made an attempt, as they stand at one spot. Players may know all of it.
type Tracker struct {
	Name     string
	Attempt  Attempt
	Stats    tracking.Tracker // those of the attempt, with the land move of whatever they ride
	Sheet    tracking.Tracker // those that a fresh roll would take
	Standing tracking.Standing
	Apart    bool // They have left the party, so their roll leads nobody.
}

// Holds reports whether the tracker's one roll succeeds as things stand.
func (t Tracker) Holds() bool { return t.Standing.Outcome == tracking.Found }

// tracker returns whoever made an attempt, without a Standing.
func (g *Game) tracker(a Attempt) Tracker {
	if a.Edition != g.state.Edition.Name { // An undo can bring back dice that were rolled in another edition.
		a.Retry()
	}
	ch, exists := g.characters[a.Character]
	t := Tracker{Name: cmp.Or(ch.Name, a.Name), Attempt: a, Stats: a.Stats.Or(ch.Sheet), Sheet: ch.Sheet, Apart: ch.Apart}
	if !exists { // The player's next character takes over the roll.
		t.Sheet, t.Apart = t.Stats, !g.isPlaying(a.Player)
	} else if g.state.Edition.RangersOnly {
		t.Stats.Untrained = ch.Sheet.Untrained
	}
	t.Stats.Move, t.Stats.PickedUp = cmp.Or(ch.move, t.Stats.Move), a.PickedUp()
	return t
}

func (g *Game) trackerAt(a Attempt, at tracking.Spot) Tracker {
	t := g.tracker(a)
	t.Standing = at.Standing(t.Attempt.Attempt, t.Stats)
	return t
}

// trackersAt lists all who have tried a trail, as they stand at a spot.
func (g *Game) trackersAt(t *Trail, at tracking.Spot) (all []Tracker) {
	for _, a := range t.Attempts {
		all = append(all, g.trackerAt(a, at))
	}
	return all
}

// rolledOn reports whether anyone has rolled on a trail, whether or not they are with the party.
func (g *Game) rolledOn(t *Trail) bool {
	return slices.ContainsFunc(t.Attempts, func(a Attempt) bool {
		return a.Roll != 0 && a.Edition == g.state.Edition.Name
	})
}

// A trackerRoll is a tracker's stats with their one roll, which is 0 if they have not made it.
type trackerRoll struct {
	stats   tracking.Tracker
	face    int
	speed   Speed // on the present ground, if tracking did not slow them. Only a walk and a hunter set it.
	assumed bool  // For a forecast, the roll is taken to hold wherever any roll could.
}

func (roll trackerRoll) holds(a tracking.Assessment) bool {
	return a.Holds(roll.face) || roll.assumed && a.CanSucceed()
}

// trackerRolls are those of everyone who follows one trail together.
type trackerRolls []trackerRoll

func (all trackerRolls) anyRolled() bool {
	return slices.ContainsFunc(all, func(roll trackerRoll) bool { return roll.face != 0 || roll.assumed })
}

// fastest returns the speed of the tracker who would go fastest, and the fraction of their own speed that it is.
// The speed is 0 if no roll holds.
func (all trackerRolls) fastest(e *tracking.Edition, c tracking.Conditions) (best Speed, fraction tracking.Fraction) {
	for _, roll := range all {
		assessed := e.Assess(c, roll.stats)
		if !roll.holds(assessed) {
			continue
		}
		if speed := roll.speed.Times(assessed.Rate.Fraction); speed > best {
			best, fraction = speed, assessed.Rate.Fraction
		}
	}
	return best, fraction
}

func (all trackerRolls) anyHolds(e *tracking.Edition, c tracking.Conditions) bool {
	return slices.ContainsFunc(all, func(roll trackerRoll) bool { return roll.holds(e.Assess(c, roll.stats)) })
}

// couldFind reports whether a fresh roll by any of the trackers could succeed at a spot.
func (all trackerRolls) couldFind(at tracking.Spot) bool {
	return slices.ContainsFunc(all, func(roll trackerRoll) bool {
		return at.Edition.Assess(at.Facts.Conditions, roll.stats).CanSucceed()
	})
}

// A pursuit is a trail with the rolls of those in the party who have tried it. Nil stands for being off any trail.
type pursuit struct {
	*Trail
	rolls trackerRolls
}

// pursuitOf returns nil if the trail is nil.
func (g *Game) pursuitOf(t *Trail) *pursuit {
	if t == nil {
		return nil
	}
	on := &pursuit{Trail: t}
	for _, a := range t.Attempts {
		if tracker := g.tracker(a); !tracker.Apart {
			on.rolls = append(on.rolls, trackerRoll{stats: tracker.Stats, face: tracker.Attempt.Roll})
		}
	}
	return on
}

func (on *pursuit) heldAt(at tracking.Spot) bool {
	return on.rolls.anyHolds(at.Edition, at.Facts.Conditions)
}
