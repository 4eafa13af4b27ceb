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

const maxInches = 100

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
	amount float64
	unit   moveUnit
	others bool // further rates followed, such as for flying
}

type moveUnit int

const (
	noUnit moveUnit = iota
	inInches
	inFeet
	inFeetPerTurn // the 120' (40') of the Basic books, which is 12″ on any scale
)

var (
	errMove = errors.New(`write a move such as 12, 12" or 120 ft`)

	moveLabel = regexp.MustCompile(`^(?:(?:movement|move|mv|speed)[ :]*)?\+?`)
	unitMark  = regexp.MustCompile(`^ ?(''|"|'|[a-z]*)[.*]* ?`)
	perRound  = regexp.MustCompile(`^\( ?([\d.]+) ?(?:'|ft\.?|feet)? ?\)`)
	otherRate = regexp.MustCompile(`^[/,;(].*\d`)
	moveUnits = map[string]moveUnit{
		"": noUnit, `"`: inInches, "''": inInches, "in": inInches, "inch": inInches, "inches": inInches,
		"'": inFeet, "ft": inFeet, "foot": inFeet, "feet": inFeet,
	}
)

// ParseMove reads 12, 12", 120', 30 ft. or 120' (40'). Of several rates, as in 6"/18", it takes the first.
func ParseMove(text string) (Move, error) {
	text = moveLabel.ReplaceAllString(names.Plain(text), "")
	if number.Unrolled(text) {
		return Move{}, errors.New("that is dice or a range: give one move, such as 12")
	}
	amount, rest, err := number.CutDecimal(text)
	if errors.Is(err, number.ErrMissing) {
		return Move{}, errMove
	} else if err != nil {
		return Move{}, err
	}
	mark := unitMark.FindStringSubmatch(rest)
	unit, known := moveUnits[mark[1]]
	if !known {
		return Move{}, fmt.Errorf("a move is in inches or feet, not %s", names.Clip(mark[1], 20))
	}
	move := Move{amount: min(amount, math.MaxInt32), unit: unit}
	rest = rest[len(mark[0]):]
	if match := perRound.FindStringSubmatch(rest); match != nil && unit != inInches {
		third, _ := strconv.ParseFloat(match[1], 64) // a bad number is 0, which is no third
		if third > 0 && math.Abs(3*third-move.amount) < 3 && move.amount >= 10 {
			move.unit, rest = inFeetPerTurn, strings.TrimSpace(rest[len(match[0]):])
		}
	}
	move.others = rest != ""
	if move.others && !otherRate.MatchString(rest) {
		return Move{}, errMove
	}
	return move, nil
}

// String gives the first rate, in a form that ParseMove reads back.
func (m Move) String() string {
	switch m.unit {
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
	exact, guess := m.exactly(scale)
	rounded := math.Round(exact)
	if rounded < 1 || rounded > maxInches {
		return 0, "", fmt.Errorf("a move is %s to %s", scale.Format(1), scale.Format(maxInches))
	}
	var notes []string
	if m.others {
		notes = append(notes, "only the first rate counts")
	}
	switch {
	case guess != "":
		notes = append(notes, fmt.Sprintf("%s is read as %s: %s", m, guess, scale.Format(rounded)))
	case rounded != exact:
		notes = append(notes, fmt.Sprintf("%s is rounded to %s", m, scale.Format(rounded)))
	case scale == Feet && (m.unit == inInches || m.unit == inFeetPerTurn):
		notes = append(notes, fmt.Sprintf("%s is read as %s", m, scale.Format(rounded)))
	}
	return int(rounded), strings.Join(notes, ", and "), nil
}

// exactly converts to inches. Where a bare number could be of either unit, guess names the one taken.
func (m Move) exactly(scale Scale) (inches float64, guess string) {
	switch {
	case m.unit == inInches:
		return m.amount, ""
	case m.unit == inFeetPerTurn:
		return m.amount / Inches.feetPerInch(), ""
	case m.unit == inFeet:
		return m.amount / scale.feetPerInch(), ""
	case scale == Feet && math.Mod(m.amount, 5) != 0: // no 5e book prints such a speed
		return m.amount / scale.feetPerInch(), "feet"
	case scale == Feet:
		return m.amount / scale.feetPerInch(), ""
	case m.amount > maxInches || m.amount >= 60 && math.Mod(m.amount, 10) == 0:
		return m.amount / scale.feetPerInch(), "feet"
	case m.amount >= 25 && math.Mod(m.amount, 5) == 0:
		return m.amount, "inches"
	}
	return m.amount, ""
}
