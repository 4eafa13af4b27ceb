package picture

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"spoor/rules/chase"
	"spoor/rules/dice"
)

// wandering is a chase of so many rounds, with edges, that never comes to an end by itself.
func wandering(rounds int, ending chase.Ending) Chase {
	random := rand.New(rand.NewPCG(1, 1))
	c := Chase{Next: dice.D10, Ending: ending}
	for i := range rounds {
		edge := []chase.Side{chase.Pursuers, chase.Quarry, "", "", "", ""}[random.IntN(6)]
		round := chase.Round{Number: i + 1, Die: c.Next, Kept: min(2+random.IntN(int(c.Next)+3), int(c.Next), 11), Edge: edge}
		c.Rounds, c.Next = append(c.Rounds, round), round.Next()
	}
	return c
}

func TestEveryRoundIsMarkedOnOpaquePaper(t *testing.T) {
	for _, rounds := range []int{0, 1, 11, 16, 200} {
		c := wandering(rounds, chase.Caught)
		data, err := c.PNG()
		if err != nil {
			t.Fatal(err)
		}
		drawn, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		v := chaseCanvas{pixelsPerRound: roundSpacing(rounds)}
		at := func(x, y float64) color.Color { return color.RGBAModel.Convert(drawn.At(int(x), int(y))) }
		for i, round := range c.Rounds {
			above := map[bool]float64{true: 12}[rounds <= maxRoundsWithNumbers] // clear of the number
			if at(v.x(i), v.y(rowOfDie(round.Die))-above) != inkColor {
				t.Errorf("round %d of %d has no mark", i+1, rounds)
			}
		}
		if at(0, 0) != backgroundColor || at(v.x(rounds), v.y(0)) != inkColor {
			t.Errorf("%d rounds: no paper, or no mark for the capture", rounds)
		}
	}
}

func TestTheTextHasEveryRoundAndFitsATerminal(t *testing.T) {
	text := wandering(200, chase.GaveUp).Text()
	for line := range strings.Lines(text) {
		if len(line) > 76 {
			t.Errorf("too wide: %s", line)
		}
	}
	if !strings.Contains(text, " 200\n") || strings.Count(text, "* gave up") != 1 {
		t.Error(text)
	}
}

func BenchmarkPNG(b *testing.B) {
	for _, rounds := range []int{1, 11, 200} {
		b.Run(fmt.Sprint(rounds, " rounds"), func(b *testing.B) {
			c := wandering(rounds, chase.Escaped)
			for b.Loop() {
				if _, err := c.PNG(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
