package dice

import "fmt"

// A Table is a Roller that uses up given faces in order, and then rolls.
// A face that its die lacks is rolled instead and reported by Err, so the rules
// need no error path: the caller throws the whole result away.
type Table struct {
	used, left []Face
	next       Roller
	last       Die  // the one rolled latest; 0 before any
	secret     bool // how many dice are rolled depends on a secret
	err        error
}

// NewTable returns a Table that turns to next when the faces run out.
func NewTable(faces []Face, next Roller) *Table { return &Table{left: faces, next: next} }

// Roll implements Roller.
func (t *Table) Roll(d Die) int {
	t.last = d
	if len(t.left) == 0 {
		return t.next.Roll(d)
	}
	face := t.left[0]
	t.used, t.left = append(t.used, face), t.left[1:]
	n, err := face.on(d)
	if err != nil {
		t.fail(err)
		return t.next.Roll(d)
	}
	return n
}

// rollWhole is Roll, but for a d66. That takes two faces, or one such as 35 that stands for both.
func (t *Table) rollWhole(d Die) int {
	if d != d66 || len(t.left) > 0 && isD66(int(t.left[0])) {
		return t.Roll(d)
	}
	tens := t.Roll(D6)
	return 10*tens + t.Roll(D6)
}

// Expect is for where a secret decides how many dice are rolled, which no error may tell.
// It checks every face against one die, whether or not it comes to be used.
func (t *Table) Expect(d Die) {
	t.secret = true
	if d == D100 && len(t.left) > 1 && t.left[0] == doubleZero {
		t.fail(halves(t.left[0], t.left[1]))
	}
	for _, face := range t.left {
		if _, err := face.on(d); err != nil {
			t.fail(err)
		}
	}
}

// Aside returns a Table that takes over the faces after the first n. They count
// as neither used nor unused here, so nothing shows whether they were needed.
func (t *Table) Aside(n int) *Table {
	n = min(n, len(t.left))
	aside := NewTable(t.left[n:], t.next)
	t.left = t.left[:n]
	return aside
}

func (t *Table) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// Rolled reports whether any die was asked for.
func (t *Table) Rolled() bool { return t.last != 0 }

// Used lists the given faces that were asked for.
func (t *Table) Used() []Face { return t.used }

// Unused lists the given faces that were left over.
func (t *Table) Unused() []Face { return t.left }

// Err describes the first face that its die lacks.
func (t *Table) Err() error { return t.err }

// CheckSplitPercentile returns an error if "70 3" was probably meant as 73: the 70 was used for a whole percentile
// roll, and the 3 was left over. Call it after the last roll. After Expect it always returns nil.
func (t *Table) CheckSplitPercentile() error {
	if t.secret || t.last != D100 || len(t.used) == 0 || len(t.left) == 0 {
		return nil
	}
	return halves(t.used[len(t.used)-1], t.left[0])
}

// halves returns an error if the faces could be the tens and the units of one percentile roll.
func halves(tens, units Face) error {
	pair, ok := pairOf(tens.String() + "+" + units.String())
	if !ok {
		return nil
	}
	whole, _ := pair.on(D100)
	return fmt.Errorf("%s %s may be one percentile roll. Type %d for that, or else leave out the %[2]s",
		tens, units, whole)
}
