package store

import (
	"cmp"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Trail is a hunt.Trail in the shape of its table. The party's own tracks are a row of the same table.
// Pack and Unpack convert between the two.
type Trail struct {
	Row[hunt.TrailID]
	Home
	Name    string
	Posted  bool
	OfParty bool
	Ended   bool

	// Most fields of truth map directly to columns. The fields below it hold the parts that are stored in another
	// form.
	truth                     hunt.Truth
	ground, country           tracking.Ground
	age, rain, typedRain      seconds
	typedLead                 hunt.Distance
	leadTyped                 bool
	followed                  bool
	caught, searched, inChase bool
	legs, passedLegs          []storedLeg
	hunter                    hunt.Hunter
	hunterState               hunterFlags
}

// seconds is the unit in which the table keeps a trail's age and rain.
type seconds int

func secondsOf(m clock.Minutes) seconds  { return seconds(m * 60) }
func (s seconds) minutes() clock.Minutes { return clock.Minutes(s / 60) }

// hunterFlags are the three columns that hold a hunt.HunterState.
type hunterFlags struct{ waiting, gaveUp, pending bool }

var flagsOfHunterState = []hunterFlags{
	hunt.HunterFollowing: {},
	hunt.HunterCaughtUp:  {waiting: true, pending: true},
	hunt.HunterWaiting:   {waiting: true},
	hunt.HunterLost:      {gaveUp: true, pending: true},
	hunt.HunterGone:      {gaveUp: true},
}

// TrailStatus returns the status that four stored flags stand for. Export files have the same four.
func TrailStatus(ended, inChase, caught, searched bool) hunt.Status {
	switch {
	case ended:
		return hunt.Ended
	case inChase:
		return hunt.InChase
	case caught:
		return hunt.Caught
	case searched:
		return hunt.Searched
	}
	return hunt.Following
}

// HunterState returns the state that three stored flags stand for. Export files have the same three.
func HunterState(waiting, gaveUp, pending bool) hunt.HunterState {
	flags := hunterFlags{waiting, gaveUp && !waiting, pending}
	return hunt.HunterState(max(slices.Index(flagsOfHunterState, flags), 0))
}

var trails = registerTable(table{
	name: "trails", record: new(Trail),
	parent: reference{column: "campaign_id", to: campaigns}, home: channels,
})

func (*Trail) table() *table { return trails }

func (r *Trail) columns() []column {
	t, h := &r.truth, &r.hunter
	return append(r.Home.columns(), []column{
		{"name", &r.Name}, {"posted", &r.Posted}, {"of_party", &r.OfParty},
		{"ground", &r.ground}, {"country", &r.country}, {"quarry", &t.Quarry}, {"head_count", &t.Count},
		{"age", &r.age}, {"rain", &r.rain}, {"hidden", &t.Hidden}, {"door", &t.Door}, {"crossed", &t.Crossed},
		{"unfamiliar", &t.Unfamiliar}, {"light", &t.Light}, {"traces", &t.Traces}, {"scent", &t.Scent},
		{"rarity", &t.Rarity}, {"modifier", &t.Modifier}, {"anyway", &t.Anyway}, {"direction", &t.Direction},
		{"pace", &t.Pace}, {"build", &t.Build}, {"riders", &t.Riders}, {"quarry_move", &t.QuarryMove},

		{"kind_kept", new(true)}, {"kind_traces", &t.Kind.Traces}, {"kind_rarity", &t.Kind.Rarity},
		{"kind_move", &t.Kind.Move}, {"kind_lair", &t.Kind.Lair}, {"kind_giant_class", &t.Kind.GiantClass},

		{"travels", &t.Travels}, {"elapsed", &t.Elapsed}, {"mile", &t.Mile}, {"quarry_mile", &t.QuarryMile},
		{"party_move", &t.PartyMove}, {"caught", &r.caught}, {"searched", &r.searched},
		{"in_chase", &r.inChase}, {"ended", &r.Ended}, {"followed", &r.followed}, {"guessing", &t.Guessing},
		{"travels_assumed", &t.TravelsAssumed}, {"always_until", &t.AlwaysUntil}, {"lair_ahead", &t.LairAhead},
		{"typed_lead", &r.typedLead}, {"lead_typed", &r.leadTyped}, {"typed_rain", &r.typedRain}, {"rain_to", &t.RainTo},
		{"path", asJSON(&t.Path)}, {"showers", asJSON(&t.Showers)}, {"legs", asJSON(&r.legs)},

		{"hunter", &h.Name}, {"hunter_level", &h.Stats.Level}, {"hunter_wis", &h.Stats.Wisdom},
		{"hunter_survival", &h.Stats.Survival.Bonus}, {"hunter_has_survival", &h.Stats.Survival.Known},
		{"hunter_move", &h.Stats.Move}, {"hunter_travels", &h.Travels}, {"hunter_edition", &h.Edition},
		{"hunter_roll", &h.Rolls[0]}, {"hunter_second", &h.Rolls[1]}, {"hunter_third", &h.Rolls[2]},
		{"hunter_cast", &h.Searching}, {"hunter_passed", asJSON(&r.passedLegs)}, {"hunter_waiting", &r.hunterState.waiting},
		{"hunter_gave_up", &r.hunterState.gaveUp}, {"hunter_pending", &r.hunterState.pending},
		{"hunter_signs", &h.Signs}, {"hunter_noticed", &h.Noticed}, {"hunter_fly", &h.Fly},
	}...)
}

// Pack sets the row from a trail. It leaves the row's identity, its Home and OfParty as they are.
func (r *Trail) Pack(t *hunt.Trail) {
	*r = Trail{
		Row: r.Row, Home: r.Home, OfParty: r.OfParty, Name: t.Name, Posted: t.Posted, truth: t.Truth,
		ground: t.Ground.TrackedAs(), country: t.Ground.Country(),
		age: secondsOf(t.Age), rain: secondsOf(t.Rain), typedRain: secondsOf(t.TypedRain),
		Ended: t.Status == hunt.Ended, inChase: t.Status == hunt.InChase, followed: t.LastFollowed,
		caught: t.Status == hunt.Caught, searched: t.Status == hunt.Searched, legs: packLegs(t.Legs),
	}
	if t.TypedLead != nil {
		r.typedLead, r.leadTyped = *t.TypedLead, true
	}
	if r.truth.Hunter = nil; t.Hunter != nil {
		r.hunter, r.hunterState, r.passedLegs = *t.Hunter, flagsOfHunterState[t.Hunter.State], packLegs(t.Hunter.Passed)
	}
}

// Unpack returns the trail that the row holds, without its attempts.
func (r *Trail) Unpack() secret.Kept[*hunt.Trail] { return secret.Hide(r.unpack()) }

func (r *Trail) unpack() *hunt.Trail {
	t := &hunt.Trail{ID: r.ID, Place: hunt.PlaceID(r.Here), Name: r.Name, Posted: r.Posted, Truth: r.truth}
	t.Ground, t.Legs = cmp.Or(r.country, r.ground), unpackLegs(r.legs)
	t.Age, t.Rain, t.TypedRain = r.age.minutes(), r.rain.minutes(), r.typedRain.minutes()
	t.Status, t.LastFollowed = TrailStatus(r.Ended, r.inChase, r.caught, r.searched), r.followed
	if r.leadTyped {
		t.TypedLead = new(r.typedLead)
	}
	if r.hunter.Name != "" {
		t.Hunter = new(r.hunter)
		t.Hunter.State = HunterState(r.hunterState.waiting, r.hunterState.gaveUp, r.hunterState.pending)
		t.Hunter.Passed = unpackLegs(r.passedLegs)
	}
	return t
}

// A storedLeg is a hunt.Leg as JSON. Country is the kind of country, if any, and Ground is the row of the tracking
// table that applies there.
type storedLeg struct {
	Mile      hunt.Distance   `json:"at"`
	Ground    tracking.Ground `json:"ground,omitzero"`
	Country   tracking.Ground `json:"country,omitzero"`
	Hidden    *bool           `json:"hidden,omitzero"`
	Crossed   *bool           `json:"crossed,omitzero"`
	Count     int             `json:"count,omitzero"`
	Direction string          `json:"direction,omitzero"`
	Lair      bool            `json:"lair,omitzero"`
	Note      string          `json:"note,omitzero"`
}

func packLegs(legs []hunt.Leg) (stored []storedLeg) {
	for _, l := range legs {
		stored = append(stored, storedLeg{
			l.Mile, l.Ground.TrackedAs(), l.Ground.Country(), l.Hidden, l.Crossed, l.Count, l.Direction, l.Lair, l.Note,
		})
	}
	return stored
}

func unpackLegs(stored []storedLeg) (legs []hunt.Leg) {
	for _, l := range stored {
		legs = append(legs, hunt.Leg{
			Mile: l.Mile, Ground: cmp.Or(l.Country, l.Ground), Hidden: l.Hidden, Crossed: l.Crossed, Count: l.Count,
			Direction: l.Direction, Lair: l.Lair, Note: l.Note,
		})
	}
	return legs
}
