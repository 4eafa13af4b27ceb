package hunt

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// A book is an edition's figures for travel. They are written out again here, so that the model checks the
// figures that the editions declare.
type book struct {
	march, rest clock.Minutes
	saves       bool // A forced march calls for saving throws, and not for a d100.
	// These return the distance of a day's march, for a move in inches.
	onLand, inAir func(move int) Distance
}

var books = map[tracking.EditionName]book{
	"ua": {march: 720, rest: 360, onLand: twoMilesAnInch, inAir: twoMilesAnInch},
	"2e": {march: 600, rest: 360, onLand: twoMilesAnInch, inAir: twoMilesAnInch},
	"5e": {march: 480, rest: 480, saves: true, onLand: threePaces, inAir: mileAnHourForTenFeet},
}

func twoMilesAnInch(move int) Distance { return 2 * Mile * Distance(move) }

func feet(move int) float64 { return 2.5 * float64(move) }

func threePaces(move int) Distance {
	switch {
	case feet(move) >= 40:
		return 30 * Mile
	case feet(move) >= 25:
		return 24 * Mile
	case feet(move) >= 20:
		return 18 * Mile
	}
	return Distance(float64(18*Mile) * feet(move) / 20)
}

func mileAnHourForTenFeet(move int) Distance { return Distance(float64(8*Mile) * feet(move) / 10) }

// perMinute returns the least speed that covers a distance in some minutes.
func perMinute(d Distance, in clock.Minutes) Distance { return (d + Distance(in) - 1) / Distance(in) }

func share(d Distance, f tracking.Fraction) Distance {
	return d * Distance(f.Parts) / Distance(f.Whole)
}

var quartersOfFullSpeed = map[tracking.Ground]Distance{
	"soft": 4, "plain": 4, "forest": 3, "hills": 3, "swamp": 2, "mountain": 2, "water": 1,
}

func (b book) walking(move int, ground tracking.Ground) Distance {
	return perMinute(b.onLand(move), b.march) * quartersOfFullSpeed[ground] / 4
}

func (b book) flying(move int) Distance { return perMinute(b.inAir(move), b.march) }

// inHours reports whether a quarry or a hunter that keeps some hours is on the move in this minute.
func (m *model) inHours(t Travels) bool {
	setsOut := m.clock.Dawn
	if t == ByNight {
		setsOut = m.clock.Dusk
	}
	sinceSettingOut := clock.Minutes(int(m.clock.Now)+1440-int(setsOut)) % 1440
	return t == Always || t != Never && sinceSettingOut < m.book.march
}

// underfoot returns the party's ground, and the move that the DM has given it there, or 0.
func (m *model) underfoot(onTrail bool) (_ tracking.Ground, givenMove int) {
	if here, _ := m.quarry.around(m.mile); onTrail {
		return here.ground, cmp.Or(m.trailMove, m.givenMove)
	}
	return m.ground, m.givenMove
}

func (m *model) isAfloat(onTrail bool) bool {
	ground, givenMove := m.underfoot(onTrail)
	return ground == "water" && (givenMove != 0 || m.givenPace.Thousandths != 0)
}

// fullSpeeds returns how far the party goes in a minute, and how far its ranger does while staying on the ground.
// Neither hiding nor tracking has slowed them yet.
func (m *model) fullSpeeds(onTrail bool) (party, ranger Distance) {
	ground, givenMove := m.underfoot(onTrail)
	day, pace := m.book.march, Mile*Distance(m.givenPace.Thousandths)/1000
	if m.isAfloat(onTrail) {
		ground, day = "plain", clock.Minutes(1440+int(m.clock.Dusk)-int(m.clock.Dawn))%1440
	}
	switch {
	case givenMove != 0:
		party = m.book.walking(givenMove, ground)
	case m.givenPace.PerDay:
		party = perMinute(pace, day) * quartersOfFullSpeed[ground] / 4
	case pace != 0:
		party = perMinute(pace, 60) * quartersOfFullSpeed[ground] / 4
	default:
		ranger = m.book.walking(m.ranger.stats.Move, ground)
		companion := max(m.book.walking(m.move, ground), m.book.flying(m.fly))
		return min(max(ranger, m.book.flying(m.rangerFly)), companion), ranger
	}
	return party, party
}

func (m *model) hasDoneItsMarch(onTrail bool) bool {
	return m.marched >= m.book.march && !m.isAfloat(onTrail)
}

// tire counts a minute of marching, or else of rest.
func (m *model) tire(marching bool) {
	if !marching {
		if m.halted++; m.halted >= 1440 || m.halted >= m.book.rest && (m.book.saves || !m.exhausted) {
			m.marched, m.marchRoll, m.exhausted = 0, 0, false
		}
		return
	}
	m.marched, m.halted = m.marched+1, 0
	switch forced := m.marched - m.book.march; {
	case forced <= 0:
	case m.book.saves:
		if m.exhausted = m.marched == 1440; forced%60 == 0 {
			m.saves = append(m.saves, 10+int(forced/60))
		}
	default:
		m.marchRoll = cmp.Or(m.marchRoll, m.onDie)
		m.exhausted = 100*int(forced) >= int(m.book.march)*m.marchRoll
	}
}
