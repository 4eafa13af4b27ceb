package hunt

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"spoor/internal/seeded"
	"spoor/rules/clock"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

var (
	anyHours   = rapid.SampledFrom([]Travels{ByDay, ByDay, ByNight, Always})
	anyCountry = rapid.SampledFrom([]tracking.Ground{"soft", "water", "plain", "forest", "hills", "swamp", "mountain"})
	anySigns   = rapid.SampledFrom([]*Distance{nil, nil, new(Distance(0)), new(Mile / 2), new(7 * Mile)})
	anyShower  = rapid.SampledFrom([]clock.Minutes{0, 0, 0, 0, 45, 3 * clock.Hour})
)

// anyGame sets up the same hunted hunt for the rules and for the model.
func anyGame(t *rapid.T) (*testGame, *model) {
	m := &model{
		edition: rapid.SampledFrom(tracking.Editions()).Draw(t, "edition"), ground: anyCountry.Draw(t, "ground"),
		quarryMove: between(t, 3, 15, "quarry"), move: between(t, 5, 24, "move"),
		clock: anyClock(t), ranger: trackerRoll{stats: skilled, face: between(t, 1, 12, "roll")},
	}
	m.book = books[m.edition.Name]
	m.ranger.stats.Move = m.move + between(t, 0, 12, "ranger's lead")
	g := newTestGame(softTrail(1, 1)).with(walker(1, m.ranger.stats.Move), walker(2, m.move))
	g.state.Trails, g.state.Clock, g.state.Edition, g.state.Party.Ground = nil, m.clock, m.edition, m.ground
	if between(t, 0, 2, "fliers") == 2 {
		m.rangerFly, m.fly = mountAnyFlier(t, g, 1, &m.ranger.stats.Move), mountAnyFlier(t, g, 2, &m.move)
	}
	layAnyTrail(t, g, m)
	giveAnyMove(t, g, m)
	sendAnyHunter(t, g, m)
	for range between(t, 0, 3, "events") {
		e := Event{Due: g.now() + clock.Time(anyMinutes(t, 3*clock.Day)), Rain: anyShower.Draw(t, "event's rain")}
		e.Secret = rapid.Bool().Draw(t, "secret")
		must(g.SetEvent(e))
		m.events = append(m.events, e)
	}
	return g.rolled(skilled, m.ranger.face), m
}

// mountAnyFlier may put a rider on a flying mount. It updates their move on land, and returns their flying move.
func mountAnyFlier(t *rapid.T, g *testGame, rider CharacterID, move *int) (fly int) {
	if between(t, 0, 3, "on foot") == 3 {
		return 0
	}
	land := between(t, 1, 18, "mount's move")
	*move = max(*move, land)
	fly = between(t, *move, 48, "mount's flying move")
	g.riding(rider, land, fly)
	return fly
}

// giveAnyMove gives the party a move, a pace or neither, and may give it a move on the trail alone.
func giveAnyMove(t *rapid.T, g *testGame, m *model) {
	m.givenMove, m.givenPace, m.trailMove = 0, units.Pace{}, 0
	switch between(t, 0, 6, "given") {
	case 1:
		m.givenMove = between(t, 3, 24, "given move")
	case 2:
		m.givenPace = units.Pace{Thousandths: between(t, 500, 6000, "by the hour")}
	case 3:
		m.givenPace = units.Pace{Thousandths: between(t, 4000, 60_000, "by the day"), PerDay: true}
	}
	if between(t, 0, 7, "given on the trail") == 7 {
		m.trailMove = between(t, 3, 24, "move on the trail")
	}
	g.state.Party.Move, g.state.Party.Pace = m.givenMove, m.givenPace
	g.SetTrailMove(g.laid.ID, m.trailMove)
}

