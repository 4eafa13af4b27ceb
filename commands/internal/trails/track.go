package trails

import (
	"fmt"
	"maps"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/rules/dice"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

var (
	tracker  = characters.Named("character", "Who tracks (your active character)")
	followed = trailName.Help("Which posted trail to follow").Suggest(suggestPosted)
)

// Track declares /track.
var Track = engine.Alone(&engine.Command{
	Path: "track", Summary: "Roll to track: give the ground, or follow a trail that the DM has posted",
	Example: "ground:soft level:3 count:4 age:14h", Anywhere: true, Run: track,
	Options: slices.Concat(
		[]engine.Declared{ground.Help("What the trail runs over; leave out for a posted trail"), characters.Level, tracker, followed},
		conditions, []engine.Declared{engine.TableDice, engine.Visibility}),
})

var errNothingToTrack = engine.Refuse("How to track", "Tell me the ground and your ranger's level:", "`/track ground:soft level:3`",
	"Add whatever else you know:", "`/track ground:brush level:6 count:4 age:2 days`",
	"When the DM posts a trail here, `/track` alone follows it.")

func track(c *engine.Call) (card.Card, error) {
	switch {
	case c.Given(ground) && c.Given(followed):
		return card.Card{}, errOwnConditions
	case c.Given(ground):
		return trackOnce(c)
	case c.Given(followed) && c.Place.Server == "":
		return card.Card{}, engine.ErrNeedsServer
	}
	posted := c.Tx.PostedTrails(c.Home())
	if len(posted) == 0 && !c.Given(followed) && !c.Pressed {
		return card.Card{}, errNothingToTrack
	}
	if c.Given(conditions...) || c.Given(engine.Visibility) {
		return card.Card{}, errOwnConditions
	}
	trail, err := pick(c, followed, posted)
	if err != nil {
		return card.Card{}, err
	}
	return follow(c, trail)
}

var errOwnConditions = engine.Refuse("A posted trail takes no conditions", "The DM has set them, and the roll is public. Type `/track` alone to follow it.",
	"For a one-off roll, give `ground` and leave out `trail`: `/track ground:soft count:3`.")

func trackOnce(c *engine.Call) (card.Card, error) {
	ch, err := characters.AnyRanger(c, tracker)
	if err != nil {
		return card.Card{}, err
	}
	characters.Mention(c, ch)
	r := ranger{name: ch.Name, move: ch.Move, level: characters.Level.Or(c, ch.Level)}
	var facts tracking.Facts
	if err := applyConditions(c, &facts.Conditions); err != nil {
		return card.Card{}, err
	}
	r.standing = tracking.Trail{Facts: secret.HideIf(false, facts)}.Follow(&r.attempt.Attempt, r.level, c.Dice)

	summary := fmt.Sprintf("Tracking as %s, level %d: %s", r.name, r.level, r.title())
	if r.attempt.Roll != 0 {
		summary += fmt.Sprintf(", %d against %d%%", r.attempt.Roll, tracking.Assess(facts.Conditions, r.level).Chance)
	}
	c.Summarize(summary)
	shown := workingCard(r, facts)
	shown.Add(card.If(facts.Ground.Indoors() && !c.Given(familiar), "I assumed that the ranger knows these tracks. If not: `familiar:false`."))
	return shown, nil
}

// follow plays a ranger's one roll on a laid trail. It never opens the trail's facts.
func follow(c *engine.Call, trail store.Trail) (card.Card, error) {
	c.Dice.Expect(dice.D100)
	ch, err := characters.OwnRanger(c, tracker)
	if err != nil {
		return card.Card{}, err
	}
	// A player is held to one roll, whichever character made it. A DM may roll for each.
	attempt, _ := findAttempt(c.Tx.Attempts(trail.ID), ch, !c.IsDM())
	attempt.Trail = trail.ID
	before := attempt
	if attempt.Roll == 0 {
		attempt.Player, attempt.Character, attempt.Ranger = ch.Player.ID, ch.ID, ch.Name
	}
	if attempt.Character == ch.ID {
		attempt.OwnLevel = characters.Level.Or(c, ch.Level)
		if attempt.OwnLevel == ch.Level {
			attempt.OwnLevel = 0
		}
	}
	characters.Mention(c, ch)
	r := rangerOn(c, trail, attempt)
	r.standing = trail.Follow(&r.attempt.Attempt, r.level, c.Dice)
	r.attempt.TableDice = r.attempt.TableDice || c.TableDiceUsed()
	if c.Dice.Rolled() || before.Character != attempt.Character || before.OwnLevel != attempt.OwnLevel || !maps.Equal(before.Learned, r.attempt.Learned) {
		c.Tx.SaveAttempt(&r.attempt)
	}

	summary := fmt.Sprintf("Tracking as %s, level %d, on %s: %s", r.name, r.level, trail.Name, r.title())
	if r.attempt.Roll != 0 {
		summary += fmt.Sprintf(", on a %d", r.attempt.Roll)
	}
	c.Summarize(summary)
	shown := followCard(trail, r, before.Roll != 0)
	shown.Add(card.If(r.attempt.Character != ch.ID, card.F("A player gets one roll on a trail, so this one stands for %s too.", ch.Name)))
	return shown, nil
}

// findAttempt finds the character's attempt, or with orPlayers any other by its player.
func findAttempt(attempts []store.Attempt, ch store.Character, orPlayers bool) (store.Attempt, bool) {
	at := slices.IndexFunc(attempts, func(a store.Attempt) bool { return a.Character == ch.ID })
	if at < 0 && orPlayers {
		at = slices.IndexFunc(attempts, func(a store.Attempt) bool { return a.Player == ch.Player.ID })
	}
	if at < 0 {
		return store.Attempt{}, false
	}
	return attempts[at], true
}
