package archive

import (
	"cmp"
	"slices"

	"spoor/commands/internal/input"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/store"
)

var stops = &list{
	converter: newConverter(newStopItem, (*stopItem).toRecord),
	parent:    trails, isLog: true, droppable: alwaysDroppable,
}

var stopEndings = input.Choices[hunt.Ending]{
	{Value: hunt.CaughtUp}, {Value: hunt.Exhausted}, {Value: hunt.Nightfall}, {Value: hunt.Lost},
	{Value: hunt.Pursued}, {Value: hunt.OnTheTrail},
}

// maxMarks limits the marks of one stop. The longest step needs one for each dawn, dusk, halt and start, and one for
// the end of the rain.
const maxMarks = 150

// A stopItem is what one step of the clock did on one trail.
type stopItem struct {
	Began  int         `json:"began"`
	Ending hunt.Ending `json:"ending,omitzero"`
	Note   string      `json:"note,omitzero"`
	AtLair bool        `json:"at_lair,omitzero"`
	Marks  []markItem  `json:"marks,omitempty"`
	// QuarryAt has the quarry's distance along the trail at each of the marks.
	QuarryAt []int `json:"quarry_at,omitempty"`
}

func (stopItem) list() *list { return stops }

func (s *stopItem) Validate() error {
	inOrder := slices.IsSortedFunc(s.Marks, func(a, b markItem) int { return cmp.Compare(a.After, b.After) }) &&
		slices.IsSortedFunc(s.Marks, func(a, b markItem) int { return cmp.Compare(a.At, b.At) })
	outOfRange := slices.ContainsFunc(s.QuarryAt, func(at int) bool { return distanceRange.Check(at) != nil })
	return cmp.Or(
		checkNumber("began", s.Began, minutesRange),
		normalizeOptionalChoice("ending", &s.Ending, stopEndings),
		normalizeOptionalText("note", &s.Note, input.Note),
		validateEach("marks", s.Marks, maxMarks, (*markItem).Validate),
		check("marks", len(s.Marks) > 0 && s.Marks[0].After == 0, "the first must be after 0 minutes"),
		check("marks", inOrder, "neither time nor miles can run backwards"),
		check("quarry_at", len(s.QuarryAt) == len(s.Marks) && !outOfRange, "give a distance for each mark"),
	)
}

func newStopItem(s *store.Stop, _ *exportState) *stopItem {
	return &stopItem{
		Began: int(s.Began), Ending: s.Ending, Note: s.Note, AtLair: s.AtLair, Marks: convertAll(s.Marks, newMarkItem),
		QuarryAt: convertAll(*secret.Inside(&s.Quarry), func(at hunt.Distance) int { return int(at) }),
	}
}

func (s *stopItem) toRecord(*importState) (*store.Stop, error) {
	return &store.Stop{Stop: hunt.Stop{
		Began: clock.Time(s.Began), Ending: s.Ending, Note: s.Note, AtLair: s.AtLair,
		Marks:  convertAll(s.Marks, markItem.toMark),
		Quarry: secret.Hide(convertAll(s.QuarryAt, func(at int) hunt.Distance { return hunt.Distance(at) })),
	}}, nil
}

type markItem struct {
	After int  `json:"after"`
	At    int  `json:"at"`
	Night bool `json:"night,omitzero"`
	Rain  bool `json:"rain,omitzero"`
}

func (m *markItem) Validate() error {
	return cmp.Or(
		checkNumber("after", m.After, input.Range{Max: int(clock.LongestStep)}),
		checkNumber("at", m.At, distanceRange),
	)
}

func newMarkItem(m hunt.Mark) markItem {
	return markItem{After: int(m.After), At: int(m.Mile), Night: m.Night, Rain: m.Rain}
}

func (m markItem) toMark() hunt.Mark {
	return hunt.Mark{After: clock.Minutes(m.After), Mile: hunt.Distance(m.At), Night: m.Night, Rain: m.Rain}
}