// layAnyTrail lays a trail that may leave its hours and its lair to the defaults.
func layAnyTrail(t *rapid.T, g *testGame, m *model) {
	age := anyMinutes(t, rapid.SampledFrom([]clock.Minutes{70, 2000, 2000}).Draw(t, "oldest"))
	if rapid.Bool().Draw(t, "hours given") {
		m.travels = anyHours.Draw(t, "travels")
	}
	g.laid = g.layAs(Description{Facts: quarryOn(m.ground, m.quarryMove, age), Travels: m.travels, AgeGiven: true})
	g.laid.Posted, m.quarry = true, diary{[]Distance{0}, []patch{{ground: m.ground}}}
	for mile := Distance(0); m.lair == 0 && between(t, 0, 3, "more legs") > 0; {
		mile += anyDistance(t, 1, 15*Mile)
		leg := Leg{Mile: mile, Lair: between(t, 0, 5, "lair") == 5, Ground: anyCountry.Draw(t, "leg")}
		g.leg(leg)
		if m.quarry.patches = append(m.quarry.patches, patch{from: mile, ground: leg.Ground}); leg.Lair {
			m.lair = mile
		}
	}
	travels, lairAhead := ByDay, 2*m.book.march
	if age < 60 {
		travels, lairAhead = Always, 120
	}
	m.clock.Now -= clock.Time(age)
	if m.travels == "" {
		m.travels, m.lateByDay, m.lateByNight = travels, m.clock.IsDay() && !m.inHours(ByDay), !m.clock.IsDay()
	}
	for ; m.clock.Now < g.now(); m.clock.Now++ {
		m.moveQuarry()
	}
	if m.lair == 0 && between(t, 0, 3, "no lair") == 3 {
		must(g.SetLair(g.laid.ID, nil))
	} else if m.lair == 0 {
		m.placeLair(lairAhead)
	}
	if got, _ := g.laid.Lair(); got != m.lair {
		t.Fatalf("the lair is at %d, and the model's at %d", got, m.lair)
	}
}

func sendAnyHunter(t *rapid.T, g *testGame, m *model) {
	m.hunter = Hunter{Name: "wolves", Travels: anyTravels.Draw(t, "hunts")}
	if rapid.Bool().Draw(t, "tracks") {
		m.hunter.Stats = tracking.Tracker{Level: 1, Wisdom: 10, Survival: tracking.Skill{Bonus: 3, Known: true}}
		m.rolls = rapid.SliceOfN(rapid.IntRange(1, 20), 3, 3).Draw(t, "rolls")
	}
	m.hunter.Stats.Move = between(t, 3, 18, "hunter")
	if between(t, 0, 3, "hunter flies") == 3 {
		m.hunter.Fly = between(t, 3, 48, "hunter's flying move")
	}
	m.party = diary{[]Distance{0}, []patch{{ground: m.ground}}}
	for range between(t, 1, 900, "minutes behind") {
		m.party.miles = append(m.party.miles, m.party.now()+m.partySpeed(false, Order{}))
	}
	order := HunterOrder{Name: "wolves", Stats: m.hunter.Stats, Fly: m.hunter.Fly, Travels: m.hunter.Travels}
	order.Signs = anySigns.Draw(t, "signs")
	g.huntedBy(order, m.party.now(), m.rolls...)
	m.signs = *cmp.Or(order.Signs, new(3*Mile))
	m.notice()
}

// playAny makes one move in both, and returns their endings.
func playAny(t *rapid.T, g *testGame, m *model) (got, want Ending) {
	order := Order{Torches: rapid.Bool().Draw(t, "torches")}
	switch between(t, 0, 4, "length") {
	case 2, 3:
		order.For = anyMinutes(t, 1000)
	case 4:
		order.For = clock.Day - 1 + anyMinutes(t, 2*clock.Day)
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
		giveAnyMove(t, g, m)
		return "", ""
	case 2:
		m.ground, m.toGo = anyCountry.Draw(t, "ground"), anyDistance(t, 0, 60*Mile)
		party.Ground, party.ToGo = m.ground, m.toGo
	case 3:
	default:
		onTrail = true
	}
	if onTrail && (m.trailAtEnd != "" || m.mile == m.quarry.now()) {
		return "", ""
	}
	return goInBoth(t, g, m, onTrail, order)
}

func goInBoth(t *rapid.T, g *testGame, m *model, onTrail bool, order Order) (got, want Ending) {
	var report Report
	var err error
	if onTrail {
		report, err = g.Follow(g.laid.ID, order, faces(m.onDie))
	} else {
		report, err = g.Travel(order, faces(m.onDie))
	}
	m.saves = nil
	refused, isJourney := m.exhausted && !m.isAfloat(onTrail) || m.partySpeed(onTrail, order) == 0, order.For >= 1440
	if isJourney {
		refused = onTrail && !m.holdsInSomeLight()
	}
	switch {
	case refused != (err != nil):
		t.Fatalf("the model refuses: %t, and the rules: %v", refused, err)
	case refused:
	case isJourney:
		want = m.journey(onTrail, order)
	default:
		want, _ = m.walk(onTrail, order, 0)
	}
	if !slices.Equal(report.Saves, m.saves) {
		t.Fatalf("the saves are %v, and the model's %v", report.Saves, m.saves)
	}
	return report.Ending, want
}

