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

// A Scale is the unit in which an edition prints movement rates. The rules always calculate in inches.
type Scale int

// These are the units of movement.
const (
	Inches Scale = iota // AD&D uses inches, and 120 feet are 12″.
	Feet                // 5e uses feet, and 30 feet are 12″.
)

const (
	maxInches     = 100
	metresPerFoot = 0.3 // The metric translations of the books round a foot to 0.3 metres.
)

func (s Scale) feetPerInch() float64 {
	if s == Feet {
		return 2.5
	}
	return 10
}

// Format prints a movement rate, given in inches, in this unit and to one decimal at most: 9″ or 22.5 ft.
func (s Scale) Format(inches float64) string {
	if s == Feet {
		return formatDecimal(math.Round(inches*s.feetPerInch()*10)/10) + " ft"
	}
	return formatDecimal(math.Round(inches*10)/10) + "″"
}

func formatDecimal(amount float64) string { return strconv.FormatFloat(amount, 'f', -1, 64) }

// A Move is a movement rate as a user typed it. The In method converts it to inches for an edition.
type Move struct {
	first, fly  rate
	pace        Pace   // If pace is set, first and fly are zero.
	ignoredNote string // ignoredNote tells the user that other text, such as a swimming rate, was ignored.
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
	inFeetPerTurn // This is the Basic D&D form 120' (40'), which is 12″ in every edition.
)

// movementModes matches the words for ways of moving, such as "swim", and their 2e abbreviations.
const movementModes = `(?:(?:walk|fly|swim|climb|burrow|hover)(?:m?ing)?|flight|mounted|fl|sw|cl|br|wb|jp)\b`

var (
	errMove      = errors.New(`write a move such as 12, 12" or 120 ft`)
	errPace      = errors.New("that is a pace of travel, which only /party set move takes: give a move, such as 30 ft")
	errMoveRange = errors.New("that is dice or a range: give one move, such as 12")

	moveLabel = regexp.MustCompile(`^(?:(?:movement|move|mv|speed)[ :]*)?\+?`)
	// skippedRate matches what a stat block prints before its first usable rate, such as the "0 ft., fly" in "0 ft.,
	// fly 50 ft.".
	skippedRate = regexp.MustCompile(`^(?:0 ?(?:''|["']|(?:ft|feet|m)\b\.?)?|-|nil)? ?` +
		`(?:(?:[/;]+|, ) ?(?:` + movementModes + `)?|[,(]?` + movementModes + `)[ :]*`)
	unitMark       = regexp.MustCompile(`^ ?(''|"|'|[a-z]*)[.*]* ?`)
	startsWithMode = regexp.MustCompile(`^ ?` + movementModes)
	perRoundRate   = regexp.MustCompile(`^\( ?([\d.]+) ?(?:'|ft\.?|feet|m)? ?\)`)
	moveRange      = regexp.MustCompile(`^(?:d[\d%]|[\d.,]+ ?[a-z"']*\.? ?(?:d|[-~]|\.\.|\bto|\bor) ?\d)`)
	// afterRate matches the text that may follow a rate: words or more rates, but not arithmetic or a bare number.
	afterRate = regexp.MustCompile(`^(?:[/,;(@\[].*[\da-z]|[a-z]{2})`)
	moveUnits = map[string]moveUnit{
		"": noUnit, `"`: inInches, "''": inInches, "in": inInches, "inch": inInches, "inches": inInches,
		"'": inFeet, "ft": inFeet, "foot": inFeet, "feet": inFeet,
		"m": inMetres, "metre": inMetres, "metres": inMetres, "meter": inMetres, "meters": inMetres,
	}
)

