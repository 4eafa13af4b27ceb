package dice

import "fmt"

// A Table is a Roller that first returns faces that were rolled at a real table, in order, and then rolls its own. If a
// face is impossible for its die, the Table rolls instead and reports the problem through Err. The rules therefore need
// not check for errors, but the caller must check Err and discard the result.
type Table struct {
	used, left []Face
	next       Roller
	last       Die  // last is the die that was rolled most recently, or 0.
	secret     bool // secret is true if the number of dice rolled depends on a secret.
	err        error
}

// NewTable returns a Table that rolls with next when the faces run out.
func NewTable(faces []Face, next Roller) *Table { return &Table{left: faces, next: next} }

// Roll implements Roller.
func (t *Table) Roll(d Die) int {
	t.last = d
	if len(t.left) == 0 {
		return t.next.Roll(d)
	}
	face := t.left[0]
	t.used, t.left = append(t.used, face), t.left[1:]
	n, err := face.valueOn(d)
	if err != nil {
		t.fail(err)
		return t.next.Roll(d)
	}
	return n
}

// rollWithD66 is like Roll, but also handles a d66. A d66 uses either two d6 faces, or one two-digit face such as 35.
func (t *Table) rollWithD66(d Die) int {
	if d != d66 || len(t.left) > 0 && isD66(int(t.left[0])) {
		return t.Roll(d)
	}
	tens := t.Roll(D6)
	return 10*tens + t.Roll(D6)
}

// Expect checks all the remaining faces against one die, whether or not they will be used. Call it when the number of
// rolls depends on a secret, so that an error cannot reveal that number.
func (t *Table) Expect(d Die) {
	t.secret = true
	if d == D100 && len(t.left) > 1 && t.left[0] == doubleZero {
		t.fail(checkNotTensAndUnits(t.left[0], t.left[1]))
	}
	for _, face := range t.left {
		if _, err := face.valueOn(d); err != nil {
			t.fail(err)
		}
	}
}

// Aside moves all but the next n faces to a new Table, for a secret roll. This Table then reports them as neither used
// nor unused, so a card cannot reveal whether they were needed.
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

// Rolled reports whether Roll has been called.
func (t *Table) Rolled() bool { return t.last != 0 }

// Used returns the typed faces that rolls have consumed.
func (t *Table) Used() []Face { return t.used }

// Unused lists the given faces that were left over.
func (t *Table) Unused() []Face { return t.left }

// Err returns an error for the first typed face that was impossible for its die, or nil.
func (t *Table) Err() error { return t.err }

// CheckSplitPercentile returns an error if "70 3" was probably meant as 73: the 70 was used for a whole percentile
// roll, and the 3 was left over. Call it after the last roll. After Expect it always returns nil.
func (t *Table) CheckSplitPercentile() error {
	if t.secret || t.last != D100 || len(t.used) == 0 || len(t.left) == 0 {
		return nil
	}
	return checkNotTensAndUnits(t.used[len(t.used)-1], t.left[0])
}

// checkNotTensAndUnits returns an error if the faces could be the tens and the units of one percentile roll.
func checkNotTensAndUnits(tens, units Face) error {
	pair, ok := parsePercentilePair(tens.String() + "+" + units.String())
	if !ok {
		return nil
	}
	whole, _ := pair.valueOn(D100)
	return fmt.Errorf("%s %s may be one percentile roll. Type %d for that, or else leave out the %[2]s",
		tens, units, whole)
}