func TestTheRulesAgreeWithAPlainModelOfEveryMinute(t *testing.T) {
	const format = "%q %s, rain for %s | %s | hunter %s, ended %t | to go %d, hiding %t, marched %d on %d"
	seeded.Check(t, func(t *rapid.T) {
		g, m := anyGame(t)
		for range 12 {
			gotEnding, wantEnding := playAny(t, g, m)
			trail, tracks, party, h := g.laid, g.state.Tracks, g.state.Party, g.state.Tracks.Hunter
			got := fmt.Sprintf(format, gotEnding, g.now(), g.state.Clock.RainFor,
				fmt.Sprintf(trailFormat, trail.Mile, trail.QuarryMile, trail.Age, trail.Rain),
				fmt.Sprintf(tracksFormat, tracks.Mile, tracks.QuarryMile, tracks.Age, tracks.Rain,
					h.HasCaughtUp(), h.HasGivenUp(), h.Noticed),
				tracks.Status == Ended, party.ToGo, party.Hiding, party.March.Marched, inside(party.March.Roll))
			want := fmt.Sprintf(format, wantEnding, m.clock.Now, m.clock.RainFor, m.trail(), m.tracks(),
				m.tracksAtEnd != "", m.toGo, m.hiding, m.marched, m.marchRoll)
			if got != want || !party.March.IsValid() || party.March.fittedTo(m.edition.Travel) != party.March {
				t.Fatalf("got  %s\nwant %s", got, want)
			}
		}
	})
}

// forecastBeforeAnyRoll takes the ranger's roll away, forecasts the hunt, and then gives them the best roll.
func forecastBeforeAnyRoll(t *rapid.T, g *testGame, m *model) Forecast {
	g.laid.Attempts = nil
	g.with(Character{ID: 1, Name: "Walker 1", Sheet: m.ranger.stats})
	forecast := g.dmView(g.laid).Forecast()
	if !forecast.Assumed {
		t.Fatalf("nobody has rolled, but the forecast is %+v", forecast)
	}
	g.rolled(skilled, map[tracking.EditionName]int{"ua": 1, "2e": 1, "5e": 20}[m.edition.Name])
	return forecast
}

// The party presses the first choice by day, and otherwise camps. Like the forecast, it stops at the horizon.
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
		if subject.Status == Ended || subject.Lead() == 0 || on == nil && subject.Hunter.HasCaughtUp() {
			return
		}
		forecast := g.dmView(subject).Forecast()
		if on != nil && rapid.Bool().Draw(t, "unrolled") {
			forecast = forecastBeforeAnyRoll(t, g, m)
		}
		var report Report
		for end := g.now() + clock.Time(forecastHorizon); g.now() < forecast.Time; {
			if report.Ending == Arrived || report.AtLair || subject.InReach() {
				t.Fatalf("it ended at %s, but the forecast was %+v", g.now(), forecast)
			}
			switch left := clock.Minutes(end - g.now()); {
			case g.PartyView().Choices(on)[0] != Onward || !g.state.Clock.IsDay():
				report = g.pass(min(g.campLength(), left))
			case on == nil:
				report = g.travel(Order{cutoff: left})
			default:
				report, _ = g.Follow(subject.ID, Order{cutoff: left}, faces())
			}
		}
		came := map[Ending]bool{
			CaughtUp: subject.InReach() || report.AtLair, Arrived: report.Ending == Arrived,
			Lost: on == nil && subject.Hunter.HasGivenUp() || on != nil && on.CheckCanFollow(Order{}) != nil,
		}
		agrees := g.now() == forecast.Time && subject.Lead() == forecast.Lead && report.AtLair == forecast.AtLair
		if forecast.Ending != "" && (!agrees || !came[forecast.Ending]) {
			t.Fatalf("at %s the lead is %s, but the forecast was %+v", g.now(), subject.Lead(), forecast)
		}
	})
}
