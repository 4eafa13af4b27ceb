package mounts

import (
	"cmp"
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/rules/mount"
	"spoor/store"
)

// sheetCard returns the card that shows a mount's kind, owner, condition and stats.
func sheetCard(c *engine.Context, p mountAndRider, title string) card.Card {
	owned := card.If(!isUnclaimed(c, p.Mount) || !p.Ridden(), card.F("owned by %s", p.Owner.Name))
	return card.New(card.Neutral, p.Name, title,
		card.Join(", ", card.Bold(p.Kind), owned, card.If(p.Tamed, "tamed"), card.If(p.Unbroken, "not yet broken in")),
		conditionLine(c, p), waitingBondLine(p), card.Facts(labelledHitPointWords(p.Health), card.F("%s HD", p.HitDice)),
		creatures.Speeds(c, p.Move, p.FlyingMove(), p.Flying),
		card.Join(" ", controlLine(c, p, p), earnedBonusesLine(p)), moraleLine(p.Morale, p),
	).With(mountButtons(c, p)...)
}

// earnedBonusesLine returns a sentence that lists the rider's bond and practice bonuses, or "" if none applies.
func earnedBonusesLine(p mountAndRider) card.Text {
	bonuses := card.Join(" and ",
		card.If(p.partnership.Bond != 0, card.Signed(p.partnership.Bond)+" for their bond"),
		card.If(p.partnership.Practice != 0, card.Signed(p.partnership.Practice)+" for practice"))
	return card.If(bonuses != "" && p.hasControlChance() && p.Obeys == mount.ByRoll, "That counts "+bonuses+".")
}

func waitingBondLine(p mountAndRider) card.Text {
	return card.If(p.WaitingBond != 0 && p.Ridden(),
		card.F("Its next rider gets a bond with it, worth %s to control.", card.Signed(p.WaitingBond)))
}

// outOfPlayWord returns "Away", "Sold", "Dead", "Down" or "Fled" in bold, or "" if the animal is fit and present.
func outOfPlayWord(m store.Mount) card.Text {
	absences := map[mount.Status]card.Text{mount.Away: "**Away**", mount.Sold: "**Sold**", mount.Dead: "**Dead**"}
	return cmp.Or(absences[m.Status], card.If(m.Down(), "**Down**"), card.If(m.Fled, "**Fled**"))
}

// conditionLine returns a sentence that says whether the animal can act, who rides it, and whether the rider has
// control.
func conditionLine(c *engine.Context, p mountAndRider) card.Text {
	switch {
	case isAbsent(p.Mount) || p.Down():
		return outOfPlayWord(p.Mount) + ", so it makes no rolls."
	case p.Fled:
		return "**Fled**. It is back once it " + card.If(p.hasControlChance(), "is controlled, ") +
			"rests or holds a morale check."
	case !p.Ridden():
		return "It takes no rider, so it rolls only for morale."
	case p.Obeys == mount.Never:
		return "It is mindless, and can never be controlled."
	case p.MissedClimb:
		return "The last climb missed. Nobody can roll for control until a climb succeeds or the fight ends."
	case isUnclaimed(c, p.Mount):
		return card.Either(p.rider.ID == 0, "No rider yet.", card.F("%s is trying it.", p.rider.Name)) +
			" It goes to the first who wins control."
	case p.rider.ID == 0:
		return "No rider. Its owner can press Control to ride it."
	case p.Obeys == mount.Always:
		return card.F("It obeys %s with no roll.", p.rider.Name)
	case p.Afoot:
		return card.F("%s is on foot.", p.rider.Name)
	case p.InControl:
		return card.F("%s has control.", p.rider.Name)
	}
	return card.F("%s must win control before it takes orders.", p.rider.Name)
}

// controlLine returns the line that shows the rider's chance to control the mount. If the chance was different in
// before, the line shows both figures. It is empty if the mount takes no control rolls.
func controlLine(c *engine.Context, before, p mountAndRider) card.Text {
	if !p.hasControlChance() || p.Obeys == mount.Always {
		return ""
	}
	now := p.Chance(p.ride(c))
	was := now
	if before.hasControlChance() {
		was = before.Chance(before.ride(c))
	}
	return card.F("%s: it obeys %s on %d or less on d100%s.", controlPercentWords(was.Percent, now.Percent), p.rider.Name,
		now.Percent, card.If(now.ThrownPercent() > 0, card.F(", and throws them on %d or more", now.ThrownFrom())))
}

func controlPercentWords(was, now int) card.Text {
	return card.F("**Control %s**", card.Change("%d%%", was, now))
}

