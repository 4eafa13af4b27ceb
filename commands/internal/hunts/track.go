package hunts

import (
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/huntcards"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

var (
	trackerName = characters.Named("character", "Who tracks (your active character)")
	rollMode    = engine.Choice("advantage", "5e: roll two d20", input.Choices[tracking.RollMode]{
		input.Of(tracking.Advantage, "Advantage: keep the higher"),
		input.Of(tracking.Disadvantage, "Disadvantage: keep the lower"),
	}).For(engine.Strict)
	allConditions = slices.Concat(usualConditions, rareConditions)
)

// Track declares /track.
var Track = engine.Standalone(&engine.Command{
	Path: "track", Summary: "Roll to track: give the ground, or pick up a trail that the DM has posted",
	Example: "ground:soft level:3 count:4 age:14h", Anywhere: true, Run: track, Stake: trackStake,
	Options: slices.Concat(
		options{
			ground.Help("A country, soft (mud), brush, hard (rock) or a floor; none for a posted trail"),
			characters.Level, characters.Survival, characters.Wisdom, rollMode, trackerName,
			trailName.Help("Which posted trail"),
		},
		allConditions, options{engine.TableDice, engine.Visibility}),
})

func track(c *engine.Context) (card.Card, error) {
	c.Note(card.If(c.Given(rollMode) && !c.Edition().Advantage,
		card.F("%s has no `advantage`, so one die counts.", c.Edition().Title)))
	if c.Given(ground) && !c.Given(trailName) {
		return trackOnce(c)
	}
	s := loadSession(c)
	trail, err := s.trailToTrack()
	if err != nil {
		return card.Card{}, err
	}
	return trackTrail(s, trail)
}

func isUnhunted(v *hunt.View) bool { return !v.IsHunted() }

func (s *session) trailToTrack() (*hunt.View, error) {
	named := s.Given(trailName) || s.Route.Target != 0
	switch {
	case named && s.Place.Server == "":
		return nil, engine.ErrNeedsServer
	case !named && !slices.ContainsFunc(s.game.Known(), isUnhunted):
		example := card.Text(s.Edition().Example)
		return nil, ground.Asks("Ground: what are the tracks on?").Refuse("What is the ground?",
			"No trail is posted here, so pick the ground for a one-off roll.",
			card.F("You can also type it, with whatever else you know: `/track %s count:4 age:2 days`", example))
	case s.Given(allConditions...) || s.Given(ground, engine.Visibility):
		return nil, engine.Refuse("A laid trail takes no conditions",
			"The DM has set them, and the roll is public. Type `/track` alone to pick it up.",
			"For a one-off roll, give `ground` and leave out `trail`: `/track ground:soft count:3`.")
	}
	trail, err := s.pickTrail(isPosted, isUnhunted)
	if err == nil && trail.IsHunted() {
		err = refusals[hunt.ErrHunted]
	}
	return trail, err
}

func trackTrail(s *session, trail *hunt.View) (card.Card, error) {
	ch, err := characters.OwnTracker(s.Context, trackerName)
	if err != nil {
		return card.Card{}, err
	}
	characters.Mention(s.Context, ch)
	stats := characters.WithTypedStats(s.Context, ch.Tracker())
	report, err := s.game.Track(trail.ID(), ch.InHunt(), stats, rollMode.Get(s.Context), s.Dice)
	if err != nil {
		return s.refuse(err, trail)
	}
	s.game.Save()

	t := report.Tracker
	s.Summarize(fmt.Sprintf("Tracking as %s, %s, on %s: %s%s", t.Name, huntcards.Stat(s.Edition(), t.Stats),
		trail.Name(), huntcards.Outcome(t), card.If(t.Attempt.Roll != 0, card.F(", on a %d", t.Attempt.Roll))))
	return s.cards().Tracked(trail, report, ch.InHunt(), stats), nil
}

func trackStake(c *engine.Context) (engine.Stake, error) {
	if shown, given := ground.Lookup(c); given {
		ch, err := characters.AnyTracker(c, trackerName)
		if c.RollsBlind() {
			shown = ""
		}
		return engine.Stake{Subject: ch.Name, Lines: []card.Text{huntcards.Stake(shown)}, Secret: c.Given(quarry)}, err
	}
	trail, err := loadSession(c).trailToTrack()
	if err != nil {
		return engine.Stake{}, err
	}
	lines := []card.Text{"Pick up the trail. One roll counts for all of it."}
	return engine.Stake{Subject: trail.Name(), Target: int64(trail.ID()), Lines: lines}, nil
}

// trackOnce makes a one-off tracking roll on typed conditions. It neither reads nor changes any trail.
func trackOnce(c *engine.Context) (card.Card, error) {
	ch, err := characters.AnyTracker(c, trackerName)
	if err != nil {
		return card.Card{}, err
	}
	characters.Mention(c, ch)
	spot := tracking.Spot{Edition: c.Edition(), Now: c.Campaign.Clock.Now}
	creature := applyConditions(c, &spot.Facts.Conditions)
	if spot.Facts.AssumeLight(c.Campaign.Clock) {
		c.Note("It is night on the campaign's clock, so the light is poor. For daylight, add `light:good`.")
	}
	t := hunt.Tracker{Name: ch.Name, Stats: characters.WithTypedStats(c, ch.Tracker())}
	t.Standing = spot.Roll(&t.Attempt.Attempt, t.Stats, rollMode.Get(c), c.Dice)

	e := spot.Edition
	summary := fmt.Sprintf("Tracking as %s, %s: %s", t.Name, huntcards.Stat(e, t.Stats), huntcards.Outcome(t))
	if t.Attempt.Roll != 0 {
		target := e.Assess(spot.Facts.Conditions, t.Stats).Target
		summary += fmt.Sprintf(", on a %d (%s)", t.Attempt.Roll, fmt.Sprintf(e.Target, target))
	}
	c.Summarize(summary)
	c.Entry.Rolled = true // Even an impossible try counts as a roll, so that /undo asks before it reaches past it.
	noteAssumptions(c, spot.Facts.Conditions, t.Stats)
	roll := huntcards.Roll{Edition: e, Now: spot.Now, Tracker: t}
	return roll.WithWorking(spot.Facts, creature.Own && !c.Given(rarity)), nil
}

// noteAssumptions names the options that were left out of a one-off roll, and that would have changed it.
func noteAssumptions(c *engine.Context, given tracking.Conditions, t tracking.Tracker) {
	e, unfamiliar := c.Edition(), given
	if e.Reads && given.Quarry != "" && given.QuarryRarity() == "" {
		c.Note("Add `rarity:` and I will tell what the tracks show.")
	}
	unfamiliar.Unfamiliar = true
	if !c.Given(familiar) && e.Assess(given, t).Possible() && !e.Assess(unfamiliar, t).Possible() {
		c.Note("I assumed that the ranger knows these tracks. If not: `familiar:false`.")
	}
}
