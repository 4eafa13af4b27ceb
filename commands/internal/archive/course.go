package archive

import (
	"cmp"

	"spoor/commands/internal/input"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
	"spoor/store"
)

// A courseItem says where the quarry and its followers are on a trail, and how they got there.
type courseItem struct {
	Travels        hunt.Travels  `json:"travels,omitzero"`
	Elapsed        int           `json:"elapsed,omitzero"`
	FollowersAt    int           `json:"followers_at,omitzero"`
	QuarryAt       int           `json:"quarry_at,omitzero"`
	PartyMove      int           `json:"party_move,omitzero"`
	Caught         bool          `json:"caught,omitzero"`
	Searched       bool          `json:"searched,omitzero"`
	InChase        bool          `json:"in_chase,omitzero"`
	Ended          bool          `json:"ended,omitzero"`
	Guessing       bool          `json:"guessing,omitzero"`
	TravelsAssumed bool          `json:"travels_assumed,omitzero"`
	AlwaysUntil    int           `json:"always_until,omitzero"`
	LairAhead      int           `json:"lair_ahead,omitzero"`
	LeadTyped      bool          `json:"lead_typed,omitzero"`
	TypedLead      int           `json:"typed_lead,omitzero"`
	TypedRain      duration      `json:"typed_rain,omitzero"`
	RainTo         int           `json:"rain_to,omitzero"`
	Path           []stretchItem `json:"path,omitempty"`
	Showers        []showerItem  `json:"showers,omitempty"`
}

func (c *courseItem) Validate() error {
	return cmp.Or(
		normalizeOptionalChoice("travels", &c.Travels, input.Travels),
		checkNumber("elapsed", c.Elapsed, minutesRange),
		checkNumber("followers_at", c.FollowersAt, distanceRange),
		checkNumber("quarry_at", c.QuarryAt, distanceRange),
		check("quarry_at", c.QuarryAt >= c.FollowersAt, "the quarry cannot be behind its followers"),
		checkOptionalNumber("party_move", c.PartyMove, input.Move),
		checkNumber("always_until", c.AlwaysUntil, input.Range{Max: c.Elapsed + int(clock.Day)}),
		checkNumber("lair_ahead", c.LairAhead, minutesUpToADay),
		checkNumber("typed_lead", c.TypedLead, distanceRange),
		checkNumber("rain_to", c.RainTo, distanceRange),
		validateEach("path", c.Path, hunt.MaxRemembered, c.validateStretch),
		validateEach("showers", c.Showers, hunt.MaxRemembered, c.validateShower),
	)
}

func newCourseItem(c hunt.Course) courseItem {
	return courseItem{
		Travels: c.Travels, Elapsed: int(c.Elapsed), FollowersAt: int(c.Mile), QuarryAt: int(c.QuarryMile),
		PartyMove: c.PartyMove, Caught: c.Status == hunt.Caught, Searched: c.Status == hunt.Searched,
		InChase: c.Status == hunt.InChase, Ended: c.Status == hunt.Ended, Guessing: c.Guessing,
		TravelsAssumed: c.TravelsAssumed, AlwaysUntil: int(c.AlwaysUntil), LairAhead: int(c.LairAhead),
		LeadTyped: c.TypedLead != nil, TypedLead: int(valueOr(c.TypedLead, 0)),
		TypedRain: duration(c.TypedRain), RainTo: int(c.RainTo),
		Path: convertAll(c.Path, newStretchItem), Showers: convertAll(c.Showers, newShowerItem),
	}
}

func (c *courseItem) toCourse() hunt.Course {
	course := hunt.Course{
		Travels: c.Travels, Elapsed: clock.Minutes(c.Elapsed), PartyMove: c.PartyMove,
		Mile: hunt.Distance(c.FollowersAt), QuarryMile: hunt.Distance(c.QuarryAt),
		Status: store.TrailStatus(c.Ended, c.InChase, c.Caught, c.Searched), Guessing: c.Guessing,
		TravelsAssumed: c.TravelsAssumed, AlwaysUntil: clock.Minutes(c.AlwaysUntil), LairAhead: clock.Minutes(c.LairAhead),
		TypedRain: clock.Minutes(c.TypedRain), RainTo: hunt.Distance(c.RainTo),
		Path: convertAll(c.Path, stretchItem.toStretch), Showers: convertAll(c.Showers, showerItem.toShower),
	}
	if c.LeadTyped {
		course.TypedLead = new(hunt.Distance(c.TypedLead))
	}
	return course
}