// moraleLine returns the line that shows the animal's morale and its odds of passing a morale check. was is the
// earlier morale, which the line also shows if it differs.
func moraleLine(was int, p mountAndRider) card.Text {
	return card.F("**Morale %s**: in a fright it stands its ground on %d or more on 2d6, which is %s of the time.",
		card.Change("%d", was, p.Morale), p.Morale, card.Percent(p.HoldOdds()))
}

// hitPointWords returns the hit points left and the maximum, such as "9/14". If the maximum is unknown, it returns the
// damage taken, such as "5 lost", or "" for an unhurt animal.
func hitPointWords(h mount.Health) string {
	switch {
	case h.HitPoints > 0:
		return fmt.Sprintf("%d/%d", h.Left(), h.HitPoints)
	case h.Wounds > 0:
		return fmt.Sprintf("%d lost", h.Wounds)
	}
	return ""
}

func labelledHitPointWords(h mount.Health) card.Text {
	if h.HitPoints == 0 {
		return card.If(h.Wounds > 0, card.F("Wounds %d", h.Wounds))
	}
	return card.F("HP %s", hitPointWords(h))
}

// controlModifierLines lists the modifiers that add up to a chance of control, one on each line.
func controlModifierLines(chance mount.Chance, p mountAndRider, level int) (lines []card.Text) {
	words := map[mount.Factor]card.Text{
		mount.Base:       "to start with",
		mount.ByHorse:    "for a horse",
		mount.ByHitDice:  card.F("for %s hit dice against a level %d rider", p.HitDice, level),
		mount.ByExotic:   "for an exotic mount (house rule)",
		mount.ByUnbroken: "not yet broken in (house rule)",
		mount.ByTemper:   "for its temper",
		mount.ByMoment:   "modifier for this roll",
		mount.ByBond:     "for its bond with the rider",
		mount.ByPractice: "for practice together",
	}
	sum := 0
	for _, m := range chance.Working {
		switch m.Factor {
		case mount.ByFloor:
			lines = append(lines, card.F("Anything under %d counts as %[1]d (house rule)", sum+m.Amount))
		case mount.ByCap:
			lines = append(lines, card.F("%d counts as %d", sum, sum+m.Amount))
		default:
			lines = append(lines, card.Step(m.Amount, words[m.Factor]))
		}
		sum += m.Amount
	}
	return lines
}

func needsRest(m store.Mount) bool { return isPresent(m) && (m.Fled || m.InFight()) }

// restAllButton runs /mount rest for all the animals of the user who presses it.
var restAllButton = card.ButtonTo("Rest all", "mount rest")

// mountButtons returns a button for each action that the animal can take now. Each button carries the mount's stamp, a
// version number that every roll changes, so a double click rolls only once.
func mountButtons(c *engine.Context, p mountAndRider) (offered []card.Button) {
	offer := func(label, path string, options ...string) {
		button := card.ButtonFor(label, path, p.ID)
		button.Route.Stamp = int64(p.Stamp)
		if len(options) > 0 {
			button = button.With(options[0], options[1])
		}
		button.ForDM = isUnclaimed(c, p.Mount) && path != "mount climb" && path != "mount control"
		if len(offered) == 0 {
			button.Style = card.Primary
		}
		offered = append(offered, button)
	}
	switch {
	case p.Status == mount.Away:
		offer("Bring back", "mount edit", status.Spec().Name, string(present))
		return offered
	case isAbsent(p.Mount):
		return nil
	case p.Down():
		offer("Heal 1", "mount rest", heal.Spec().Name, "1")
		offer("Dead", "mount edit", status.Spec().Name, string(mount.Dead))
		offered[0].Style = card.Secondary // Neither button is highlighted, since neither is the usual choice.
		return offered
	}
	if p.Ridden() && p.Obeys != mount.Never && (p.Afoot || p.MissedClimb || !p.Tamed && p.Rolls == 0) {
		offer("Climb", "mount climb")
	}
	switch {
	case !p.Ridden() || p.Obeys == mount.Never || p.MissedClimb:
	case p.Afoot || !p.OwnerSettled:
		offer("Control", "mount control")
	case p.Obeys == mount.ByRoll && p.InControl && p.Rider != 0:
		offer("Order", "mount control", order.Spec().Name, spokenOrder)
	case p.Obeys == mount.ByRoll || p.Rider == 0 || p.Fled:
		offer("Control", "mount control")
	}
	offer("Morale", "mount morale")
	if needsRest(p.Mount) {
		offer("Rest", "mount rest")
	}
	// On an unclaimed animal only a DM may press Morale and Rest, and a card has at most two such buttons.
	hasTwoForDM := needsRest(p.Mount) && isUnclaimed(c, p.Mount)
	if !p.Tamed && p.Obeys != mount.Never && !hasTwoForDM {
		offer("Befriend", "mount befriend")
	}
	return offered
}
