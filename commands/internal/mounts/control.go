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

func rollForControl(c *engine.Context, p mountAndRider) (card.Card, error) {
	stored := p.Mount
	if err := seatOrCreateRider(c, &p); err != nil {
		return card.Card{}, err
	}
	before, ride := p, rideWithOptions(c, p)
	result, err := p.Control(&ride, intentOf(order.Get(c)), c.Dice)
	if err != nil {
		return card.Card{}, controlRefusal(p, err)
	}
	p.partnership.Partnership = ride.Partnership
	if p.WonBy(result.Outcome, ownedByDM(c, p.Mount)) {
		p.setOwner(c, p.rider.Player)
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
		shown.Add(card.F("🎲 **%d**, needing %d or less%s", result.Roll, was, thrownRangeWords(result.Chance)))
		shown.Add(controlResultLines(result, before, p)...)
		shown.Add(card.F("%s for %s%s", controlPercentWords(was, now), p.rider.Name,
			card.If(now > was, ", who gains practice")))
		shown.Add(controlModifierLines(result.Chance, p, ride.Level)...)
	} else {
		shown.Add(controlResultLines(result, before, p)...)
	}
	c.Summarize(summary)
	return shown.With(mountButtons(c, p)...), nil
}

// seatOrCreateRider makes the named character the rider, or else the user's active character if the mount needs a
// rider. It creates a character for a user who has none and gave a level.
func seatOrCreateRider(c *engine.Context, p *mountAndRider) error {
	if err := p.seatNamedRider(c); err != nil || !p.needsRider(c) {
		return err
	}
	ch, err := characters.ActiveOrNew(c)
	p.seatRider(c, ch)
	return err
}

// rideWithOptions returns the inputs of a control roll, with the "modifier" and "level" options applied.
func rideWithOptions(c *engine.Context, p mountAndRider) mount.Ride {
	ride := p.ride(c)
	ride.Modifier = modifier.Get(c)
	characters.Level.Apply(c, &ride.Level)
	return ride
}

// controlRefusal turns an error from a control roll into a refusal that tells the user what to do.
func controlRefusal(p mountAndRider, err error) error {
	switch {
	case errors.Is(err, mount.ErrMindless):
		return engine.Refuse("It is mindless", card.F("**%s** can never be controlled.", p.Name),
			"A DM can change that with `/mount edit obeys:roll`.")
	case errors.Is(err, mount.ErrMissedClimb):
		return refuseUntilClimbed(p)
	case errors.Is(err, mount.ErrOutOfControl):
		return engine.Refuse("Win control first",
			card.F("**%s** is out of control, and takes no orders from %s.", p.Name, p.rider.Name),
			"Press Control on its card, or use `/mount control` without `order`.")
	}
	return err
}

func refuseUntilClimbed(p mountAndRider) error {
	again := card.PrimaryFor("Climb", "mount climb", p.ID)
	again.Route.Stamp = int64(p.Stamp)
	return engine.RefuseWith(card.New(card.Muted, p.Name, "Climb on first",
		"The last climb missed, so nobody is in the saddle. Climb again, or end the fight with `/mount rest`.").With(again))
}

// spokenOrder is the value that the Order button sends for the "order" option. It is a placeholder, because the player
// says the real order aloud.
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

func thrownRangeWords(chance mount.Chance) card.Text {
	return card.If(chance.ThrownPercent() > 0, card.F(" (thrown on %d or more)", chance.ThrownFrom()))
}

func controlResultLines(result mount.ControlResult, before, p mountAndRider) []card.Text {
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
