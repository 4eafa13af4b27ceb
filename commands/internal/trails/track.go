package trails

import (
	"fmt"
	"slices"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/tracks"
	"spoor/commands/internal/values"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

var (
	tracker = characters.Named("character", "Who tracks (your active character)")
	edge    = engine.Choice("advantage", "5e: roll two d20", values.Choices[tracking.Edge]{
		values.Of(tracking.Advantage, "Advantage: keep the higher"),
		values.Of(tracking.Disadvantage, "Disadvantage: keep the lower"),
	}).For(engine.Strict)
	conditions = slices.Concat(tracks.Usual, tracks.Seldom)
)

// Track declares /track.
var Track = engine.Alone(&engine.Command{
	Path: "track", Summary: "Roll to track: give the ground, or pick up a trail that the DM has posted",
	Example: "ground:soft level:3 count:4 age:14h", Anywhere: true, Run: track, Stake: trackStake,
	Options: slices.Concat(
		list{
			tracks.Ground.Help("What the trail runs over; leave out for a posted trail"), characters.Level,
			characters.Wisdom, characters.Survival, edge, tracker, hunts.Named.Help("Which posted trail"),
		},
		conditions, list{engine.TableDice, engine.Visibility}),
})

func track(c *engine.Call) (card.Card, error) {
	shown, err := rollToTrack(c)
	shown.Add(card.If(c.Given(edge) && !c.Edition().Advantage,
		card.F("%s has no `advantage`, so one die counts.", c.Edition().Title)))
	return shown, err
}

func rollToTrack(c *engine.Call) (card.Card, error) {
	if c.Given(tracks.Ground) && !c.Given(hunts.Named) {
		return trackOnce(c)
	}
	trail, err := trailToTrack(c)
	if err != nil {
		return card.Card{}, err
	}
	return trackTrail(c, trail)
}

func trailToTrack(c *engine.Call) (none store.Hunt, _ error) {
	named := c.Given(hunts.Named) || c.Route.Target != 0
	switch {
	case named && c.Place.Server == "":
		return none, engine.ErrNeedsServer
	case !named && !slices.ContainsFunc(hunts.Known(c), isForTheParty):
		example := card.Text(c.Edition().Example)
		return none, engine.Refuse("How to track", "Tell me the ground, and what you roll on:",
			card.F("`/track %s`", example),
			"Add whatever else you know:", card.F("`/track %s count:4 age:2 days`", example),
			"When the DM posts a trail here, `/track` alone picks it up.")
	case c.Given(conditions...) || c.Given(tracks.Ground, engine.Visibility):
		return none, engine.Refuse("A laid trail takes no conditions",
			"The DM has set them, and the roll is public. Type `/track` alone to pick it up.",
			"For a one-off roll, give `ground` and leave out `trail`: `/track ground:soft count:3`.")
	}
	trail, err := hunts.Pick(c, hunts.Posted, isForTheParty)
	if err == nil && !isForTheParty(trail) {
		err = errHunted
	}
	return trail, err
}

func isForTheParty(t store.Hunt) bool { return !t.Progress().Hunted }

func trackStake(c *engine.Call) (engine.Stake, error) {
	if c.Given(tracks.Ground) {
		ch, err := characters.AnyTracker(c, tracker)
		ground := card.If(!c.RollsBlind(), " over "+tracks.GroundWords(tracks.Ground.Get(c)))
		return engine.Stake{Subject: ch.Name, Lines: []card.Text{card.F("Find the trail%s.", ground)}}, err
	}
	trail, err := trailToTrack(c)
	return engine.Stake{
		Subject: trail.Name, Target: int64(trail.ID), Lines: []card.Text{"Pick up the trail. One roll holds for all of it."},
	}, err
}

func trackOnce(c *engine.Call) (card.Card, error) {
	ch, err := characters.AnyTracker(c, tracker)
	if err != nil {
		return card.Card{}, err
	}
	characters.Mention(c, ch)
	var facts tracking.Facts
	quarry, err := tracks.Apply(c, &facts.Conditions)
	if err != nil {
		return card.Card{}, err
	}
	e, t := c.Edition(), tracks.Tracker{Name: ch.Name, Figures: characters.WithTypedFigures(c, ch.Tracker())}
	spot := tracking.Spot{Edition: e, Now: c.Campaign.Clock.Now, Facts: secret.HideIf(false, facts)}
	t.Standing = spot.Roll(&t.Attempt.Attempt, t.Figures, edge.Get(c), c.Dice)

	assessed := e.Assess(facts.Conditions, t.Figures)
	summary := fmt.Sprintf("Tracking as %s, %s: %s", t.Name, tracks.Figure(e, t.Figures), t.Title())
	if t.Attempt.Roll != 0 {
		summary += fmt.Sprintf(", on a %d (%s)", t.Attempt.Roll, fmt.Sprintf(e.Target, assessed.Target))
	}
	c.Summarize(summary)
	shown := tracks.WorkingCard(c, t, facts, quarry.Own && !c.Given(tracks.Rarity))
	unread := e.Reads && facts.Quarry != "" && facts.QuarryRarity() == ""
	shown.Add(card.Join(" ", quarry.Note, card.If(unread, "Add `rarity:` and I will tell what the tracks show.")))

	facts.Unfamiliar = true
	if !c.Given(tracks.Familiar) && assessed.Possible() && !e.Assess(facts.Conditions, t.Figures).Possible() {
		shown.Add("I assumed that the ranger knows these tracks. If not: `familiar:false`.")
	}
	return shown, nil
}

// trackTrail plays a tracker's one roll on a laid trail. It never opens the trail's facts.
func trackTrail(c *engine.Call, trail store.Hunt) (card.Card, error) {
	e, spot := c.Edition(), trail.Spot(hunts.World(c))
	c.Dice.Expect(e.Die)
	ch, err := characters.OwnTracker(c, tracker)
	if err != nil {
		return card.Card{}, err
	}
	characters.Mention(c, ch)
	before, _ := heldTo(c.Tx.Attempts(trail.ID), ch, c.IsDM())
	t := tracks.Of(c, claim(c, before, trail, ch), spot)
	t.Standing = spot.Roll(&t.Attempt.Attempt, t.Figures, edge.Get(c), c.Dice)
	t.Attempt.TableDice = t.Attempt.TableDice || c.TableDiceUsed()
	claimed := before.Character != t.Attempt.Character || before.Tracker(ch) != t.Attempt.Tracker(ch)
	if claimed || hunts.Differ(before, t.Attempt) {
		c.Tx.SaveAttempt(&t.Attempt)
	}

	summary := fmt.Sprintf("Tracking as %s, %s, on %s: %s", t.Name, tracks.Figure(e, t.Figures), trail.Name, t.Title())
	if t.Attempt.Roll != 0 {
		summary += fmt.Sprintf(", on a %d", t.Attempt.Roll)
	}
	c.Summarize(summary)
	shown := tracks.RollCard(c, trail.Name, t, before.Roll != 0)
	shown.Add(card.If(t.Attempt.Character != ch.ID,
		card.F("A player gets one roll on a trail, so this one stands for %s too.", ch.Name)))
	offerAfterRoll(c, hunts.Load(c, trail), t, &shown)
	return shown, nil
}

// claim makes an attempt the character's, unless it has been rolled by another, and notes the figures that were typed.
func claim(c *engine.Call, a store.Attempt, trail store.Hunt, ch store.Character) store.Attempt {
	if a.Roll == 0 {
		a.Trail, a.Player, a.Character, a.Ranger, a.Untrained = trail.ID, ch.Player.ID, ch.ID, ch.Name, false
	}
	if a.Character == ch.ID {
		typed := characters.WithTypedFigures(c, ch.Tracker())
		a.OwnLevel, a.OwnWisdom = unless(typed.Level, ch.Level), unless(typed.Wisdom, ch.Wisdom)
		a.OwnSurvival = unless(typed.Survival, ch.Survival)
	}
	return a
}

// unless gives the typed figure, or zero if it is just the one on the sheet.
func unless[T comparable](typed, onSheet T) (zero T) {
	if typed == onSheet {
		return zero
	}
	return typed
}

func offerAfterRoll(c *engine.Call, trail hunts.Trail, t tracks.Tracker, on *card.Card) {
	about := func(button card.Button) card.Button {
		return button.With(attemptID.Spec().Name, strconv.FormatInt(t.Attempt.ID, 10))
	}
	on.Offer(trail.StepButtons(c)...)
	if t.Holds() && trail.Posted && !trail.Progress().Caught {
		on.Offer(about(engine.Button("Give chase", "trail chase", trail.ID)))
	}
	on.Offer(about(engine.Button("Peek", "trail peek", trail.ID)))
}

// heldTo finds the attempt that stands for a character.
func heldTo(attempts []store.Attempt, ch store.Character, byDM bool) (_ store.Attempt, found bool) {
	claims := make([]tracking.Claim, len(attempts))
	for i, a := range attempts {
		claims[i] = tracking.Claim{SameCharacter: a.Character == ch.ID, SamePlayer: a.Player == ch.Player.ID}
	}
	if at := tracking.HeldTo(claims, byDM); at >= 0 {
		return attempts[at], true
	}
	return store.Attempt{}, false
}
