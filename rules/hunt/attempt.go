package hunt

import (
	"cmp"
	"slices"

	"spoor/rules/tracking"
)

// An AttemptID identifies an Attempt. It is 0 for one that has not been stored yet.
type AttemptID int64

// An Attempt is one player's try at a trail. It is kept when the character is removed, so that a player cannot get
// another roll by making a new character.
type Attempt struct {
	ID        AttemptID
	Player    PlayerID
	Character CharacterID // Character is 0 once the character has been removed.
	Name      string      // Name is shown if the character has been removed.
	// Stats are the stats that were used for the roll. A zero stat is read from the character's sheet.
	Stats     tracking.Tracker
	TableDice bool // A die was rolled at a real table.
	tracking.Attempt
}

// A Tracker is a character who has tried a trail, with the result of their roll at one spot. It holds no secrets.
type Tracker struct {
	Name     string
	Attempt  Attempt
	Stats    tracking.Tracker // Stats are the attempt's stats, with the land movement rate of any mount.
	Sheet    tracking.Tracker // Sheet has the stats that a new roll would use.
	Standing tracking.Standing
	Apart    bool // Apart means that they have left the party, so it cannot use their roll.
}

// Holds reports whether the tracker's roll is good enough to follow the trail in the present conditions.
func (t Tracker) Holds() bool { return t.Standing.Outcome == tracking.Found }

// tracker builds the Tracker for an attempt. It leaves the Standing field empty.
func (g *Game) tracker(a Attempt) Tracker {
	if a.Edition != g.state.Edition.Name { // An undo can bring back dice that were rolled in another edition.
		a.Retry()
	}
	ch, exists := g.characters[a.Character]
	t := Tracker{Name: cmp.Or(ch.Name, a.Name), Attempt: a, Stats: a.Stats.Or(ch.Sheet), Sheet: ch.Sheet, Apart: ch.Apart}
	if !exists { // The player's next character takes over the roll.
		t.Sheet, t.Apart = t.Stats, !g.isPlayerInParty(a.Player)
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

// trackersAt lists everyone who has tried a trail, and compares each roll with the chance at the given spot.
func (g *Game) trackersAt(t *Trail, at tracking.Spot) (all []Tracker) {
	for _, a := range t.Attempts {
		all = append(all, g.trackerAt(a, at))
	}
	return all
}

// hasRolls reports whether anyone has rolled on a trail, whether or not they are with the party.
func (g *Game) hasRolls(t *Trail) bool {
	return slices.ContainsFunc(t.Attempts, func(a Attempt) bool {
		return a.Roll != 0 && a.Edition == g.state.Edition.Name
	})
}

// A trackerRoll is a tracker's stats and their tracking roll. The face is 0 if they have not rolled.
type trackerRoll struct {
	stats tracking.Tracker
	face  int
	// speed is the tracker's speed on the present ground, before tracking slows them. It is set only for rolls that are
	// used to move.
	speed   Speed
	assumed bool // assumed is set in a forecast, to count the roll as a success wherever success is possible.
}

func (roll trackerRoll) holds(a tracking.Assessment) bool {
	return a.Holds(roll.face) || roll.assumed && a.CanSucceed()
}

// trackerRolls are the rolls of everyone who follows one trail together.
type trackerRolls []trackerRoll

func (all trackerRolls) anyRolled() bool {
	return slices.ContainsFunc(all, func(roll trackerRoll) bool { return roll.face != 0 || roll.assumed })
}

// fastest returns the best speed at which any of the trackers can follow the trail, or 0 if no roll succeeds. It also
// returns that speed as a fraction of the tracker's full speed.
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

// A pursuit is a trail together with the party's tracking rolls on it. A nil pursuit means that the party is not on a
// trail.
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
