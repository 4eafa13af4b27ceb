package hunt

import (
	"fmt"
	"testing"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/mount"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A testGame is a game that a DM plays, with one posted trail.
type testGame struct {
	*Game
	laid *Trail
}

// newTestGame lays a trail. Its party is one character, who has not rolled.
func newTestGame(facts tracking.Facts, legs ...Leg) *testGame {
	state := State{Clock: clock.New(), Edition: tracking.Editions()[0], Characters: []Character{walker(1, 12)}}
	g := &testGame{Game: NewGame(state, Actor{IsDM: true})}
	g.laid = g.lay(facts)
	g.laid.Posted = true
	for _, leg := range legs {
		g.leg(leg)
	}
	return g
}

// lay adds a trail whose quarry travels by day, and has no lair.
func (g *testGame) lay(facts tracking.Facts) *Trail {
	t := g.layAs(Description{Facts: facts, Travels: ByDay, AgeGiven: true})
	must(g.SetLair(t.ID, nil))
	return t
}

// newDefaultGame lays and posts a trail at a time, with the defaults for whatever the description leaves out.
func newDefaultGame(now clock.Time, d Description) *testGame {
	g := newTestGame(tracking.Facts{Conditions: tracking.Conditions{Ground: tracking.Soft}})
	g.state.Trails, g.state.Clock.Now = nil, now
	g.laid = g.layAs(d)
	g.laid.Posted = true
	return g
}

// at returns an hour of the campaign's third day.
func at(hour clock.Minutes) clock.Time { return clock.Time(2*clock.Day + hour*clock.Hour) }

// aged describes a trail on soft ground by its quarry's move and its age.
func aged(move int, age clock.Minutes) Description {
	return Description{Facts: softTrail(move, age), AgeGiven: true}
}

// layAs adds a trail, and gives it an ID as the store would.
func (g *testGame) layAs(d Description) *Trail {
	t := g.Lay("Prints", d).trail
	t.ID = TrailID(len(g.state.Trails))
	return t
}

func quarryOn(ground tracking.Ground, move int, age clock.Minutes) tracking.Facts {
	return tracking.Facts{Conditions: tracking.Conditions{Ground: ground, Age: age}, QuarryMove: move}
}

func softTrail(move int, age clock.Minutes) tracking.Facts { return quarryOn(tracking.Soft, move, age) }

func walker(id CharacterID, move int) Character {
	return Character{ID: id, Name: fmt.Sprint("Walker ", id), Sheet: tracking.Tracker{Move: move}}
}

// with adds characters to the party.
func (g *testGame) with(characters ...Character) *testGame {
	for _, ch := range characters {
		g.putCharacter(ch)
	}
	return g
}

// riding puts a character on a mount, whose flying move is 0 if it cannot fly.
func (g *testGame) riding(rider CharacterID, move, fly int) *testGame {
	animal := mount.Animal{Move: move, Fly: fly, Flying: fly != 0, Obeys: mount.Always}
	g.state.Animals = append(g.state.Animals, Animal{fmt.Sprint("Mount ", rider), rider, animal})
	g.buildRoster()
	return g
}

// rolled gives the first character a roll on the trail.
func (g *testGame) rolled(stats tracking.Tracker, face int) *testGame {
	dice := tracking.Attempt{Roll: face, Edition: g.state.Edition.Name}
	g.laid.Attempts = []Attempt{{Character: 1, Stats: stats, Attempt: dice}}
	return g
}

func (g *testGame) ranger(level, face int) *testGame {
	return g.rolled(tracking.Tracker{Level: level}, face)
}

func (g *testGame) leg(leg Leg) { must(g.SetLeg(g.laid.ID, leg)) }

// update changes the trail as a DM would.
func (g *testGame) update(change func(*Description)) {
	d := g.laid.Description()
	change(&d)
	must(g.Update(g.laid.ID, d))
}

// huntedBy sets a hunter on the party's tracks.
func (g *testGame) huntedBy(order HunterOrder, lead Distance, rolls ...int) *Trail {
	must(g.HuntParty(order, Route{}, &lead, faces(rolls...)))
	g.state.Tracks.ID = 99
	return g.state.Tracks
}

func wolves(move int) HunterOrder { return HunterOrder{Name: "wolves", ListedMove: move} }

// follow follows the trail with a party that is rested, and whose trackers read nothing.
func (g *testGame) follow(order Order) Report {
	g.state.Party.March = March{}
	report, err := g.Follow(g.laid.ID, order, bestRolls{})
	must(err)
	return report
}

func (g *testGame) travel(order Order, marchRoll ...int) Report {
	report, err := g.Travel(order, faces(marchRoll...))
	must(err)
	return report
}

func (g *testGame) pass(length clock.Minutes) Report {
	report, err := g.Wait(length, 0, nil)
	must(err)
	return report
}

func (g *testGame) camp() Report { return g.pass(g.campLength()) }

func (g *testGame) now() clock.Time { return g.state.Clock.Now }

func (g *testGame) dmView(t *Trail) *DMView { return g.viewOf(t).DMView(noWitness{}) }

func (g *testGame) expect(t *testing.T, report Report, want string) {
	t.Helper()
	if got := fmt.Sprintf("%s %s mile %s lead %s", report.Ending, g.now(), g.laid.Mile, g.laid.Lead()); got != want {
		t.Fatalf("got  %s\nwant %s", got, want)
	}
}

type noWitness struct{}

func (noWitness) SawSecret() {}

func inside[T any](kept secret.Kept[T]) T { return kept.Open(noWitness{}) }

// faces rolls the given faces, and after them the highest.
func faces(given ...int) *dice.Table {
	var each []dice.Face
	for _, face := range given {
		each = append(each, dice.Face(face))
	}
	return dice.NewTable(each, bestRolls{})
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// bestRolls rolls the highest face.
type bestRolls struct{}

func (bestRolls) Roll(die dice.Die) int { return int(die) }