// ParseMove reads 12, 12", 120', 30 ft. or 120' (40'). Of several rates, as in 6"/18" or 0 ft., fly 50 ft., it takes
// the first that is not 0. It ignores any words that follow, except for a flying rate, which Move.LandAndFly returns.
// It also accepts a Pace, such as 2 mph.
func ParseMove(text string) (Move, error) {
	text = moveLabel.ReplaceAllString(names.Plain(text), "")
	if pace, err := readPace(text); err != nil || pace.Thousandths > 0 {
		return Move{pace: pace}, err
	}
	var move Move
	var skipped string
	for before := skippedRate.FindString(text); before != ""; before = skippedRate.FindString(text) {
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
		move.ignoredNote = "the first rate that is not 0 counts"
	case strings.ContainsAny(rest, "0123456789"):
		move.ignoredNote = "only the first rate counts"
	case skipped+rest != "":
		move.ignoredNote = "only the number counts"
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
	if startsWithMode.MatchString(rest) {
		return strings.TrimSpace(rest), nil
	}
	mark := unitMark.FindStringSubmatch(rest)
	unit, known := moveUnits[mark[1]]
	if !known {
		return "", fmt.Errorf("a move is in inches, feet or metres, not %s", names.Clip(mark[1], 20))
	}
	m.unit, rest = unit, rest[len(mark[0]):]
	if match := perRoundRate.FindStringSubmatch(rest); match != nil && unit != inInches {
		third, _ := strconv.ParseFloat(match[1], 64) // A malformed number gives 0, which the next line rejects.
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
		return formatDecimal(m.amount) + " m"
	case inInches:
		return formatDecimal(m.amount) + "″"
	case inFeet:
		return formatDecimal(m.amount) + " ft"
	case inFeetPerTurn:
		return fmt.Sprintf("%s′ (%.0f′)", formatDecimal(m.amount), m.amount/3)
	default:
		return formatDecimal(m.amount)
	}
}

// In gives the move in whole inches, from 1 to 100. The note says how it was understood, unless that is obvious.
func (m Move) In(scale Scale) (inches int, note string, err error) {
	if _, isPace := m.Pace(); isPace {
		return 0, "", errPace
	}
	inches, note, err = m.first.in(scale)
	if m.ignoredNote != "" && note != "" {
		return inches, m.ignoredNote + ", and " + note, err
	}
	return inches, m.ignoredNote + note, err
}

func (m rate) in(scale Scale) (inches int, note string, err error) {
	exact, guess := m.exactInches(scale)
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

// SlowRateWarning compares the typed rate with a creature's rate in the bestiary, given in inches. If the bestiary's
// rate is at least twice as high, it returns a warning for the card. Otherwise it returns "".
func (m Move) SlowRateWarning(listed int, scale Scale) (note string) {
	inches, _, err := m.In(scale)
	if err != nil || listed < 2*inches {
		return ""
	}
	note = "its listed move is " + scale.Format(float64(listed))
	// The rate was typed in feet.
	if scale == Inches && m.first.unit != inFeetPerTurn && m.first.amount > float64(2*inches) {
		note += "; some books print feet for a round"
	}
	return note
}

// exactInches converts the rate to inches without rounding. If a bare number could be feet or inches, guess names the
// unit that was assumed.
func (m rate) exactInches(scale Scale) (inches float64, guess string) {
	switch {
	case m.unit == inInches:
		return m.amount, ""
	case m.unit == inMetres:
		return m.amount / metresPerFoot / scale.feetPerInch(), ""
	case m.unit == inFeetPerTurn:
		return m.amount / Inches.feetPerInch(), ""
	case m.unit == inFeet || scale == Feet && math.Mod(m.amount, 5) == 0: // Every 5e speed is a multiple of 5 feet.
		return m.amount / scale.feetPerInch(), ""
	case scale == Feet || m.amount > maxInches || m.amount >= 60 && math.Mod(m.amount, 10) == 0:
		return m.amount / scale.feetPerInch(), "feet"
	case m.amount >= 25 && math.Mod(m.amount, 5) == 0:
		return m.amount, "inches"
	}
	return m.amount, ""
}
