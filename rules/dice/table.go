package dice

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A Face is what a die showed at a real table.
type Face int

// doubleZero is the 00 of percentile dice. No other die has it.
const doubleZero Face = 0

func (f Face) String() string {
	if f == doubleZero {
		return "00"
	}
	return strconv.Itoa(int(f))
}

func (f Face) on(d Die) (int, error) {
	if f == doubleZero && d == D100 {
		return 100, nil
	}
	if !d.Has(int(f)) {
		return 0, fmt.Errorf("a %s shows 1 to %d, and has no face %s", d, int(d), f)
	}
	return int(f), nil
}

// ParseFaces reads faces parted by spaces or commas.
func ParseFaces(text string) ([]Face, error) {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	if len(words) == 0 || len(words) > maxDice {
		return nil, errors.New("give 1 to 1,000 faces, such as 4 11")
	}
	faces := make([]Face, len(words))
	for i, word := range words {
		n, err := strconv.ParseUint(word, 10, 16)
		if err != nil || n == 0 && word != "00" {
			return nil, errors.New("give the faces as whole numbers from 1 up, such as 4 11 (00 is 100 on percentile dice)")
		}
		faces[i] = Face(n)
	}
	return faces, nil
}

// A Table is a Roller that uses up given faces in order, and then rolls.
// A face that its die lacks is rolled instead and reported by Err, so the rules
// need no error path: the caller throws the whole result away.
type Table struct {
	used, left []Face
	next       Roller
	rolled     bool
	err        error
}

// NewTable returns a Table that turns to next when the faces run out.
func NewTable(faces []Face, next Roller) *Table { return &Table{left: faces, next: next} }

// Roll implements Roller.
func (t *Table) Roll(d Die) int {
	t.rolled = true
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

// Expect checks every face against one die, whether or not it comes to be used.
// Otherwise an error would tell how many dice a secret made the rules roll.
func (t *Table) Expect(d Die) {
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
func (t *Table) Rolled() bool { return t.rolled }

// Used lists the given faces that were asked for.
func (t *Table) Used() []Face { return t.used }

// Unused lists the given faces that were left over.
func (t *Table) Unused() []Face { return t.left }

// Err describes the first face that its die lacks.
func (t *Table) Err() error { return t.err }
