package store

import (
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Trail belongs to the channel or thread where it was laid.
type Trail struct {
	Row[TrailID]
	Home
	Name   string
	Posted bool
	tracking.Trail
}

// An Attempt is one ranger's roll on a trail. It outlives the character.
type Attempt struct {
	Row[int64]
	Trail     TrailID
	Player    UserID
	Character CharacterID
	Ranger    string
	OwnLevel  int // 0 to follow the character's level
	TableDice bool
	tracking.Attempt
}

var trails = describe(table{
	name: "trails", record: new(Trail),
	parent: reference{column: "campaign_id", to: campaigns}, home: channels,
})

func (*Trail) table() *table { return trails }

func (t *Trail) columns() []column {
	f := secret.Inside(&t.Facts)
	return append(t.Home.columns(), []column{
		{"name", &t.Name}, {"posted", &t.Posted},
		{"ground", &f.Ground}, {"quarry", &f.Quarry}, {"head_count", &f.Count}, {"age", &f.Age}, {"rain", &f.Rain},
		{"hidden", &f.Hidden}, {"door", &f.Door}, {"crossed", &f.Crossed}, {"unfamiliar", &f.Unfamiliar},
		{"light", &f.Light}, {"traces", &f.Traces}, {"scent", &f.Scent}, {"rarity", &f.Rarity},
		{"modifier", &f.Modifier}, {"anyway", &f.Anyway},
		{"direction", &f.Direction}, {"pace", &f.Pace}, {"build", &f.Build}, {"riders", &f.Riders},
		{"quarry_move", &f.QuarryMove},
	}...)
}

var attempts = describe(table{
	name: "attempts", record: new(Attempt),
	parent:     reference{column: "trail_id", to: trails},
	references: []reference{{column: "character_id", to: characters, onRemove: clearColumn, nameCopy: "ranger_name"}},
	owner:      userColumns{id: "player_id"},
})

func (*Attempt) table() *table { return attempts }

func (a *Attempt) columns() []column {
	return []column{
		{"trail_id", &a.Trail}, {"player_id", &a.Player}, {"character_id", orNull(&a.Character)},
		{"ranger_name", &a.Ranger}, {"own_level", &a.OwnLevel}, {"roll", &a.Roll}, {"reading", &a.Reading},
		{"table_dice", &a.TableDice}, {"learned", asJSON(&a.Learned)},
	}
}

// PostedTrails lists the trails that a place's players know of, oldest first.
func (tx *Tx) PostedTrails(home Home) []Trail {
	return all[Trail](tx, atHome+" AND posted ORDER BY id", home.Here, home.Campaign)
}

// AllTrails lists a place's trails, oldest first. The list is a secret if any of
// them is unposted, since even its name could give the game away.
func (tx *Tx) AllTrails(home Home) secret.Kept[[]Trail] {
	found, unposted := all[Trail](tx, atHome+" ORDER BY id", home.Here, home.Campaign), false
	for _, trail := range found {
		unposted = unposted || !trail.Posted
	}
	return secret.HideIf(unposted, found)
}

// CampaignTrails lists the trails of every place in a campaign, oldest first.
func (tx *Tx) CampaignTrails(campaign CampaignID) secret.Kept[[]Trail] {
	return secret.Hide(all[Trail](tx, "campaign_id=? ORDER BY id", campaign))
}

// PostTrail makes one of a place's trails known to its players, if it is not yet.
func (tx *Tx) PostTrail(home Home, id TrailID) (Trail, bool) {
	trail, ok := one[Trail](tx, "id=? AND "+atHome, id, home.Here, home.Campaign)
	if ok && !trail.Posted {
		trail.Posted = true
		tx.SaveTrail(&trail)
	}
	return trail, ok
}

// SaveTrail stores a trail.
func (tx *Tx) SaveTrail(t *Trail) { save(tx, &t.Row, t) }

// RemoveTrail removes a trail and its attempts.
func (tx *Tx) RemoveTrail(id TrailID) { tx.remove(trails, "id=?", id) }

// Attempts lists those on a trail, oldest first.
func (tx *Tx) Attempts(id TrailID) []Attempt { return all[Attempt](tx, "trail_id=? ORDER BY id", id) }

// SaveAttempt stores an attempt.
func (tx *Tx) SaveAttempt(a *Attempt) { save(tx, &a.Row, a) }
