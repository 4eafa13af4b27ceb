package mounts

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

func hurtMount(c *engine.Context, p mountAndRider) (card.Card, error) {
	before := p
	wound := p.Hurt(damage.Get(c), c.Dice)
	p.save(c)

	summary := fmt.Sprintf("%s, %d damage: %s", p.Name, damage.Get(c), healthChangeWords(before.Mount, p.Mount))
	taken := card.F("🩸 %d damage", damage.Get(c))
	if wound.Checked {
		c.Summarize(summary + ", " + moraleSummary(wound.Roll, before.Morale, p.Animal))
		return moraleCard(c, p, wound.Roll, before.Morale, taken+": its first wound"), nil
	}
	c.Summarize(summary)
	shown := card.New(card.Mixed, p.Name, "Hurt", card.Facts(taken, "**"+labelledHitPointWords(p.Health)+"**"))
	if p.Down() {
		shown.Title, shown.Tone = "Down", card.Bad
		shown.Add(card.Join(" ", card.If(wound.Excess > 0, card.F("That is %d past its last hit point.", wound.Excess)),
			"Whether it dies is the DM's call."))
	} else {
		shown.Add("No morale check: only a fight's first wound calls for one.")
	}
	return shown.With(mountButtons(c, p)...), nil
}

func healthChangeWords(before, after store.Mount) string {
	if after.HitPoints == 0 {
		return "wounds " + string(card.Change("%d", before.Wounds, after.Wounds))
	}
	return fmt.Sprintf("HP %s/%d", card.Change("%d", before.Left(), after.Left()), after.HitPoints)
}

func restMounts(c *engine.Context, animals []store.Mount) (card.Card, error) {
	if c.Outdated(animals[0].Stamp) {
		return card.Card{}, refuseOutdatedButton(c, loadWithRider(c, animals[0]))
	}
	var outcomes []animalOutcome
	for i := range animals {
		m, before := &animals[i], animals[i]
		m.Rest(heal.Get(c))
		if m.Health != before.Health {
			saveInGroup(c, m)
			outcomes = append(outcomes, animalOutcome{name: m.Name, what: recoveryWords(before, *m)})
		}
	}
	if outcomes == nil {
		return card.Card{}, engine.Refuse("Nothing to rest from",
			"None of these has fled or been wounded since its last rest.",
			card.If(!c.Given(heal), "To heal old wounds, add `heal:3`."))
	}
	shown := card.New(card.Good, "", "Rested")
	addOutcomeLines(&shown, outcomes)
	shown.Add("The fight is over. The next wound checks morale again.")
	if len(animals) == 1 {
		shown.Offer(mountButtons(c, loadWithRider(c, animals[0]))...)
	}
	summarizeGroup(c, "Rested", outcomes)
	return shown, nil
}

func recoveryWords(before, after store.Mount) string {
	state := "is rested"
	switch {
	case after.Down():
		state = "is still down"
	case before.Down():
		state = "is up again"
	case before.Fled:
		state = "is back"
	case before.MissedClimb:
		state = "can be mounted again"
	}
	if before.Wounds == 0 {
		return state
	}
	return state + ", " + healthChangeWords(before, after)
}
