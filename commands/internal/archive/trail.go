package archive

import (
	"cmp"

	"spoor/commands/internal/input"
	"spoor/rules/bestiary"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

var trails = &list{
	converter: newConverter(newTrailItem, (*trailItem).toRecord),
	droppable: func(r store.Record) bool { return r.(*store.Trail).Ended },
}

type trailItem struct {
	Name        string `json:"name"`
	PartyTracks bool   `json:"party_tracks,omitzero"`
	Posted      bool   `json:"posted"`
	// Followed is true for the trail that the party followed most recently.
	Followed   bool            `json:"followed,omitzero"`
	Ground     tracking.Ground `json:"ground"`
	Quarry     string          `json:"quarry,omitzero"`
	Count      int             `json:"count,omitzero"`
	Age        duration        `json:"age,omitzero"`
	Rain       duration        `json:"rain,omitzero"`
	Hidden     bool            `json:"hidden,omitzero"`
	SecretDoor tracking.Door   `json:"secret_door,omitzero"`
	Crossed    bool            `json:"crossed,omitzero"`
	Unfamiliar bool            `json:"unfamiliar,omitzero"`
	Light      tracking.Light  `json:"light,omitzero"`
	Traces     bestiary.Traces `json:"traces,omitzero"`
	Scent      bool            `json:"scent,omitzero"`
	Rarity     bestiary.Rarity `json:"rarity,omitzero"`
	Modifier   int             `json:"modifier,omitzero"`
	Anyway     bool            `json:"anyway,omitzero"`
	Direction  string          `json:"direction,omitzero"`
	Pace       string          `json:"pace,omitzero"`
	Build      string          `json:"build,omitzero"`
	Riders     string          `json:"riders,omitzero"`
	QuarryMove int             `json:"quarry_move,omitzero"`
	Listed     quarryStatsItem `json:"listed,omitzero"`
	Course     courseItem      `json:"course,omitzero"`
	Legs       []legItem       `json:"legs,omitempty"`
	Hunter     hunterItem      `json:"hunter,omitzero"`

	Attempts stream[attemptItem] `json:"attempts,omitempty"`
	Stops    stream[stopItem]    `json:"stops,omitempty"`
}

func (trailItem) list() *list { return trails }

const partyTracksRule = "the party has one set of tracks, with a hunter on it"

func (t *trailItem) Validate() error {
	return cmp.Or(
		normalizeText("name", &t.Name, input.Name),
		check("party_tracks", !t.PartyTracks || t.Hunter.Name != "", partyTracksRule),
		check("followed", t.Posted || !t.Followed, "the party follows only a posted trail"),
		normalizeChoice("ground", &t.Ground, input.Grounds),
		normalizeOptionalText("quarry", &t.Quarry, input.Name),
		checkOptionalNumber("count", t.Count, input.Count),
		normalizeOptionalChoice("secret_door", &t.SecretDoor, input.Doors),
		normalizeOptionalChoice("light", &t.Light, input.Lights),
		normalizeOptionalChoice("traces", &t.Traces, input.Traces),
		normalizeOptionalChoice("rarity", &t.Rarity, input.Rarities),
		checkNumber("modifier", t.Modifier, input.Modifier),
		normalizeOptionalText("direction", &t.Direction, input.Note),
		normalizeOptionalText("pace", &t.Pace, input.Note),
		normalizeOptionalText("build", &t.Build, input.Note),
		normalizeOptionalText("riders", &t.Riders, input.Note),
		checkOptionalNumber("quarry_move", t.QuarryMove, input.Move),
		inField("listed", t.Listed.Validate()),
		inField("course", t.Course.Validate()),
		validateLegs("legs", t.Legs, t.Course.FollowersAt+1),
		check("hunter.name", t.Hunter.Name == "" || !t.Posted, "a posted trail cannot have a hunter"),
		inField("hunter", t.Hunter.Validate(t.Course.FollowersAt)),
	)
}

func newTrailItem(row *store.Trail, out *exportState) *trailItem {
	out.trailNumbers[hunt.TrailID(out.current.id)] = len(out.trailNumbers) + 1
	t := *secret.Inside(new(row.Unpack()))
	return &trailItem{
		Name: t.Name, PartyTracks: row.OfParty, Posted: t.Posted, Followed: t.LastFollowed, Ground: t.Ground,
		Quarry: t.Quarry, Count: t.Count, Age: duration(t.Age), Rain: duration(t.Rain),
		Hidden: t.Hidden, SecretDoor: t.Door, Crossed: t.Crossed, Unfamiliar: t.Unfamiliar,
		Light: t.Light, Traces: t.Traces, Scent: t.Scent, Rarity: t.Rarity, Modifier: t.Modifier, Anyway: t.Anyway,
		Direction: t.Direction, Pace: t.Pace, Build: t.Build, Riders: t.Riders, QuarryMove: t.QuarryMove,
		Listed: newQuarryStatsItem(t.Kind), Course: newCourseItem(t.Course), Legs: convertAll(t.Legs, newLegItem),
		Hunter: newHunterItem(t.Hunter),
	}
}

func (t *trailItem) toRecord(in *importState) (*store.Trail, error) {
	in.trailsRead++
	switch {
	case !t.PartyTracks && t.Course.Ended: // Its name is free for another trail.
	case !t.PartyTracks:
		t.Name = in.makeUnique(&in.trailNames, t.Name)
	case in.hasPartyTracks:
		return nil, check("party_tracks", false, partyTracksRule)
	default:
		in.hasPartyTracks = true
	}
	row := &store.Trail{OfParty: t.PartyTracks}
	row.Pack(&hunt.Trail{Name: t.Name, Posted: t.Posted, LastFollowed: t.Followed, Truth: hunt.Truth{
		Facts: t.toFacts(), Course: t.Course.toCourse(), Legs: convertAll(t.Legs, legItem.toLeg), Hunter: t.Hunter.toHunter(),
	}})
	in.lacksListedStats = !t.Listed.Kept
	return row, nil
}

func (t *trailItem) toFacts() tracking.Facts {
	return tracking.Facts{
		Conditions: tracking.Conditions{
			Ground: t.Ground, Kind: t.Listed.toKind(),
			Quarry: t.Quarry, Count: t.Count, Age: clock.Minutes(t.Age), Rain: clock.Minutes(t.Rain),
			Hidden: t.Hidden, Door: t.SecretDoor, Crossed: t.Crossed, Unfamiliar: t.Unfamiliar,
			Light: t.Light, Traces: t.Traces, Scent: t.Scent, Rarity: t.Rarity, Modifier: t.Modifier, Anyway: t.Anyway,
		},
		Direction: t.Direction, Pace: t.Pace, Build: t.Build, Riders: t.Riders, QuarryMove: t.QuarryMove,
	}
}

// A quarryStatsItem has the quarry's stats as the bestiary gave them when the trail was laid.
type quarryStatsItem struct {
	// Kept is false for a trail from the first release, which stored no stats.
	Kept       bool            `json:"kept,omitzero"`
	Traces     bestiary.Traces `json:"traces,omitzero"`
	Rarity     bestiary.Rarity `json:"rarity,omitzero"`
	Move       int             `json:"move,omitzero"`
	Lair       int             `json:"lair,omitzero"`
	GiantClass bool            `json:"giant_class,omitzero"`
}

func (l *quarryStatsItem) Validate() error {
	return cmp.Or(
		normalizeOptionalChoice("traces", &l.Traces, input.Traces),
		normalizeOptionalChoice("rarity", &l.Rarity, input.Rarities),
		checkOptionalNumber("move", l.Move, input.Move),
		checkOptionalNumber("lair", l.Lair, input.Percent),
	)
}

func newQuarryStatsItem(k tracking.Kind) quarryStatsItem {
	return quarryStatsItem{
		Kept: true, Traces: k.Traces, Rarity: k.Rarity, Move: k.Move, Lair: k.Lair, GiantClass: k.GiantClass,
	}
}

func (l *quarryStatsItem) toKind() tracking.Kind {
	return tracking.Kind{
		Traces: l.Traces, Rarity: l.Rarity, Move: l.Move, Lair: l.Lair, GiantClass: l.GiantClass,
	}
}
