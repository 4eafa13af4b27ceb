package party

import (
	"cmp"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"spoor/internal/seeded"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

// A model is the rules played the plain way: one minute at a time, with a diary of where each band has been.
// It shares nothing with the packages hunt and party but their types, the country's table and the tracking roll.
type model struct {
	clock   clock.Clock
	edition *tracking.Edition
	rained  []bool // in each minute so far

	quarry     diary
	quarryMove int
	travels    hunt.Travels
	lair       hunt.Distance
	mile       hunt.Distance // the party's, on the quarry's trail

	party            diary
	ranger           hunt.Follower
	move             int
	hiding           bool
	ground           tracking.Terrain
	toGo             hunt.Distance
	marched, halted  clock.Minutes
	marchRoll, onDie int
	exhausted        bool

	hunter         hunt.Hunter
	rolls          []int
	hunterAt       hunt.Distance
	cast           clock.Minutes
	caught, gaveUp bool
}

// A diary has a band's mile at the end of each minute, the last being now, and the ground from each mile on.
type diary struct {
	miles   []hunt.Distance
	grounds []patch
}

type patch struct {
	from    hunt.Distance
	terrain tracking.Terrain
	hidden  bool
}

func (d diary) now() hunt.Distance { return d.miles[len(d.miles)-1] }

// around gives the patch at a mile, and where the next begins, or else where the band is.
func (d diary) around(mile hunt.Distance) (here patch, next hunt.Distance) {
	for _, p := range d.grounds {
		if p.from > mile {
			return here, p.from
		}
		here = p
	}
	return here, 1 << 50
}

func (m *model) conditions(d diary, mile hunt.Distance) tracking.Conditions {
	here, _ := d.around(mile)
	c := tracking.Conditions{Hidden: here.hidden, Light: hunt.SkyLight(m.clock)}
	c.Ground, c.Country = here.terrain.Split()
	for back := 1; back < len(d.miles) && d.miles[len(d.miles)-1-back] >= mile; back++ {
		if c.Age += tracking.Minute; back <= len(m.rained) && m.rained[len(m.rained)-back] {
			c.Rain += tracking.Minute
		}
	}
	return c
}

func perMinute(move int, shares ...tracking.Share) hunt.Distance {
	d := hunt.Mile * hunt.Distance(move) / 360
	for _, s := range shares {
		d = d * hunt.Distance(s.Parts) / hunt.Distance(s.Whole)
	}
	return d
}

func inHours(t hunt.Travels, c clock.Clock) bool {
	return t == hunt.Always || t == hunt.ByDay && c.IsDay() || t == hunt.ByNight && !c.IsDay()
}

func (m *model) moveQuarry() {
	at := m.quarry.now()
	if here, _ := m.quarry.around(at); inHours(m.travels, m.clock) {
		at = min(at+perMinute(m.quarryMove, here.terrain.Going()), cmp.Or(m.lair, 1<<50))
	}
	m.quarry.miles = append(m.quarry.miles, at)
}

func (m *model) partySpeed(onTrail bool, order Order) hunt.Distance {
	own := perMinute(m.move)
	if m.hiding {
		own /= 2
	}
	terrain := m.ground
	if onTrail {
		c := m.conditions(m.quarry, m.mile)
		if terrain = c.Terrain(); order.Torches && c.Light == tracking.Darkness {
			c.Light = tracking.PoorLight
		}
		assessed := m.edition.Assess(c, m.ranger.Tracker)
		if !assessed.Holds(m.ranger.Roll) {
			return 0
		}
		own = min(own, perMinute(m.ranger.Move, assessed.Share))
	}
	return own * hunt.Distance(terrain.Going().Parts) / hunt.Distance(terrain.Going().Whole)
}

// hunterSpeed is asked at the start of each minute, and counts the minutes of casting about.
func (m *model) hunterSpeed() hunt.Distance {
	if m.caught || m.gaveUp || !inHours(m.hunter.Travels, m.clock) {
		return 0
	}
	c := m.conditions(m.party, m.hunterAt)
	if m.hunter.ByScent() && (c.Hidden || c.Ground == tracking.Trackless || c.Rain >= tracking.Hour) {
		return perMinute(m.hunter.Move, tracking.Share{Parts: 1, Whole: 4}, c.Country.Going())
	} else if m.hunter.ByScent() {
		return perMinute(m.hunter.Move, c.Country.Going())
	}
	if assessed := m.edition.Assess(c, m.hunter.Tracker); assessed.Holds(m.rolls[0]) {
		m.cast = 0
		return perMinute(m.hunter.Move, assessed.Share, c.Country.Going())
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
func (m *model) minute(speed hunt.Distance, onTrail bool) (atLeg, hunted bool) {
	hunterSpeed := m.hunterSpeed()
	m.moveQuarry()
	if speed > 0 && onTrail {
		here, leg := m.quarry.around(m.mile)
		speed = min(m.mile+speed, leg, m.quarry.now()) - m.mile
		m.mile, m.ground, atLeg = m.mile+speed, here.terrain, m.mile+speed == leg
	} else if m.toGo > 0 {
		speed = min(speed, m.toGo)
		m.toGo -= speed
	}
	if last, _ := m.party.around(m.party.now()); speed > 0 && (last.terrain != m.ground || last.hidden != m.hiding) {
		m.party.grounds = append(m.party.grounds, patch{m.party.now(), m.ground, m.hiding})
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

func (m *model) walk(onTrail bool, order Order) hunt.Ending {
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
			return hunt.CaughtUp
		case !onTrail && hadGoal && m.toGo == 0:
			return hunt.Arrived
		case m.exhausted:
			return hunt.Exhausted
		case turned && wasDay && (open || halted):
			return hunt.Nightfall
		case halted:
			return hunt.Lost
		case !atLeg && !hunted && played != length && (!open || !turned && m.marched < 720):
		case onTrail:
			return hunt.OnTheTrail
		default:
			return hunt.OnTheMove
		}
	}
}

var (
	anyTravels = rapid.SampledFrom([]hunt.Travels{hunt.ByDay, hunt.ByDay, hunt.ByNight, hunt.Always})
	anyTerrain = rapid.SampledFrom([]tracking.Terrain{"soft", "plain", "forest", "hills", "swamp", "mountain"})
	anyRain    = rapid.SampledFrom([]clock.Minutes{0, 0, 0, 0, 45, 3 * clock.Hour})
)

func between(t *rapid.T, least, most int, what string) int {
	return rapid.IntRange(least, most).Draw(t, what)
}

// anyGame sets up the same hunted hunt for the rules and for the model.
func anyGame(t *rapid.T) (*game, *model) {
	m := &model{
		edition: rapid.SampledFrom(tracking.Editions()).Draw(t, "edition"), ground: anyTerrain.Draw(t, "ground"),
		quarryMove: between(t, 3, 15, "quarry"), travels: anyTravels.Draw(t, "travels"), move: between(t, 5, 24, "move"),
		clock: clock.Clock{
			Now:  clock.Time(between(t, 2*1440, 3*1440, "now")),
			Dawn: units.TimeOfDay(between(t, 180, 600, "dawn")), Dusk: units.TimeOfDay(between(t, 900, 1500, "dusk") % 1440),
			Moonlit: rapid.Bool().Draw(t, "moonlit"),
		},
	}
	figures := tracking.Tracker{Level: 9, Wisdom: 16, Survival: tracking.Skill{Bonus: 12, Known: true}}
	m.ranger = hunt.Follower{Tracker: figures, Roll: between(t, 1, 12, "roll")}
	m.ranger.Move = m.move + between(t, 0, 12, "ranger's lead")
	g := newGame(m.quarryMove, m.ground, clock.Minutes(between(t, 60, 2000, "age")), m.ranger, Member{ID: 1, Move: m.move})
	g.World, g.Terrain, g.truth().Travels = hunt.World{Clock: m.clock, Edition: m.edition}, m.ground, m.travels
	m.quarry = diary{[]hunt.Distance{0}, []patch{{terrain: m.ground}}}
	for mile := hunt.Distance(0); m.lair == 0 && between(t, 0, 3, "more legs") > 0; {
		mile += hunt.Thousandths(between(t, 1, 15_000, "mile"))
		leg := hunt.Leg{Mile: mile, Lair: between(t, 0, 5, "lair") == 5}
		leg.Ground, leg.Country = anyTerrain.Draw(t, "leg").Split()
		g.leg(leg)
		if m.quarry.grounds = append(m.quarry.grounds, patch{from: mile, terrain: leg.Terrain()}); leg.Lair {
			m.lair = mile
		}
	}
	g.truth().Amend(hunt.Amendment{}, g.Clock)
	for m.clock.Now -= clock.Time(hunt.MinutesOf(g.truth().Age)); m.clock.Now < g.Clock.Now; m.clock.Now++ {
		m.moveQuarry()
	}

	m.hunter = hunt.Hunter{Name: "wolves", Travels: anyTravels.Draw(t, "hunts")}
	if rapid.Bool().Draw(t, "tracks") {
		m.hunter.Tracker, m.rolls = figures, rapid.SliceOfN(rapid.IntRange(1, 20), 3, 3).Draw(t, "rolls")
		m.hunter.Level, m.hunter.Wisdom, m.hunter.Survival.Bonus = 1, 10, 3
	}
	m.hunter.Move = between(t, 3, 18, "hunter")
	m.party = diary{[]hunt.Distance{0}, []patch{{terrain: m.ground}}}
	for range between(t, 1, 900, "minutes behind") {
		m.party.miles = append(m.party.miles, m.party.now()+perMinute(m.move, m.ground.Going()))
	}
	g.huntedBy(m.hunter, m.party.now(), m.rolls...)
	return g, m
}

// playAny makes one move in both, and gives their endings.
func playAny(t *rapid.T, g *game, m *model) (got, want hunt.Ending) {
	order := Order{Torches: rapid.Bool().Draw(t, "torches")}
	if rapid.Bool().Draw(t, "timed") {
		order.For = clock.Minutes(between(t, 1, 1000, "for"))
	}
	m.onDie = between(t, 1, 100, "march")
	var on *Trail
	switch between(t, 0, 7, "move") {
	case 0:
		m.wait(order.For + 1)
		return g.Wait(order.For + 1).Ending, ""
	case 1:
		m.hiding, m.clock.RainFor = rapid.Bool().Draw(t, "hide"), anyRain.Draw(t, "rain")
		g.Hiding, g.Clock.RainFor = m.hiding, m.clock.RainFor
		return "", ""
	case 2:
		m.ground, m.toGo = anyTerrain.Draw(t, "ground"), hunt.Thousandths(between(t, 0, 20_000, "to go"))
		g.Terrain, g.ToGo = m.ground, m.toGo
	case 3:
	default:
		on = g.trail
	}
	if on != nil && m.mile == m.quarry.now() {
		return "", ""
	}
	step, err := g.Go(on, order, faces(m.onDie))
	if refused := m.exhausted || m.partySpeed(on != nil, order) == 0; refused != (err != nil) {
		t.Fatalf("the model refuses: %t, and the rules: %v", refused, err)
	} else if refused {
		return "", ""
	}
	return step.Ending, m.walk(on != nil, order)
}

func TestTheRulesAgreeWithAPlainModelOfEveryMinute(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		g, m := anyGame(t)
		for range 12 {
			gotEnding, wantEnding := playAny(t, g, m)
			trail, tracks := g.truth(), secret.Inside(&g.tracks.Truth)
			underfoot, behind := m.conditions(m.quarry, m.mile), m.conditions(m.party, m.hunterAt)
			const format = "%q %s | %d of %d, %s %s | hunter %d of %d, %s %s %t %t | to go %d, marched %d on %d"
			got := fmt.Sprintf(format, gotEnding, g.Clock.Now, trail.Mile, trail.QuarryMile, trail.Age, trail.Rain,
				tracks.Mile, tracks.QuarryMile, tracks.Age, tracks.Rain, tracks.Hunter.Waiting, tracks.Hunter.GaveUp,
				g.ToGo, g.March.Marched, *secret.Inside(&g.March.Roll))
			want := fmt.Sprintf(format, wantEnding, m.clock.Now, m.mile, m.quarry.now(), underfoot.Age, underfoot.Rain,
				m.hunterAt, m.party.now(), behind.Age, behind.Rain, m.caught, m.gaveUp, m.toGo, m.marched, m.marchRoll)
			if got != want || !g.March.Sound() {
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
		on, truth, forecast := g.trail, g.truth(), inside(g.Forecast(g.trail))
		if g.Hunts = g.Hunts[:1]; rapid.Bool().Draw(t, "flight") {
			on, g.Hunts = nil, []*hunt.Hunt{g.tracks}
			truth, forecast = secret.Inside(&g.tracks.Truth), inside(g.ForecastFlight(g.tracks, nil))
		}
		if truth.Lead() == 0 || truth.Hunter.Waiting {
			return
		}
		var step hunt.Step
		for g.Clock.Now < forecast.Time {
			if step.Ending == hunt.Arrived || truth.InReach() {
				t.Fatalf("it ended at %s, but the forecast was %+v", g.Clock.Now, forecast)
			}
			if choices := g.Choices(on); choices[0] == Onward && g.Clock.IsDay() {
				step, _ = g.Go(on, Order{}, nil)
			} else {
				step = g.Wait(g.CampFor())
			}
		}
		came := map[hunt.Ending]bool{
			hunt.CaughtUp: truth.InReach(), hunt.Arrived: step.Ending == hunt.Arrived,
			hunt.Lost: truth.Hunter.GaveUp || on != nil && g.MayGo(on, Order{}) != nil,
		}
		if forecast.Ending != "" && (g.Clock.Now != forecast.Time || truth.Lead() != forecast.Lead ||
			!came[forecast.Ending]) {
			t.Fatalf("at %s the lead is %s, but the forecast was %+v", g.Clock.Now, truth.Lead(), forecast)
		}
	})
}
