package hunts

import (
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/trackers"
	"spoor/commands/internal/values"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

var (
	tracker = characters.Named("character", "Who tracks (your active character)")
	edge    = engine.Choice("advantage", "5e: roll two d20", values.Choices[tracking.Edge]{
		values.Of(tracking.Advantage, "Advantage: keep the higher"),
		values.Of(tracking.Disadvantage, "Disadvantage: keep the lower"),
	}).For(engine.Strict)
	conditions = slices.Concat(trackers.Usual, trackers.Seldom)
)

// Track declares /track.
var Track = engine.Alone(&engine.Command{
	Path: "track", Summary: "Roll to track: give the ground, or pick up a trail that the DM has posted",
	Example: "ground:soft level:3 count:4 age:14h", Anywhere: true, Run: track, Stake: trackStake,
	Options: slices.Concat(
		list{
			trackers.Ground.Help("A country, soft (mud), brush, hard (rock) or a floor; none for a posted trail"),
			characters.Level, characters.Survival, characters.Wisdom, edge, tracker, scene.Named.Help("Which posted trail"),
		},
		conditions, list{engine.TableDice, engine.Visibility}),
})

func track(c *engine.Call) (card.Card, error) {
	c.Note(card.If(c.Given(edge) && !c.Edition().Advantage,
		card.F("%s has no `advantage`, so one die counts.", c.Edition().Title)))
	if c.Given(trackers.Ground) && !c.Given(scene.Named) {
		return trackOnce(c)
	}
	h, err := trailToTrack(c)
	if err != nil {
		return card.Card{}, err
	}
	return trackTrail(c, h)
}

func trailToTrack(c *engine.Call) (none *scene.Hunt, _ error) {
	named := c.Given(scene.Named) || c.Route.Target != 0
	switch {
	case named && c.Place.Server == "":
		return none, engine.ErrNeedsServer
	case !named && !slices.ContainsFunc(scene.Of(c).Known(), isForTheParty):
		example := card.Text(c.Edition().Example)
		return none, engine.Refuse("How to track", "Tell me the ground, and what you roll on:",
			card.F("`/track %s`", example),
			"Add whatever else you know:", card.F("`/track %s count:4 age:2 days`", example),
			"When the DM posts a trail here, `/track` alone picks it up.")
	case c.Given(conditions...) || c.Given(trackers.Ground, engine.Visibility):
		return none, engine.Refuse("A laid trail takes no conditions",
			"The DM has set them, and the roll is public. Type `/track` alone to pick it up.",
			"For a one-off roll, give `ground` and leave out `trail`: `/track ground:soft count:3`.")
	}
	h, err := scene.Pick(c, scene.IsPosted, isForTheParty)
	if err == nil && !isForTheParty(h) {
		err = scene.ErrHunted
	}
	return h, err
}

func isForTheParty(h *scene.Hunt) bool { return !h.Progress().Hunted }

func trackStake(c *engine.Call) (engine.Stake, error) {
	if c.Given(trackers.Ground) {
		ch, err := characters.AnyTracker(c, tracker)
		ground := card.If(!c.RollsBlind(), " over "+trackers.GroundWords(trackers.Ground.Get(c)))
		return engine.Stake{
			Subject: ch.Name, Lines: []card.Text{card.F("Find the trail%s.", ground)}, Secret: c.Given(trackers.Quarry),
		}, err
	}
	h, err := trailToTrack(c)
	if err != nil {
		return engine.Stake{}, err
	}
	return engine.Stake{
		Subject: h.Name, Target: int64(h.ID), Lines: []card.Text{"Pick up the trail. One roll holds for all of it."},
	}, nil
}

func trackOnce(c *engine.Call) (card.Card, error) {
	ch, err := characters.AnyTracker(c, tracker)
	if err != nil {
		return card.Card{}, err
	}
	characters.Mention(c, ch)
	var facts tracking.Facts
	quarry := trackers.Apply(c, &facts.Conditions)
	if facts.AssumeLight(c.Campaign.Clock) {
		c.Note("It is night on the campaign's clock, so the light is poor. For daylight, add `light:good`.")
	}
	e, t := c.Edition(), trackers.Tracker{Name: ch.Name, Figures: characters.WithTypedFigures(c, ch.Tracker())}
	spot := tracking.Spot{Edition: e, Now: c.Campaign.Clock.Now, Facts: secret.HideIf(false, facts)}
	t.Standing = spot.Roll(&t.Attempt.Attempt, t.Figures, edge.Get(c), c.Dice)

	assessed := e.Assess(facts.Conditions, t.Figures)
	summary := fmt.Sprintf("Tracking as %s, %s: %s", t.Name, trackers.Figure(e, t.Figures), t.Title())
	if t.Attempt.Roll != 0 {
		summary += fmt.Sprintf(", on a %d (%s)", t.Attempt.Roll, fmt.Sprintf(e.Target, assessed.Target))
	}
	c.Summarize(summary)
	c.Entry.Rolled = true // even an impossible try counts as a roll, so that /undo asks before it reaches past it
	shown := trackers.WorkingCard(c, t, facts, quarry.Own && !c.Given(trackers.Rarity))
	unread := e.Reads && facts.Quarry != "" && facts.QuarryRarity() == ""
	c.Note(card.If(unread, "Add `rarity:` and I will tell what the tracks show."))

	facts.Unfamiliar = true
	if !c.Given(trackers.Familiar) && assessed.Possible() && !e.Assess(facts.Conditions, t.Figures).Possible() {
		c.Note("I assumed that the ranger knows these tracks. If not: `familiar:false`.")
	}
	return shown, nil
}
