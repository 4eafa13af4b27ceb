package mounts

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/rules/mount"
	"spoor/rules/names"
)

var controlOutcomes = map[mount.Outcome]struct {
	title string
	tone  card.Tone
}{
	mount.InControl:    {"In control", card.Good},
	mount.OutOfControl: {"Out of control", card.Mixed},
	mount.Thrown:       {"Thrown", card.Bad},
}

func control(c *engine.Call, p pair) (card.Card, error) {
	stored := p.Mount
	ride, err := mountUp(c, &p)
	if err != nil {
		return card.Card{}, err
	}
	before := p
	result, err := p.Control(&ride, intentOf(order.Get(c)), c.Dice)
	switch {
	case errors.Is(err, mount.ErrMindless):
		return card.Card{}, engine.Refuse("It is mindless", card.F("**%s** can never be controlled.", p.Name),
			"A DM can change that with `/mount edit obeys:roll`.")
	case errors.Is(err, mount.ErrOutOfControl):
		return card.Card{}, engine.Refuse("Win control first", card.F("**%s** is out of control, and takes no orders from %s.", p.Name, p.rider.Name),
			"Bid for control with `/mount control`, leaving out `order`.")
	case err != nil:
		return card.Card{}, err
	}
	p.partnership.Partnership = ride.Partnership
	if c.Dice.Rolled() || p.Mount != stored {
		p.save(c)
	}

	outcome := controlOutcomes[result.Outcome]
	summary := fmt.Sprintf("%s, ridden by %s: %s", p.Name, p.rider.Name, outcome.title)
	shown := card.New(outcome.tone, p.Name, outcome.title)
	if result.Roll != 0 {
		summary += fmt.Sprintf(", %d against %d%%", result.Roll, result.Chance.Percent)
		shown.Add(card.F("🎲 **%d** against %d%%%s", result.Roll, result.Chance.Percent, thrownFrom(result.Chance)))
	}
	c.Summarize(summary)
	shown.Add(card.If(c.Given(order) && order.Get(c) != spokenOrder, card.F("Order: %s", card.Quote(order.Get(c)))),
		figures(result.Chance.Percent, p.Chance(ride).Percent, p.Morale, p.Morale))
	if result.Roll != 0 {
		shown.Add(working(result.Chance, p, ride.Level)...)
	}
	shown.Add(aftermath(result, before, p)...)
	shown.Offer(buttons(p)...)
	return shown, nil
}

// mountUp settles who rides, and at what level.
func mountUp(c *engine.Call, p *pair) (ride mount.Ride, err error) {
	if err := p.seatNamed(c); err != nil {
		return ride, err
	}
	if p.Rider == 0 {
		ch, err := characters.ActiveOrNew(c)
		if err != nil {
			return ride, err
		}
		p.seat(c, ch)
	}
	ride = p.ride(c)
	ride.Modifier = modifier.Get(c)
	characters.Level.Apply(c, &ride.Level)
	return ride, nil
}

// spokenOrder is what the Order button gives: the player says the words at the table.
const spokenOrder = "as spoken"

func intentOf(command string) mount.Intent {
	switch strings.Trim(names.Key(command), `.!"“”'`) {
	case "forward", "forwards", "goforward":
		return mount.Forward
	}
	if command == "" {
		return mount.Bid
	}
	return mount.Order
}

func aftermath(result mount.Control, before, p pair) []card.Text {
	switch {
	case result.Roll == 0 && p.Obeys == mount.Always:
		return []card.Text{"It obeys with no roll."}
	case result.Roll == 0:
		return []card.Text{card.F("No roll: %s has control, and “forward” needs none. Any other order does.", p.rider.Name)}
	case result.Outcome == mount.Thrown:
		return []card.Text{
			card.F("%s is thrown, or must jump free, and is afoot. Remounting is the DM's call: `/mount climb`.", p.rider.Name),
			card.If(p.Flying, "⚠️ **A fall from the air is likely fatal.**"),
		}
	}
	return []card.Text{
		card.If(before.Afoot, card.F("%s was afoot. Remounting is the DM's call.", p.rider.Name)),
		card.If(before.Unbroken && !p.Unbroken, "It is broken for good."),
		card.If(result.Outcome == mount.OutOfControl, "No orders until control is won. Try again next round."),
	}
}

func climb(c *engine.Call, p pair) (card.Card, error) {
	if err := p.seatNamed(c); err != nil {
		return card.Card{}, err
	}
	if p.Rider == 0 {
		p.seat(c, characters.Active(c))
	}
	score, penalty := dex.Or(c, p.rider.Dex), modifier.Or(c, mount.SeizeModifier)
	if score == 0 {
		return card.Card{}, engine.Refuse("What dexterity?", "Give it here, as in `/mount climb dex:16`, or put it on the sheet with `/character set`.")
	}
	checks, seated := p.Climb(score, penalty, c.Dice)
	p.save(c)

	climber := cmp.Or(p.rider.Name, c.User.Name)
	shown := card.New(card.Bad, p.Name, "Missed")
	if seated {
		shown = card.New(card.Good, p.Name, "Seated")
	}
	steps := []card.Text{card.F("(DEX %d %s) to seize the saddle", score, card.Signed(penalty)), "to get seated"}
	var rolled []string
	for i, check := range checks {
		shown.Add(card.F("🎲 **%d** against %d %s", check.Roll, check.Score, steps[i]))
		rolled = append(rolled, fmt.Sprintf("%d against %d", check.Roll, check.Score))
	}
	shown.Add(cmp.Or(card.If(seated, card.F("%s is in the saddle.", climber)), card.F("%s is still afoot, and may `/mount climb` again.", climber)))
	c.Summarize(fmt.Sprintf("%s, climbed by %s: %s, %s", p.Name, climber, shown.Title, strings.Join(rolled, " and ")))
	shown.Offer(buttons(p)...)
	return shown, nil
}
