package chase

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"spoor/internal/seeded"
	"spoor/rules/dice"
	"spoor/rules/secret"
)

func clocked(c Chase, clock Clock) Chase {
	clock.MoraleDie = cmp.Or(clock.MoraleDie, dice.D6)
	c.Clock = secret.HideIf(false, clock)
	return c
}

// play rolls one round on exactly these faces.
func play(t *testing.T, c *Chase, extra Side, given ...dice.Face) {
	t.Helper()
	table := dice.NewTable(given, nil)
	if c.Advance(extra, table, table); table.Err() != nil || len(table.Unused()) > 0 {
		t.Fatalf("round %d on %v: %v, with %v unused", c.Played, given, table.Err(), table.Unused())
	}
}

func TestTheLadder(t *testing.T) {
	for face, want := range []dice.Die{1: 4, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12} {
		if face == 0 {
			continue
		}
		c := Chase{Die: dice.D12}
		if play(t, &c, Neither, dice.Face(face)); c.Die != want || c.Ending != Running {
			t.Errorf("after %d: %+v, want %s", face, c, want)
		}
	}
}

func TestTheMonsterHunt(t *testing.T) {
	c := Chase{Die: dice.D10}
	var path []dice.Die
	for _, face := range []dice.Face{5, 6, 2, 1} {
		path = append(path, c.Die)
		play(t, &c, Neither, face)
	}
	if !slices.Equal(path, []dice.Die{10, 6, 8, 4}) || c.Ending != Caught {
		t.Errorf("went %v, to %q", path, c.Ending)
	}
}

func TestArdosFlight(t *testing.T) {
	c := Chase{Die: dice.D12, Lasting: Pursuers}
	play(t, &c, Neither, 4, 11)
	play(t, &c, Neither, 5, 6)
	check := c.Check(12, 0, StripEdge, dice.NewTable([]dice.Face{14}, nil))
	if !check.Passed() || c.Die != dice.D6 || c.Played != 2 {
		t.Fatalf("after the scramble: %+v", c)
	}
	play(t, &c, Neither, 6)
	play(t, &c, Neither, 8)
	if play(t, &c, Quarry, 2, 10); c.Ending != Escaped || c.Played != 5 {
		t.Errorf("ended as %+v", c)
	}
}

func TestEndingsInOrder(t *testing.T) {
	both := Clock{SafeIn: 1, MoraleAfter: 1, Morale: 7}
	for name, c := range map[string]struct {
		Chase
		faces []dice.Face
		want  Ending
	}{
		"capture beats clock":  {clocked(Chase{Die: 4}, both), []dice.Face{1}, Caught},
		"any one":              {Chase{Die: 12, AnyOne: true}, []dice.Face{1}, Caught},
		"a 12 beats clock":     {clocked(Chase{Die: 12}, both), []dice.Face{12}, Escaped},
		"safety beats morale":  {clocked(Chase{Die: 8}, both), []dice.Face{3}, Safe},
		"morale holds on a 7":  {clocked(Chase{Die: 8}, Clock{MoraleAfter: 1, Morale: 7}), []dice.Face{3, 3, 4}, Running},
		"morale fails on an 8": {clocked(Chase{Die: 8}, Clock{MoraleAfter: 1, Morale: 7}), []dice.Face{3, 4, 4}, GaveUp},
		"a dropped top face":   {Chase{Die: 8, Run: 2, Lasting: Pursuers}, []dice.Face{8, 7}, Running},
	} {
		if play(t, &c.Chase, Neither, c.faces...); c.Ending != c.want {
			t.Errorf("%s: %q, want %q", name, c.Ending, c.want)
		}
	}
}

func TestEdgesCancelAndDoNotStack(t *testing.T) {
	c := Chase{Die: dice.D10, Lasting: Pursuers, Earned: Edges{Pursuers: true}}
	play(t, &c, Quarry, 9)
	play(t, &c, Pursuers, 9, 8)
	if c.Earned != (Edges{}) || c.Lasting != Pursuers {
		t.Errorf("left with %+v", c)
	}
}

// drawnDice lets rapid choose, and shrink, every face.
type drawnDice struct{ *rapid.T }

func (d drawnDice) Roll(die dice.Die) int { return rapid.IntRange(1, int(die)).Draw(d.T, die.String()) }

func TestAChaseIsAlwaysOnARungOrEnded(t *testing.T) {
	ladder, side := Ladder(), rapid.SampledFrom([]Side{Neither, Pursuers, Quarry})
	seeded.Check(t, func(t *rapid.T) {
		clock := Clock{
			SafeIn: rapid.IntRange(0, 8).Draw(t, "safe in"), MoraleAfter: rapid.IntRange(0, 8).Draw(t, "morale after"),
			Morale: rapid.IntRange(2, 12).Draw(t, "morale"),
		}
		c := clocked(Chase{Die: rapid.SampledFrom(ladder[:]).Draw(t, "die"), Lasting: side.Draw(t, "lasting")}, clock)
		for c.Ending == Running {
			c.Advance(side.Draw(t, "edge"), drawnDice{t}, drawnDice{t})
			overdue := c.Ending == Running && (c.Run >= RunToEscape || clock.RanOutBy(c.Played))
			if !slices.Contains(ladder[:], c.Die) || overdue {
				t.Fatalf("%+v with %+v", c, clock)
			}
		}
	})
}

func TestOnlyAnotherDieEndsTheRun(t *testing.T) {
	c := New(dice.D6)
	c.Run = 2
	c.SetDie(dice.D10)
	if c.Run != 2 {
		t.Errorf("the same die left a run of %d", c.Run)
	}
	c.SetDie(dice.D6)
	if c.Die != dice.D6 || c.Run != 0 {
		t.Errorf("a new die left %+v", c)
	}
}

func TestMoraleTakesTheDiceAfterThePursuits(t *testing.T) {
	for _, c := range []struct{ lasting, extra Side }{{}, {Pursuers, Neither}, {Neither, Quarry}, {Pursuers, Quarry}} {
		ch := New(dice.D6)
		ch.Lasting = c.lasting
		want, given := ch.PursuitDice(c.extra), dice.NewTable([]dice.Face{4, 4, 4}, nil)
		ch.Advance(c.extra, given, nil)
		if used := len(given.Used()); used != want {
			t.Errorf("%+v: rolled %d dice, and announced %d", c, used, want)
		}
	}
}
