package mounts

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/mount"
)

func (p pair) ride(c *engine.Call) mount.Ride {
	return mount.Ride{Partnership: p.partnership.Partnership, Level: p.rider.Level, House: c.Campaign.House}
}

// rolledFor reports whether there is a chance of control to show.
func (p pair) rolledFor() bool { return p.Ridden() && p.rider.ID != 0 && p.Obeys != mount.Never }

func sheet(c *engine.Call, p pair, title string) card.Card { return sheetSince(c, p, p, title) }

func sheetSince(c *engine.Call, before, p pair, title string) card.Card {
	shown := card.New(card.Neutral, p.Name, title, figuresSince(c, before, p),
		card.Facts(card.Plain(p.Kind), card.F("%s HD", p.HitDice), card.If(p.Flying, "flies"), card.If(p.Tamed, "tamed"),
			card.If(p.Unbroken, "unbroken"), card.F("owned by %s", p.Owner.Name)),
		saddle(p))
	var odds []card.Text
	if p.rolledFor() && p.Obeys == mount.ByRoll {
		chance := p.Chance(p.ride(c))
		shown.Add(working(chance, p, p.rider.Level)...)
		odds = append(odds, card.F("win control %s", card.Percent(float64(chance.Percent)/100)),
			card.F("be thrown %s", card.Percent(float64(chance.ThrownPercent())/100)))
	}
	shown.Add("Odds: " + card.Facts(append(odds, card.F("hold morale %s", card.Percent(p.HoldOdds())))...))
	shown.Offer(buttons(p)...)
	return shown
}

func saddle(p pair) card.Text {
	switch {
	case !p.Ridden():
		return "It is not ridden, so it has only morale."
	case p.Obeys == mount.Never:
		return "It is mindless, and can never be controlled."
	case p.rider.ID == 0:
		return "No rider yet. Control takes the saddle."
	case p.Obeys == mount.Always:
		return card.F("It obeys %s with no roll.", p.rider.Name)
	}
	return card.F("%s %s.", p.rider.Name, cmp.Or(card.If(p.Afoot, "is afoot"), card.If(p.InControl, "has control"), "must win control"))
}

func figuresSince(c *engine.Call, before, p pair) card.Text {
	if !p.rolledFor() {
		return moraleFigure(before.Morale, p.Morale)
	}
	now := p.Chance(p.ride(c)).Percent
	was := now
	if before.rolledFor() {
		was = before.Chance(before.ride(c)).Percent
	}
	return figures(was, now, before.Morale, p.Morale)
}

func figures(controlWas, control, moraleWas, morale int) card.Text {
	return card.Facts(card.F("**Control %s**", card.Change("%d%%", controlWas, control)), moraleFigure(moraleWas, morale))
}

func moraleFigure(was, now int) card.Text {
	return card.F("**Morale %s**", card.Change("%d", was, now))
}

func thrownFrom(chance mount.Chance) card.Text {
	return card.If(chance.ThrownPercent() > 0, card.F(" (thrown on %d+)", chance.ThrownFrom()))
}

func working(chance mount.Chance, p pair, level int) []card.Text {
	words := map[mount.Factor]card.Text{
		mount.Base:       card.F("base: %s, level %d", p.rider.Name, level),
		mount.ByHorse:    "a horse",
		mount.ByHitDice:  card.F("hit dice, %s", p.HitDice),
		mount.ByExotic:   "exotic (house)",
		mount.ByUnbroken: "unbroken (house)",
		mount.ByTemper:   "this beast's modifier",
		mount.ByMoment:   "modifier for this roll",
		mount.ByFloor:    "up to the least chance, 5 (house)",
		mount.ByBond:     "bond",
		mount.ByPractice: "practice",
		mount.ByCap:      "down to the most, 100",
	}
	lines := make([]card.Text, len(chance.Working))
	for i, m := range chance.Working {
		lines[i] = card.Step(m.Amount, words[m.Factor])
	}
	return lines
}

// buttons name the mount's stamp, which every roll renews, so a double click rolls once.
func buttons(p pair) (offered []card.Button) {
	if p.Ridden() && p.Obeys == mount.ByRoll {
		next := engine.Next("Control", "mount control", p.ID)
		if p.InControl && p.Rider != 0 {
			next.Label, next.Route = "Order", next.Route.With(order.Spec().Name, spokenOrder)
		}
		offered = append(offered, next)
	}
	if p.Afoot && p.rider.Dex > 0 {
		offered = append(offered, engine.Button("Climb", "mount climb", p.ID))
	}
	offered = append(offered, engine.Button("Morale", "mount morale", p.ID))
	if !p.Tamed && p.Obeys != mount.Never {
		offered = append(offered, engine.Button("Befriend", "mount befriend", p.ID))
	}
	for i := range offered {
		offered[i].Route.Stamp = int64(p.Stamp)
	}
	return offered
}
