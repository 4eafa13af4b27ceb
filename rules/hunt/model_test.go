package hunt

import (
	"cmp"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"spoor/internal/seeded"
	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// A model is the rules played the plain way: one minute at a time, with a diary of where each band has been.
// It shares nothing with the rules but their types, the country's table and the tracking roll.
type model struct {
	clock   clock.Clock
	edition *tracking.Edition
	rained  []bool // in each minute so far

	quarry     diary
	quarryMove int
	travels    Travels
	lair       Distance
	mile       Distance // the party's, on the quarry's trail

	party            diary
	ranger           trackerRoll
	move             int
	hiding           bool
	ground           tracking.Ground
	toGo             Distance
	marched, halted  clock.Minutes
	marchRoll, onDie int
	exhausted        bool

	hunter         Hunter
	rolls          []int
	hunterAt       Distance
	cast           clock.Minutes
	caught, gaveUp bool
}

// A diary has a band's mile at the end of each minute, the last being now, and the ground from each mile on.
type diary struct {
	miles   []Distance
	patches []patch
}

type patch struct {
	from   Distance
	ground tracking.Ground
	hidden bool
}

func (d diary) now() Distance { return d.miles[len(d.miles)-1] }

// around gives the patch at a mile, and where the next begins, or else where the band is.
func (d diary) around(mile Distance) (here patch, next Distance) {
	for _, p := range d.patches {
		if p.from > mile {
			return here, p.from
		}
		here = p
	}
	return here, 1 << 50
}

func (m *model) conditions(d diary, mile Distance) tracking.Conditions {
	here, _ := d.around(mile)
	c := tracking.Conditions{Hidden: here.hidden, Light: SkyLight(m.clock)}
	c.Ground = here.ground
	for back := 1; back < len(d.miles) && d.miles[len(d.miles)-1-back] >= mile; back++ {
		if c.Age++; back <= len(m.rained) && m.rained[len(m.rained)-back] {
			c.Rain++
		}
	}
	return c
}

func perMinute(move int, shares ...tracking.Fraction) Distance {
	d := Mile * Distance(move) / 360
	for _, s := range shares {
		d = d * Distance(s.Parts) / Distance(s.Whole)
	}
	return d
}

func inHours(t Travels, c clock.Clock) bool {
	return t == Always || t == ByDay && c.IsDay() || t == ByNight && !c.IsDay()
}

func (m *model) moveQuarry() {
	at := m.quarry.now()
	if here, _ := m.quarry.around(at); inHours(m.travels, m.clock) {
		at = min(at+perMinute(m.quarryMove, here.ground.SpeedFactor()), cmp.Or(m.lair, 1<<50))
	}
	m.quarry.miles = append(m.quarry.miles, at)
}

func (m *model) partySpeed(onTrail bool, order Order) Distance {
	own := perMinute(m.move)
	if m.hiding {
		own /= 2
	}
	ground := m.ground
	if onTrail {
		c := m.conditions(m.quarry, m.mile)
		if ground = c.Ground; order.Torches && c.Light == tracking.Darkness {
			c.Light = tracking.PoorLight
		}
		assessed := m.edition.Assess(c, m.ranger.stats)
		if !assessed.Holds(m.ranger.face) {
			return 0
		}
		own = min(own, perMinute(m.ranger.stats.Move, assessed.Rate.Fraction))
	}
	return own * Distance(ground.SpeedFactor().Parts) / Distance(ground.SpeedFactor().Whole)
}

// hunterSpeed is asked at the start of each minute, and counts the minutes of casting about.
func (m *model) hunterSpeed() Distance {
	if m.caught || m.gaveUp || !inHours(m.hunter.Travels, m.clock) {
		return 0
	}
	c := m.conditions(m.party, m.hunterAt)
	c.Count = 2 // the ranger and their companion
	if m.hunter.ByScent() && (c.Hidden || c.Ground == tracking.Trackless || c.Rain >= clock.Hour) {
		return perMinute(m.hunter.Stats.Move, tracking.Quarter, c.Ground.SpeedFactor())
	} else if m.hunter.ByScent() {
		return perMinute(m.hunter.Stats.Move, c.Ground.SpeedFactor())
	}
	if assessed := m.edition.Assess(c, m.hunter.Stats); assessed.Holds(m.rolls[0]) {
		m.cast = 0
		return perMinute(m.hunter.Stats.Move, assessed.Rate.Fraction, c.Ground.SpeedFactor())
	}
	if c.Light != tracking.Darkness {
		if m.cast++; m.cast == 60 {
			m.cast, m.rolls = 0, m.rolls[1:]
			m.gaveUp = len(m.rolls) == 0
		}
	}
	return 0
}

// minute plays one, with the party going at a speed. It reports whether the party met a leg, or the hunter the party.
func (m *model) minute(speed Distance, onTrail bool) (atLeg, hunted bool) {
	hunterSpeed := m.hunterSpeed()
	m.moveQuarry()
	if speed > 0 && onTrail {
		here, leg := m.quarry.around(m.mile)
		speed = min(m.mile+speed, leg, m.quarry.now()) - m.mile
		m.mile, m.ground, atLeg = m.mile+speed, here.ground, m.mile+speed == leg
	} else if m.toGo > 0 {
		speed = min(speed, m.toGo)
		m.toGo -= speed
	}
	if last, _ := m.party.around(m.party.now()); speed > 0 && (last.ground != m.ground || last.hidden != m.hiding) {
		m.party.patches = append(m.party.patches, patch{m.party.now(), m.ground, m.hiding})
	}
	m.party.miles = append(m.party.miles, m.party.now()+speed)
	if _, leg := m.party.around(m.hunterAt); hunterSpeed > 0 {
		m.hunterAt = min(m.hunterAt+hunterSpeed, leg, m.party.now())
		m.caught, hunted = m.hunterAt == m.party.now(), m.hunterAt == m.party.now()
	}
	m.rained, m.clock = append(m.rained, m.clock.Raining()), m.clock.After(1)
	m.tire(speed > 0)
	return atLeg, hunted
}

func (m *model) tire(travelled bool) {
	if travelled {
		if m.marched, m.halted = m.marched+1, 0; m.marched > 720 {
			m.marchRoll = cmp.Or(m.marchRoll, m.onDie)
			m.exhausted = 100*int(m.marched-720) >= 720*m.marchRoll
		}
	} else if m.halted++; m.halted >= 360 && !m.exhausted || m.halted >= 1440 {
		m.marched, m.marchRoll, m.exhausted = 0, 0, false
	}
}

func (m *model) wait(length clock.Minutes) {
	for hunted := false; length > 0 && !hunted; length-- {
		_, hunted = m.minute(0, false)
	}
}

func (m *model) walk(onTrail bool, order Order) Ending {
	length, open := order.For, order.For == 0 && m.marched < 720
	if length == 0 && !open {
		length = 120
	}
	for played := clock.Minutes(1); ; played++ {
		wasDay, hadGoal := m.clock.IsDay(), m.toGo > 0
		atLeg, hunted := m.minute(m.partySpeed(onTrail, order), onTrail)
		halted, turned := m.partySpeed(onTrail, order) == 0, wasDay != m.clock.IsDay()
		switch {
		case onTrail && m.mile == m.quarry.now():
			return CaughtUp
		case !onTrail && hadGoal && m.toGo == 0:
			return Arrived
		case m.exhausted:
			return Exhausted
		case turned && wasDay && (open || halted):
			return Nightfall
		case halted:
			return Lost
		case !atLeg && !hunted && played != length && (!open || !turned && m.marched < 720):
		case onTrail:
			return OnTheTrail
		default:
			return OnTheMove
		}
	}
}

var (
	anyHours   = rapid.SampledFrom([]Travels{ByDay, ByDay, ByNight, Always})
	anyCountry = rapid.SampledFrom([]tracking.Ground{"soft", "plain", "forest", "hills", "swamp", "mountain"})
	anyShower  = rapid.SampledFrom([]clock.Minutes{0, 0, 0, 0, 45, 3 * clock.Hour})
)

// anyGame sets up the same hunted hunt for the rules and for the model.
func anyGame(t *rapid.T) (*testGame, *model) {
	m := &model{
		edition: rapid.SampledFrom(tracking.Editions()).Draw(t, "edition"), ground: anyCountry.Draw(t, "ground"),
		quarryMove: between(t, 3, 15, "quarry"), travels: anyHours.Draw(t, "travels"), move: between(t, 5, 24, "move"),
		clock: anyClock(t), ranger: trackerRoll{skilled, between(t, 1, 12, "roll")},
	}
	m.ranger.stats.Move = m.move + between(t, 0, 12, "ranger's lead")
	g := newTestGame(quarryOn(m.ground, m.quarryMove, clock.Minutes(between(t, 60, 2000, "age"))))
	g.state.Clock, g.state.Edition, g.state.Party.Ground = m.clock, m.edition, m.ground
	g.with(walker(1, m.ranger.stats.Move), walker(2, m.move))
	m.quarry = diary{[]Distance{0}, []patch{{ground: m.ground}}}
	for mile := Distance(0); m.lair == 0 && between(t, 0, 3, "more legs") > 0; {
		mile += anyDistance(t, 1, 15*Mile)
		leg := Leg{Mile: mile, Lair: between(t, 0, 5, "lair") == 5, Ground: anyCountry.Draw(t, "leg")}
		g.leg(leg)
		if m.quarry.patches = append(m.quarry.patches, patch{from: mile, ground: leg.Ground}); leg.Lair {
			m.lair = mile
		}
	}
	g.update(func(d *Description) { d.Travels = m.travels })
	for m.clock.Now -= clock.Time(g.laid.Age); m.clock.Now < g.now(); m.clock.Now++ {
		m.moveQuarry()
	}

	m.hunter = Hunter{Name: "wolves", Travels: anyHours.Draw(t, "hunts")}
	if rapid.Bool().Draw(t, "tracks") {
		m.hunter.Stats = tracking.Tracker{Level: 1, Wisdom: 10, Survival: tracking.Skill{Bonus: 3, Known: true}}
		m.rolls = rapid.SliceOfN(rapid.IntRange(1, 20), 3, 3).Draw(t, "rolls")
	}
	m.hunter.Stats.Move = between(t, 3, 18, "hunter")
	m.party = diary{[]Distance{0}, []patch{{ground: m.ground}}}
	for range between(t, 1, 900, "minutes behind") {
		m.party.miles = append(m.party.miles, m.party.now()+perMinute(m.move, m.ground.SpeedFactor()))
	}
	g.huntedBy(HunterOrder{Name: "wolves", Stats: m.hunter.Stats, Travels: m.hunter.Travels}, m.party.now(), m.rolls...)
	return g.rolled(skilled, m.ranger.face), m
}

// playAny makes one move in both, and returns their endings.
func playAny(t *rapid.T, g *testGame, m *model) (got, want Ending) {
	order := Order{Torches: rapid.Bool().Draw(t, "torches")}
	if rapid.Bool().Draw(t, "timed") {
		order.For = clock.Minutes(between(t, 1, 1000, "for"))
	}
	m.onDie = between(t, 1, 100, "march")
	party, onTrail := &g.state.Party, false
	switch between(t, 0, 7, "move") {
	case 0:
		m.wait(order.For + 1)
		return g.pass(order.For + 1).Ending, ""
	case 1:
		m.hiding, m.clock.RainFor = rapid.Bool().Draw(t, "hide"), anyShower.Draw(t, "rain")
		party.Hiding, g.state.Clock.RainFor = m.hiding, m.clock.RainFor
		return "", ""
	case 2:
		m.ground, m.toGo = anyCountry.Draw(t, "ground"), anyDistance(t, 0, 20*Mile)
		party.Ground, party.ToGo = m.ground, m.toGo
	case 3:
	default:
		onTrail = true
	}
	if onTrail && m.mile == m.quarry.now() {
		return "", ""
	}
	var report Report
	var err error
	if onTrail {
		report, err = g.Follow(g.laid.ID, order, faces(m.onDie))
	} else {
		report, err = g.Travel(order, faces(m.onDie))
	}
	if refused := m.exhausted || m.partySpeed(onTrail, order) == 0; refused != (err != nil) {
		t.Fatalf("the model refuses: %t, and the rules: %v", refused, err)
	} else if refused {
		return "", ""
	}
	return report.Ending, m.walk(onTrail, order)
}

func TestTheRulesAgreeWithAPlainModelOfEveryMinute(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		g, m := anyGame(t)
		for range 12 {
			gotEnding, wantEnding := playAny(t, g, m)
			trail, tracks, party := g.laid, g.state.Tracks, g.state.Party
			here, behind := m.conditions(m.quarry, m.mile), m.conditions(m.party, m.hunterAt)
			const format = "%q %s | %d of %d, %s %s | hunter %d of %d, %s %s %t %t | to go %d, marched %d on %d"
			got := fmt.Sprintf(format, gotEnding, g.now(), trail.Mile, trail.QuarryMile, trail.Age, trail.Rain,
				tracks.Mile, tracks.QuarryMile, tracks.Age, tracks.Rain, tracks.Hunter.HasCaughtUp(), tracks.Hunter.HasGivenUp(),
				party.ToGo, party.March.Marched, inside(party.March.Roll))
			want := fmt.Sprintf(format, wantEnding, m.clock.Now, m.mile, m.quarry.now(), here.Age, here.Rain,
				m.hunterAt, m.party.now(), behind.Age, behind.Rain, m.caught, m.gaveUp, m.toGo, m.marched, m.marchRoll)
			if got != want || !party.March.IsValid() {
				t.Fatalf("got  %s\nwant %s", got, want)
			}
		}
	})
}

