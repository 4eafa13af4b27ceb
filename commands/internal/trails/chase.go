package trails

import (
	"cmp"
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/chases"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/rules/dice"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

const theParty = "the party"

func chaseAlongTracks(c *engine.Call) (card.Card, error) {
	trail, t, err := pressedTracker(c)
	switch {
	case err != nil:
		return card.Card{}, err
	case trail.Progress().Caught:
		return partyGivesChase(c, trail, hunt.CaughtDie, "from close behind")
	case !t.Holds():
		return card.Card{}, engine.Refuse("Nobody to lead the chase", card.F("**%s** %s.", t.Name, t.Verb(false)),
			"To start one all the same: `/chase start`.")
	}
	clarity := t.Standing.Speed.Tracks
	return partyGivesChase(c, trail, clarity.StartingDie(), fmt.Sprintf("for %s tracks", cmp.Or(clarity, "these")))
}

// chaseFromCatch looks in the whole campaign, since a hunter can stop the clock from another channel.
func chaseFromCatch(c *engine.Call) (card.Card, error) {
	trail, err := hunts.Pressed(c, hunts.Running(c))
	if err != nil {
		return card.Card{}, err
	}
	var truth hunt.Truth
	c.Unmarked(func() { truth = trail.Truth.Open(c) }) // the DM has chosen to make the hunter's names public
	switch {
	case truth.InReach() && truth.Hunter.Name != "":
		return pursue(c, "from close behind", chases.Pursuit{
			Name: truth.Hunter.Name, Quarry: cmp.Or(truth.Quarry, theParty), Pursuers: truth.Hunter.Name, Die: hunt.CaughtDie,
		})
	case truth.InReach():
		return partyGivesChase(c, hunts.Load(c, trail), hunt.CaughtDie, "from close behind")
	}
	return card.Card{}, engine.Refuse("The quarry has moved on", "It is no longer in reach. `/trail show` has its lead.",
		"To start a chase all the same: `/chase start`.")
}

// partyGivesChase names the quarry only as far as the trackers have learned it.
func partyGivesChase(c *engine.Call, trail hunts.Trail, die dice.Die, why string) (card.Card, error) {
	if !trail.Posted {
		return card.Card{}, engine.Refuse("That trail is not posted", "A chase is public. Press Post in `/trail show` first.")
	}
	quarry := cmp.Or(trail.Learned().Learned[tracking.What], "the quarry")
	return pursue(c, why, chases.Pursuit{Name: trail.Name, Quarry: quarry, Pursuers: theParty, Die: die})
}

func pursue(c *engine.Call, why string, pursuit chases.Pursuit) (card.Card, error) {
	shown, err := chases.Pursue(c, pursuit)
	shown.Footer = fmt.Sprintf("Starts on the %s %s (a house ruling)", pursuit.Die, why)
	return shown, err
}
