package huntcards

import (
	"cmp"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/rules/bestiary"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/ranger"
	"spoor/rules/tracking"
)

// A Roll draws the card of one tracker's roll. The same code serves every edition.
type Roll struct {
	Edition *tracking.Edition
	Now     clock.Time
	hunt.Tracker
}

const noReadingLine = "This ranger cannot tell who made the tracks."

// WithWorking returns the card of a roll with every modifier listed. It is used for a one-off roll, and for the DM's
// view of a roll on a laid trail.
func (r Roll) WithWorking(facts tracking.Facts, rarityIsSecret bool) card.Card {
	e := r.Edition
	assessed := e.Assess(facts.Conditions, r.Stats)
	shown := r.blankCard(r.Name)
	if assessed.Possible() {
		capped := card.If(assessed.Sum > assessed.Target, card.F(" (%d, capped)", assessed.Sum))
		shown.Add(card.Facts(diceWords(r.Attempt.Attempt, assessed.Bonus), targetWords(e, assessed)+capped))
	}
	shown.Add(obstacleLines(assessed)...)
	if assessed.Possible() || assessed.Obstacles[0] == tracking.NoChance {
		shown.Add(modifierLines(e, assessed, facts.Conditions, r.Stats)...)
	}
	shown.Add(r.speedLine() + r.daysTravelWords(facts.Ground))
	if r.Holds() && e.Reads && r.Attempt.Reading == 0 {
		shown.Add(card.Either(rarityIsSecret, noReadingLine,
			card.F("No roll to tell who made them: %s.", levelToReadWords(facts.QuarryRarity()))))
	} else if r.Holds() {
		shown.Add(r.readingRollLine(), allFindingsText(r.Attempt.Attempt, r.Now))
	}
	shown.Add(r.foeBonusLine(facts.Kind.Class()))
	return shown
}

// Tracked returns the public card of a roll on a laid trail. ch and asked are the character and the stats that the
// player asked to roll with. If the player has tried this trail before, the earlier roll counts, and the card says
// so.
func (t Table) Tracked(v *hunt.View, report hunt.TrackReport, ch hunt.Character, asked tracking.Tracker) card.Card {
	e, r := t.Edition(), Roll{t.Edition(), t.Clock().Now, report.Tracker}
	shown, stat := r.blankCard(v.Name()), Stat(e, r.Stats)
	who := card.F("%s, %s%s", r.Name, stat, card.If(report.RolledBefore && r.Attempt.TableDice, " (table dice)"))
	shown.Add(card.Join(" by ", diceWords(r.Attempt.Attempt, 0), who), r.speedLine())
	switch {
	case r.Standing.Outcome == tracking.Impossible:
		shown.Add("It cannot be followed as things stand. `/track` again when they change.",
			card.If(!v.IsHeld(), "Unless another tracker can follow it, this is **over to the DM**."))
	case !r.Holds():
		shown.Add(card.If(report.RolledBefore, "That roll stands until the trail changes, or the party casts about."))
	case e.Reads:
		shown.Add(cmp.Or(r.readingRollLine(), noReadingLine))
	}
	shown.Add(allFindingsText(r.Attempt.Attempt, r.Now), r.foeBonusLine(r.Attempt.Class))
	if r.Attempt.Character != ch.ID {
		shown.Add(card.F("A player gets one roll on a trail, so this one stands for %s too.", ch.Name))
	} else if stat != Stat(e, asked) {
		shown.Add(card.F("This try keeps the %s that it was made with.", stat))
	}
	shown.Add(card.If(report.Rejoined, card.F("%s joins the party again.", ch.Name)), t.trailSpeedLine(v, report.Pace))
	if report.RolledBefore {
		shown.Footer = "One roll counts for the whole trail (an unofficial ruling)"
	}

	attempt := strconv.FormatInt(int64(v.TrackersNow()[report.Index].Attempt.ID), 10)
	var next card.Card
	t.addNextSteps(v, &next)
	shown.Append(next)
	if !v.IsHeld() && v.IsUnderWay() { // Someone else may do better.
		shown.Offer(card.ButtonFor("Track", "track", v.ID()))
	}
	return shown.With(card.ButtonFor("Peek", "trail peek", v.ID()).With("attempt", attempt))
}

func (r Roll) blankCard(subject string) card.Card {
	return card.New(outcomes[r.Standing.Outcome].tone, subject, Outcome(r.Tracker))
}

// speedLine returns a line that says how much following the tracks slows the tracker, and why.
func (r Roll) speedLine() card.Text {
	if !r.Holds() {
		return ""
	}
	rate := r.Standing.Rate
	move := r.Edition.Scale.Format(rate.Fraction.Of(r.Stats.Move))
	return card.Join(" ", card.F("Follows at **%s** speed (%s)", rate.Fraction, move),
		card.If(rate.Tracks != "", card.F("on %s tracks", rate.Tracks)), card.If(rate.PoorLight, "in poor light"))
}

// daysTravelWords returns the tracker's miles a day, as a suffix for speedLine. It returns "" indoors, or if the roll
// failed.
func (r Roll) daysTravelWords(ground tracking.Ground) card.Text {
	if !r.Holds() || ground.Indoors() {
		return ""
	}
	speed := hunt.LandSpeed(r.Edition, r.Stats.Move).Times(ground.SpeedFactor()).Times(r.Standing.Rate.Fraction)
	return ": " + milesADayWords(speed.In(r.Edition.Travel.March), ground)
}

// readingRollLine returns a line about the second roll, which identifies who made the tracks. It returns "" if that
// roll was not made.
func (r Roll) readingRollLine() card.Text {
	result := card.Either(r.Standing.Read, "a success", "nothing more is learned")
	return card.If(r.Attempt.Reading != 0, card.F("🎲 **%d** to tell who made them: %s", r.Attempt.Reading, result))
}

func (r Roll) foeBonusLine(class tracking.Class) card.Text {
	bonus := ranger.BonusAgainst(bestiary.Creature{GiantClass: class == tracking.GiantClass}, r.Stats.Level)
	return card.If(r.Edition.FoeBonus && bonus > 0,
		card.F("⚔️ A ranger does **+%d damage** to these giant-class foes", bonus))
}