type stretchItem struct {
	Since   int `json:"since"`
	From    int `json:"from"`
	Covers  int `json:"covers"`
	In      int `json:"in"`
	SetsOut int `json:"sets_out"`
	For     int `json:"for"`
}

func (c *courseItem) validateStretch(s *stretchItem) error {
	return cmp.Or(
		checkNumber("since", s.Since, input.Range{Min: -minutesRange.Max, Max: c.Elapsed}),
		checkNumber("from", s.From, input.Range{Max: c.QuarryAt}),
		checkNumber("covers", s.Covers, distanceRange),
		checkNumber("in", s.In, input.Range{Min: 1, Max: minutesRange.Max}),
		checkNumber("sets_out", s.SetsOut, minutesUnderADay),
		checkNumber("for", s.For, minutesUpToADay),
	)
}

func newStretchItem(s hunt.Stretch) stretchItem {
	return stretchItem{
		Since: int(s.Since), From: int(s.From), Covers: int(s.Covers),
		In: int(s.In), SetsOut: int(s.SetsOut), For: int(s.For),
	}
}

func (s stretchItem) toStretch() hunt.Stretch {
	return hunt.Stretch{
		Since: clock.Minutes(s.Since), From: hunt.Distance(s.From), Covers: hunt.Distance(s.Covers),
		In: clock.Minutes(s.In), SetsOut: clock.Minutes(s.SetsOut), For: clock.Minutes(s.For),
	}
}

type showerItem struct {
	From int `json:"from"`
	To   int `json:"to"`
}

func (c *courseItem) validateShower(s *showerItem) error {
	return cmp.Or(
		checkNumber("from", s.From, minutesRange),
		checkNumber("to", s.To, input.Range{Min: s.From, Max: c.Elapsed}),
	)
}

func newShowerItem(s hunt.Shower) showerItem { return showerItem{From: int(s.From), To: int(s.To)} }

func (s showerItem) toShower() hunt.Shower {
	return hunt.Shower{From: clock.Minutes(s.From), To: clock.Minutes(s.To)}
}

// A legItem is a leg of a trail: the stretch that starts at At, where the conditions change.
// A condition that is left out stays as it was before.
type legItem struct {
	At     int             `json:"at"`
	Ground tracking.Ground `json:"ground,omitzero"`
	// Country, if set, is used instead of Ground.
	Country   tracking.Ground `json:"country,omitzero"`
	Hidden    *bool           `json:"hidden,omitzero"`
	Crossed   *bool           `json:"crossed,omitzero"`
	Count     int             `json:"count,omitzero"`
	Direction string          `json:"direction,omitzero"`
	Lair      bool            `json:"lair,omitzero"`
	Note      string          `json:"note,omitzero"`
}

// validateLegs checks each leg, and that their distances increase from at least minAt.
func validateLegs(field string, legs []legItem, minAt int) error {
	return validateEach(field, legs, hunt.MaxRemembered, func(l *legItem) error {
		allowed := input.Range{Min: minAt, Max: distanceRange.Max}
		minAt = l.At + 1
		return cmp.Or(
			checkNumber("at", l.At, allowed),
			normalizeOptionalChoice("ground", &l.Ground, input.Grounds),
			normalizeOptionalChoice("country", &l.Country, input.Grounds),
			checkOptionalNumber("count", l.Count, input.Count),
			normalizeOptionalText("direction", &l.Direction, input.Note),
			normalizeOptionalText("note", &l.Note, input.Note),
		)
	})
}

func newLegItem(l hunt.Leg) legItem {
	return legItem{
		At: int(l.Mile), Ground: l.Ground.TrackedAs(), Country: l.Ground.Country(),
		Hidden: l.Hidden, Crossed: l.Crossed, Count: l.Count, Direction: l.Direction, Lair: l.Lair, Note: l.Note,
	}
}

func (l legItem) toLeg() hunt.Leg {
	return hunt.Leg{
		Mile: hunt.Distance(l.At), Ground: cmp.Or(l.Country, l.Ground), Hidden: l.Hidden, Crossed: l.Crossed,
		Count: l.Count, Direction: l.Direction, Lair: l.Lair, Note: l.Note,
	}
}
