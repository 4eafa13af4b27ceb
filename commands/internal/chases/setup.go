package chases

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/chase"
	"spoor/rules/secret"
	"spoor/store"
)

func startChase(c *engine.Context) (card.Card, error) {
	ch := newChase(c, quarry.Get(c))
	ch.Lasting = edge.Get(c)
	hasLimit := c.Given(safeIn) || moraleAfter.Get(c) > 0
	if !hasLimit {
		ch.SetLimit(chase.DefaultRounds)
	}
	others := runningHere(c)
	if err := applySettings(c, &ch, others); err != nil {
		return card.Card{}, err
	}
	shown, err := saveNewChase(c, ch, others)
	if !hasLimit {
		shown.Footer = "That number of rounds is a house rule. The DM can change it under Peek."
	}
	return shown, err
}

func newChase(c *engine.Context, fleeing string) store.Chase {
	return store.Chase{Home: c.Home(), Name: fleeing, Quarry: fleeing, Chase: chase.New(c.Edition().MoraleDie)}
}

// saveNewChase saves a new chase and returns its first card. others are the channel's running chases; if there are too
// many, it returns a refusal.
func saveNewChase(c *engine.Context, ch store.Chase, others []store.Chase) (card.Card, error) {
	if len(others) >= input.ChasesInChannel {
		return card.Card{}, engine.Refuse("Too many chases",
			card.F("A channel runs at most %d chases at once.", input.ChasesInChannel),
			"Make room with `/chase end`.")
	}
	c.Tx.SaveChase(&ch)
	c.Summarize("Started the chase " + ch.Name + " on the " + ch.Die.String())
	return settingsCard(c, ch, "The chase is on"), nil
}

func editChase(c *engine.Context, ch store.Chase) (card.Card, error) {
	if !c.Given(settingOptions...) {
		return card.Card{}, engine.Refuse("Nothing to change", "Say what is different: `/chase edit safe-in:8`.")
	}
	before := fieldsWithClock(ch, ch.Clock.Open(c))
	isThis := func(other store.Chase) bool { return other.ID == ch.ID }
	others := slices.DeleteFunc(slices.Clone(runningHere(c)), isThis)
	if err := applySettings(c, &ch, others); err != nil {
		return card.Card{}, err
	}
	c.Tx.SaveChase(&ch)
	changes := cmp.Or(card.Changes(before, fieldsWithClock(ch, ch.Clock.Open(c))), "nothing is different")
	c.Summarize("Changed the chase " + ch.Name + ": " + changes)
	shown := settingsCard(c, ch, "Chase changed")
	shown.Lines = slices.Insert(shown.Lines, 0, card.F("✏️ %s", changes))
	return shown, nil
}

// applySettings copies the options of /chase start or /chase edit to the chase. It returns a refusal if the morale is
// too high, the time limit has passed, or one of the other chases has the same name.
func applySettings(c *engine.Context, ch *store.Chase, others []store.Chase) error {
	quarry.Apply(c, &ch.Quarry)
	pursuers.Apply(c, &ch.Pursuers)
	name.Apply(c, &ch.Name)
	anyOneCatches.Apply(c, &ch.AnyOne)
	if who, given := whoRolls.Lookup(c); given {
		ch.AnyoneRolls = who == anyoneRolls
	}
	if next, given := die.Lookup(c); given {
		ch.SetDie(next.die())
	}

	clock := ch.Clock.Open(c)
	safeIn.Apply(c, &clock.SafeIn)
	if c.Route.Menu != "" {
		clock.SafeIn += ch.Played // A choice from timeLimitMenu counts from the current round.
	}
	haven.Apply(c, &clock.Haven)
	moraleAfter.Apply(c, &clock.MoraleAfter)
	morale.Apply(c, &clock.Morale)
	ch.Clock = secret.HideIf(secretClock.Or(c, !ch.Clock.Shown), clock)
	if clock.Morale > clock.HighestMorale() {
		return engine.Refuse("That morale is too high",
			card.F("These pursuers check it on 2%s, so give 2 to %d.", clock.MoraleDie, clock.HighestMorale()))
	}
	if clock.RanOutBy(ch.Played) {
		return engine.Refuse("That round is past",
			card.F("`safe-in` counts from the start, and this chase is at round %d.", ch.Played),
			"Give a later round, or stop now with `/chase end`.")
	}
	return noun.Taken(ch.Name, others)
}

// settingsCard returns the reply to /chase start and /chase edit. If the chase's time limit is secret, the reply is
// the DM's private card, with a button that posts the public one.
func settingsCard(c *engine.Context, ch store.Chase, title string) card.Card {
	clock := ch.Clock.Open(c)
	var shown card.Card
	if !c.HasSeenSecret() {
		shown = chaseCard(c, ch, title, nil)
	} else {
		shown = dmCard(c, ch, title).With(card.PrimaryFor("Post", "chase status", ch.ID))
	}
	shown.Add(card.If(c.Given(morale) && clock.MoraleAfter == 0, "`morale` counts only with `morale-after`."))
	return shown
}

func setEdge(c *engine.Context, ch store.Chase) (card.Card, error) {
	was := cmp.Or(ch.Lasting, noSide)
	ch.Lasting, ch.EdgeReason = side.Get(c), reason.Get(c)
	title := "Edge to the " + string(ch.Lasting)
	var why card.Text
	if ch.Lasting == noSide {
		ch.Lasting, ch.EdgeReason, title, why = chase.Neither, "", "No lasting edge", card.Quote(reason.Get(c))
	}
	c.Tx.SaveChase(&ch)
	change := "lasting edge " + string(was) + " → " + string(side.Get(c))
	c.SummarizeWith(ch.Name+": "+change, reason.Get(c))
	return chaseCard(c, ch, title, nil, card.If(was != side.Get(c), card.F("✏️ %s", change)), why), nil
}

func callOffChase(c *engine.Context, ch store.Chase) (card.Card, error) {
	ch.Ending = chase.CalledOff
	c.SummarizeWith("Called off the chase "+ch.Name, note.Get(c))
	return finishChase(c, ch, nil, card.Quote(note.Get(c))), nil
}
