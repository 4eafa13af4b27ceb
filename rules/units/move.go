package units

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"spoor/rules/internal/number"
	"spoor/rules/names"
)

// A Scale is how an edition writes a move. The rules always count in inches.
type Scale int

// The scales.
const (
	Inches Scale = iota // AD&D, where 120 feet are 12″
	Feet                // 5e, where 30 feet are 12″
)

const (
	maxInches     = 100
	metresPerFoot = 0.3 // as the translated books round it
)

func (s Scale) feetPerInch() float64 {
	if s == Feet {
		return 2.5
	}
	return 10
}

// Format writes a move of so many inches, to one decimal at most: 9″ or 22.5 ft.
func (s Scale) Format(inches float64) string {
	if s == Feet {
		return decimal(math.Round(inches*s.feetPerInch()*10)/10) + " ft"
	}
	return decimal(math.Round(inches*10)/10) + "″"
}

func decimal(amount float64) string { return strconv.FormatFloat(amount, 'f', -1, 64) }

// A Move is a rate of movement as typed. What it means depends on the Scale.
type Move struct {
	first, fly rate
	pace       Pace   // if this is set, the rates are not
	passed     string // a note on what else was typed, such as a rate for swimming
}

type rate struct {
	amount float64
	unit   moveUnit
}

type moveUnit int

const (
	noUnit moveUnit = iota
	inInches
	inFeet
	inMetres
	inFeetPerTurn // the 120' (40') of the Basic books, which is 12″ on any scale
)

// ways are how a creature may move, in full and as the 2e books shorten them.
const ways = `(?:(?:walk|fly|swim|climb|burrow|hover)(?:m?ing)?|flight|mounted|fl|sw|cl|br|wb|jp)\b`

var (
	errMove      = errors.New(`write a move such as 12, 12" or 120 ft`)
	errPace      = errors.New("that is a pace of travel, which only /party set move takes: give a move, such as 30 ft")
	errMoveRange = errors.New("that is dice or a range: give one move, such as 12")

	moveLabel = regexp.MustCompile(`^(?:(?:movement|move|mv|speed)[ :]*)?\+?`)
	// What a stat block prints before the first rate that counts: a rate of 0 or none, and the way of the next.
	noRate = regexp.MustCompile(`^(?:0 ?(?:''|["']|(?:ft|feet|m)\b\.?)?|-|nil)? ?` +
		`(?:(?:[/;]+|, ) ?(?:` + ways + `)?|[,(]?` + ways + `)[ :]*`)
	unitMark  = regexp.MustCompile(`^ ?(''|"|'|[a-z]*)[.*]* ?`)
	wayFirst  = regexp.MustCompile(`^ ?` + ways)
	perRound  = regexp.MustCompile(`^\( ?([\d.]+) ?(?:'|ft\.?|feet|m)? ?\)`)
	moveRange = regexp.MustCompile(`^(?:d[\d%]|[\d.,]+ ?[a-z"']*\.? ?(?:d|[-~]|\.\.|\bto|\bor) ?\d)`)
	// What may follow a rate: words or more rates, but no sum and no bare number.
	afterRate = regexp.MustCompile(`^(?:[/,;(@\[].*[\da-z]|[a-z]{2})`)
	moveUnits = map[string]moveUnit{
		"": noUnit, `"`: inInches, "''": inInches, "in": inInches, "inch": inInches, "inches": inInches,
		"'": inFeet, "ft": inFeet, "foot": inFeet, "feet": inFeet,
		"m": inMetres, "metre": inMetres, "metres": inMetres, "meter": inMetres, "meters": inMetres,
	}
)

// ParseMove reads 12, 12", 120', 30 ft. or 120' (40'). Of several rates, as in 6"/18" or 0 ft., fly 50 ft., it
// takes the first that is not 0. It passes over words that follow, but keeps a rate for flying, for Both.
// It also reads a Pace.
func ParseMove(text string) (Move, error) {
	text = moveLabel.ReplaceAllString(names.Plain(text), "")
	if pace, err := readPace(text); err != nil || pace.Thousandths > 0 {
		return Move{pace: pace}, err
	}
	var move Move
	var skipped string
	for before := noRate.FindString(text); before != ""; before = noRate.FindString(text) {
		text, skipped = text[len(before):], skipped+before
	}
	if moveRange.MatchString(text) {
		return Move{}, errMoveRange
	}
	rest, err := move.first.cut(text)
	switch {
	case err != nil:
		return Move{}, err
	case rest != "" && !afterRate.MatchString(rest):
		return Move{}, errMove
	case strings.Contains(skipped, "0"):
		move.passed = "the first rate that is not 0 counts"
	case strings.ContainsAny(rest, "0123456789"):
		move.passed = "only the first rate counts"
	case skipped+rest != "":
		move.passed = "only the number counts"
	}
	move.fly, err = flyingRate(skipped+text, move.first)
	return move, err
}

