package mounts

import (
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

func control(c *engine.Context, p pair) (card.Card, error) {
	stored := p.Mount
	if err := seatRider(c, &p); err != nil {
		return card.Card{}, err
	}
	before, ride := p, rideAsTyped(c, p)
	result, err := p.Control(&ride, intentOf(order.Get(c)), c.Dice)
	if err != nil {
		return card.Card{}, whyNoControl(p, err)
	}
	p.partnership.Partnership = ride.Partnership
	if p.WonBy(result.Outcome, ownedByDM(c, p.Mount)) {
		p.passTo(c, p.rider.Player)
		c.Note(card.If(p.Owner.ID != stored.Owner.ID, card.F("It now belongs to %s.", p.Owner.Name)))
	}
	if c.Dice.Rolled() || p.Mount != stored {
		p.save(c)
	}

	outcome, was, now := controlOutcomes[result.Outcome], result.Chance.Percent, p.Chance(ride).Percent
	summary := fmt.Sprintf("%s, ridden by %s: %s", p.Name, p.rider.Name, outcome.title)
	shown := card.New(outcome.tone, p.Name, outcome.title,
		card.If(order.Get(c) != spokenOrder, card.Quote(order.Get(c))))
	if result.Roll != 0 {
		summary += fmt.Sprintf(", %d against %s", result.Roll, card.Change("%d%%", was, now))
		shown.Add(card.F("🎲 **%d**, needing %d or less%s", result.Roll, was, thrownFrom(result.Chance)))
		shown.Add(aftermath(result, before, p)...)
		shown.Add(card.F("%s for %s%s", controlStat(was, now), p.rider.Name, card.If(now > was, ", who gains practice")))
		shown.Add(working(result.Chance, p, ride.Level)...)
	} else {
		shown.Add(aftermath(result, before, p)...)
	}
	c.Summarize(summary)
	return shown.With(buttons(c, p)...), nil
}

// seatRider settles who rides. A user with no character gets one by giving a level.
func seatRider(c *engine.Context, p *pair) error {
	if err := p.seatNamed(c); err != nil || !p.needsRider(c) {
		return err
	}
	ch, err := characters.ActiveOrNew(c)
	p.seat(c, ch)
	return err
}

func rideAsTyped(c *engine.Context, p pair) mount.Ride {
	ride := p.ride(c)
	ride.Modifier = modifier.Get(c)
	characters.Level.Apply(c, &ride.Level)
	return ride
}

func whyNoControl(p pair, err error) error {
	switch {
	case errors.Is(err, mount.ErrMindless):
		return engine.Refuse("It is mindless", card.F("**%s** can never be controlled.", p.Name),
			"A DM can change that with `/mount edit obeys:roll`.")
	case errors.Is(err, mount.ErrMissedClimb):
		return climbFirst(p)
	case errors.Is(err, mount.ErrOutOfControl):
		return engine.Refuse("Win control first",
			card.F("**%s** is out of control, and takes no orders from %s.", p.Name, p.rider.Name),
			"Press Control on its card, or use `/mount control` without `order`.")
	}
	return err
}

func climbFirst(p pair) error {
	again := card.PrimaryFor("Climb", "mount climb", p.ID)
	again.Route.Stamp = int64(p.Stamp)
	return engine.RefuseWith(card.New(card.Muted, p.Name, "Climb on first",
		"The last climb missed, so nobody is in the saddle. Climb again, or end the fight with `/mount rest`.").With(again))
}

// spokenOrder is what the Order button gives: the player says the words at the table.
const spokenOrder = "as spoken"

func intentOf(command string) mount.Intent {
	switch strings.Trim(names.Key(command), `.!"“”'`) {
	case "forward", "forwards", "goforward":
		return mount.Forward
	}
	if command == "" {
		return mount.GainControl
	}
	return mount.Order
}

func thrownFrom(chance mount.Chance) card.Text {
	return card.If(chance.ThrownPercent() > 0, card.F(" (thrown on %d or more)", chance.ThrownFrom()))
}

func aftermath(result mount.ControlResult, before, p pair) []card.Text {
	switch {
	case result.Roll == 0 && p.Obeys == mount.Always:
		return []card.Text{"It obeys with no roll."}
	case result.Roll == 0:
		return []card.Text{card.F("No roll: %s has control. Any order but “forward” takes one.", p.rider.Name)}
	case result.Outcome == mount.Thrown:
		return []card.Text{
			card.F("%s falls or jumps free. Remounting is the DM's call.", p.rider.Name),
			card.If(p.Flying, "⚠️ **A fall from the air is likely fatal.**"),
		}
	}
	return []card.Text{
		card.If(before.Afoot, card.F("%s was on foot. Remounting is the DM's call.", p.rider.Name)),
		card.If(before.Unbroken && !p.Unbroken, "It is broken in: it takes a rider from now on."),
		card.If(before.Fled && !p.Fled, "It stops running."),
		card.If(result.Outcome == mount.OutOfControl, "It takes no orders. Try again next round."),
	}
}