// The party presses the first choice by day, and otherwise camps.
func TestTheForecastIsWhatPlayThenDoes(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		g, m := anyGame(t)
		for range between(t, 0, 3, "moves first") {
			playAny(t, g, m)
		}
		subject, on := g.laid, g.viewOf(g.laid)
		if rapid.Bool().Draw(t, "flight") {
			subject, on, g.state.Trails = g.state.Tracks, nil, nil
		} else {
			g.state.Tracks = nil
		}
		forecast := g.dmView(subject).Forecast()
		if subject.Lead() == 0 || on == nil && subject.Hunter.HasCaughtUp() {
			return
		}
		var report Report
		for g.now() < forecast.Time {
			if report.Ending == Arrived || subject.InReach() {
				t.Fatalf("it ended at %s, but the forecast was %+v", g.now(), forecast)
			}
			switch {
			case g.PartyView().Choices(on)[0] != Onward || !g.state.Clock.IsDay():
				report = g.camp()
			case on == nil:
				report = g.travel(Order{})
			default:
				report, _ = g.Follow(subject.ID, Order{}, faces())
			}
		}
		came := map[Ending]bool{
			CaughtUp: subject.InReach(), Arrived: report.Ending == Arrived,
			Lost: on == nil && subject.Hunter.HasGivenUp() || on != nil && on.CheckCanFollow(Order{}) != nil,
		}
		if forecast.Ending != "" && (g.now() != forecast.Time || subject.Lead() != forecast.Lead || !came[forecast.Ending]) {
			t.Fatalf("at %s the lead is %s, but the forecast was %+v", g.now(), subject.Lead(), forecast)
		}
	})
}
