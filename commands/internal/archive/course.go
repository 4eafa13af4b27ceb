package archive

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"spoor/commands/internal/values"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

// Play can take these figures past what may be typed, so their limits are wide.
var (
	anyMinutes  = values.Range{Max: math.MaxInt32}
	anyDistance = values.Range{Max: math.MaxInt32 * 1 << 15}
	withinADay  = values.Range{Max: int(clock.Day) - 1}
)

func kindFields(k *tracking.Kind) field {
	return group("listed",
		flag("kept", &k.Kept),
		choice("traces", &k.Traces, values.Traces).optional(),
		choice("rarity", &k.Rarity, values.Rarities).optional(),
		number("move", &k.Move, values.Move).optional(),
		number("lair", &k.Lair, values.Percent).optional(),
		flag("giant_class", &k.GiantClass),
	)
}

func courseFields(c *hunt.Course) field {
	return group("course",
		choice("travels", &c.Travels, values.Travels).optional(),
		number("elapsed", &c.Elapsed, anyMinutes),
		number("followers_at", &c.Mile, anyDistance),
		number("quarry_at", &c.QuarryMile, anyDistance),
		rule("quarry_at", func() bool { return c.QuarryMile >= c.Mile }, "the quarry cannot be behind its followers"),
		number("party_move", &c.PartyMove, values.Move).optional(),
		flag("caught", &c.Caught),
		flag("searched", &c.Searched),
		flag("lead_typed", &c.LeadTyped),
		number("typed_lead", &c.TypedLead, anyDistance),
		span("typed_rain", &c.TypedRain),
		number("rain_to", &c.RainTo, anyDistance),
		each("path", &c.Path, hunt.MostRemembered, func(s *hunt.Stretch) []field {
			return []field{
				number("since", &s.Since, values.Range{Min: -anyMinutes.Max, Max: int(c.Elapsed)}),
				number("from", &s.From, values.Range{Max: int(c.QuarryMile)}),
				number("covers", &s.Covers, anyDistance),
				number("in", &s.In, values.Range{Min: 1, Max: anyMinutes.Max}),
				number("sets_out", &s.SetsOut, withinADay),
				number("for", &s.For, values.Range{Max: int(clock.Day)}),
			}
		}),
		each("showers", &c.Showers, hunt.MostRemembered, func(s *hunt.Shower) []field {
			return []field{
				number("from", &s.From, anyMinutes),
				number("to", &s.To, values.Range{Min: int(s.From), Max: int(c.Elapsed)}),
			}
		}),
	)
}

// legFields are legs in the order of their miles, all of them past a mile.
func legFields(key string, legs *[]hunt.Leg, past *hunt.Distance) field {
	behind := hunt.Distance(-1)
	return each(key, legs, hunt.MostRemembered, func(leg *hunt.Leg) []field {
		ahead := values.Range{Min: int(max(behind, *past)) + 1, Max: anyDistance.Max}
		behind = leg.Mile
		return []field{
			number("at", &leg.Mile, ahead),
			terrain("ground", &leg.Ground, &leg.Country).optional(),
			number("count", &leg.Count, values.Count).optional(),
			text("direction", &leg.Direction, values.Note).optional(),
			text("note", &leg.Note, values.Note).optional(),
		}
	})
}

func hunterFields(t *hunt.Truth, posted *bool) field {
	h := &t.Hunter
	return group("hunter",
		text("name", &h.Name, values.Name).optional(),
		rule("name", func() bool { return h.Name == "" || !*posted }, "a posted trail cannot have a hunter"),
		number("level", &h.Level, values.Level).optional(),
		number("wis", &h.Wisdom, values.Wisdom).optional(),
		skill("survival", &h.Survival),
		number("move", &h.Move, values.Move).optional(),
		number("roll", &h.Roll, values.Percent).optional(),
		number("second_roll", &h.Spare[0], values.Percent).optional(),
		number("third_roll", &h.Spare[1], values.Percent).optional(),
		choice("edition", &h.Edition, values.Editions).optional(),
		number("cast_about", &h.Cast, values.Range{Max: int(hunt.CastFor) - 1}),
		choice("travels", &h.Travels, values.Travels).optional(),
		flag("waiting", &h.Waiting),
		flag("gave_up", &h.GaveUp),
		flag("pending", &h.Pending),
		legFields("passed", &t.Passed, new(hunt.Distance(-1))),
		rule("passed", func() bool {
			return len(t.Passed) == 0 || h.Name != "" && t.Passed[len(t.Passed)-1].Mile <= t.Mile
		}, "it needs a hunter that has come so far"),
		rule("name", func() bool { return h.Name != "" || *h == hunt.Hunter{} }, "a hunter needs one"),
		rule("move", func() bool { return h.Name == "" || h.Move > 0 }, "a hunter needs one"),
	)
}

var stopEndings = values.Choices[hunt.Ending]{
	{Value: hunt.CaughtUp}, {Value: hunt.Exhausted}, {Value: hunt.Nightfall}, {Value: hunt.Lost}, {Value: hunt.OnTheTrail},
}

var stops = describe("stops", func(it *item, s *store.Stop) []field {
	const mostMarks = 100 // each dawn and dusk of the longest step, and the end of the rain
	quarry := secret.Inside(&s.Quarry)
	it.expendable = true
	return []field{
		number("began", &s.Began, anyMinutes).always(),
		choice("ending", &s.Ending, stopEndings).optional(),
		text("note", &s.Note, values.Note).optional(),
		flag("at_lair", &s.AtLair),
		each("marks", &s.Marks, mostMarks, func(m *hunt.Mark) []field {
			return []field{
				number("after", &m.After, values.Range{Max: int(clock.LongestStep)}),
				number("at", &m.Mile, anyDistance),
			}
		}),
		rule("marks", func() bool { return len(s.Marks) > 0 && s.Marks[0].After == 0 }, "the first must be after 0 minutes"),
		rule("marks", func() bool {
			return slices.IsSortedFunc(s.Marks, func(a, b hunt.Mark) int { return cmp.Compare(a.After, b.After) }) &&
				slices.IsSortedFunc(s.Marks, func(a, b hunt.Mark) int { return cmp.Compare(a.Mile, b.Mile) })
		}, "neither time nor miles can run backwards"),
		plain("quarry_at", quarry),
		rule("quarry_at", func() bool {
			return len(*quarry) == len(s.Marks) && slices.Min(*quarry) >= 0 && int(slices.Max(*quarry)) <= anyDistance.Max
		}, "give a distance for each mark"),
	}
}).asLog()

// parseLongSpan also reads an age that the clock has taken past the year that may be typed.
func parseLongSpan(text string) (tracking.Span, error) {
	written, rest, _ := strings.Cut(text, " days")
	days, err := strconv.ParseInt(written, 10, 24)
	if err != nil || tracking.Span(days)*tracking.Day < tracking.Year {
		return tracking.ParseSpan(text)
	}
	part, err := tracking.ParseSpan(cmp.Or(rest, "0"))
	return part + tracking.Span(days)*tracking.Day, err
}