// cut reads the rate that the text starts with.
func (m *rate) cut(text string) (rest string, _ error) {
	amount, rest, err := number.CutDecimal(text)
	if errors.Is(err, number.ErrMissing) {
		return "", errMove
	} else if err != nil {
		return "", err
	}
	m.amount = min(amount, math.MaxInt32)
	if wayFirst.MatchString(rest) {
		return strings.TrimSpace(rest), nil
	}
	mark := unitMark.FindStringSubmatch(rest)
	unit, known := moveUnits[mark[1]]
	if !known {
		return "", fmt.Errorf("a move is in inches, feet or metres, not %s", names.Clip(mark[1], 20))
	}
	m.unit, rest = unit, rest[len(mark[0]):]
	if match := perRound.FindStringSubmatch(rest); match != nil && unit != inInches {
		third, _ := strconv.ParseFloat(match[1], 64) // a bad number is 0, which is no third
		if third > 0 && math.Abs(3*third-m.amount) < 3 && m.amount >= 10 {
			if unit == inMetres {
				m.amount = math.Round(m.amount / metresPerFoot)
			}
			m.unit, rest = inFeetPerTurn, strings.TrimSpace(rest[len(match[0]):])
		}
	}
	return rest, nil
}

// String gives the pace or the first rate, in a form that ParseMove reads back.
func (m Move) String() string {
	if pace, isPace := m.Pace(); isPace {
		return pace.String()
	}
	return m.first.String()
}

func (m rate) String() string {
	switch m.unit {
	case inMetres:
		return decimal(m.amount) + " m"
	case inInches:
		return decimal(m.amount) + "″"
	case inFeet:
		return decimal(m.amount) + " ft"
	case inFeetPerTurn:
		return fmt.Sprintf("%s′ (%.0f′)", decimal(m.amount), m.amount/3)
	default:
		return decimal(m.amount)
	}
}

// In gives the move in whole inches, from 1 to 100. The note says how it was understood, unless that is obvious.
func (m Move) In(scale Scale) (inches int, note string, err error) {
	if _, isPace := m.Pace(); isPace {
		return 0, "", errPace
	}
	inches, note, err = m.first.in(scale)
	if m.passed != "" && note != "" {
		return inches, m.passed + ", and " + note, err
	}
	return inches, m.passed + note, err
}

func (m rate) in(scale Scale) (inches int, note string, err error) {
	exact, guess := m.exactly(scale)
	rounded := math.Round(exact)
	if rounded < 1 || rounded > maxInches {
		return 0, "", fmt.Errorf("a move is %s to %s", scale.Format(1), scale.Format(maxInches))
	}
	switch {
	case guess != "":
		note = fmt.Sprintf("%s is read as %s: %s", m, guess, scale.Format(rounded))
	case rounded != exact && m.unit != inMetres:
		note = fmt.Sprintf("%s is rounded to %s", m, scale.Format(rounded))
	case m.unit == inMetres || scale == Feet && (m.unit == inInches || m.unit == inFeetPerTurn):
		note = fmt.Sprintf("%s is read as %s", m, scale.Format(rounded))
	}
	return int(rounded), note, nil
}

// Beside gives a note for the card if a creature's listed move, in inches, is at least twice this one,
// as in "its listed move is 12″; some books print feet for a round". Otherwise, or if listed is 0, it gives "".
func (m Move) Beside(listed int, scale Scale) (note string) {
	inches, _, err := m.In(scale)
	if err != nil || listed < 2*inches {
		return ""
	}
	note = "its listed move is " + scale.Format(float64(listed))
	if scale == Inches && m.first.unit != inFeetPerTurn && m.first.amount > float64(2*inches) { // not typed in inches
		note += "; some books print feet for a round"
	}
	return note
}

// exactly converts to inches. Where a bare number could be of either unit, guess names the one taken.
func (m rate) exactly(scale Scale) (inches float64, guess string) {
	switch {
	case m.unit == inInches:
		return m.amount, ""
	case m.unit == inMetres:
		return m.amount / metresPerFoot / scale.feetPerInch(), ""
	case m.unit == inFeetPerTurn:
		return m.amount / Inches.feetPerInch(), ""
	case m.unit == inFeet || scale == Feet && math.Mod(m.amount, 5) == 0: // as every 5e book prints a speed
		return m.amount / scale.feetPerInch(), ""
	case scale == Feet || m.amount > maxInches || m.amount >= 60 && math.Mod(m.amount, 10) == 0:
		return m.amount / scale.feetPerInch(), "feet"
	case m.amount >= 25 && math.Mod(m.amount, 5) == 0:
		return m.amount, "inches"
	}
	return m.amount, ""
}
