// Package dice rolls dice, takes faces rolled at a real table, and reads dice
// formulas such as (4d6kh3+1)x10.
package dice

import (
	"math/rand/v2"
	"strconv"
)

// A Die is a kind of die. Its value is its number of faces.
type Die int

// The dice that the rules name.
const (
	D4   Die = 4
	D6   Die = 6
	D8   Die = 8
	D10  Die = 10
	D12  Die = 12
	D20  Die = 20
	D100 Die = 100
)

func (d Die) String() string { return "d" + strconv.Itoa(int(d)) }

// Has reports whether the die can show the face.
func (d Die) Has(face int) bool { return 1 <= face && face <= int(d) }

// A Roller is the rules' only source of chance. It returns a face that the die has.
type Roller interface {
	Roll(Die) int
}

// Fair returns a Roller on which every face is as likely as any other.
func Fair(source rand.Source) Roller { return fair{rand.New(source)} }

type fair struct{ random *rand.Rand }

func (f fair) Roll(d Die) int { return f.random.IntN(int(d)) + 1 }

// A Pair is the faces of two dice that are added, such as 2d6.
type Pair [2]int

// RollPair rolls two of a die.
func RollPair(d Die, r Roller) Pair { return Pair{r.Roll(d), r.Roll(d)} }

// Sum adds the two faces.
func (p Pair) Sum() int { return p[0] + p[1] }

// PairAtMost is the probability that two of a die come to n or less.
func PairAtMost(d Die, n int) float64 {
	ways, faces := 0, int(d)
	for first := 1; first <= faces; first++ {
		ways += min(max(n-first, 0), faces)
	}
	return float64(ways) / float64(faces*faces)
}
