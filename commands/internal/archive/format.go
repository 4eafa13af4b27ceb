// Package archive is the file of /campaign export and import. docs/data.md describes it.
//
// Its types are kept apart from the store's on purpose: a released file must open
// in every later version, whatever becomes of the tables.
package archive

import (
	"time"

	"spoor/rules/bestiary"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/rules/mount"
	"spoor/rules/tracking"
	"spoor/store"
)

const (
	formatName = "spoor-campaign"
	version    = 1
)

// A Campaign is a whole file. Things in it refer to each other by name.
type Campaign struct {
	Format     string      `json:"format"`
	Version    int         `json:"version"`
	Rules      houseRules  `json:"rules"`
	DMs        []user      `json:"dms"`
	Characters []character `json:"characters"`
	Mounts     []animal    `json:"mounts"`
	Trails     []trail     `json:"trails"`
	Chases     []pursuit   `json:"chases"`

	OlderHistoryLeftOut bool    `json:"older_history_left_out,omitempty"`
	History             []entry `json:"history"`
}

type houseRules struct {
	Exotic   int  `json:"exotic"`
	Unbroken int  `json:"unbroken"`
	Strict   bool `json:"strict"`
}

type user struct {
	ID   store.UserID `json:"id"`
	Name string       `json:"name"`
}

type character struct {
	Name   string `json:"name"`
	Player user   `json:"player"`
	Active bool   `json:"active"`
	Level  int    `json:"level"`
	Ranger bool   `json:"ranger"`
	Dex    int    `json:"dex,omitempty"`
	Move   int    `json:"move"`
}

type animal struct {
	Name         string           `json:"name"`
	Kind         string           `json:"kind,omitempty"`
	Owner        user             `json:"owner"`
	OwnerSettled bool             `json:"owner_settled,omitempty"`
	Rider        string           `json:"rider,omitempty"`
	HitDice      bestiary.HitDice `json:"hd"`
	Riding       bestiary.Riding  `json:"riding"`
	Flying       bool             `json:"flying,omitempty"`
	Modifier     int              `json:"modifier,omitempty"`
	Obeys        mount.Obedience  `json:"obeys"`
	Morale       int              `json:"morale"`
	Tamed        bool             `json:"tamed,omitempty"`
	Unbroken     bool             `json:"unbroken,omitempty"`
	Devoted      bool             `json:"devoted,omitempty"`
	InControl    bool             `json:"in_control,omitempty"`
	Afoot        bool             `json:"afoot,omitempty"`
	Rolls        int              `json:"rolls,omitempty"`
	Partnerships []partnership    `json:"partnerships,omitempty"`
}

type partnership struct {
	Character string `json:"character"`
	Bond      int    `json:"bond"`
	Practice  int    `json:"practice"`
}

type trail struct {
	Name       string          `json:"name"`
	Posted     bool            `json:"posted"`
	Ground     tracking.Ground `json:"ground"`
	Quarry     string          `json:"quarry,omitempty"`
	Count      int             `json:"count,omitempty"`
	Age        string          `json:"age,omitempty"`
	Rain       string          `json:"rain,omitempty"`
	Hidden     bool            `json:"hidden,omitempty"`
	Door       tracking.Door   `json:"secret_door,omitempty"`
	Crossed    bool            `json:"crossed,omitempty"`
	Unfamiliar bool            `json:"unfamiliar,omitempty"`
	Light      tracking.Light  `json:"light,omitempty"`
	Traces     bestiary.Traces `json:"traces,omitempty"`
	Scent      bool            `json:"scent,omitempty"`
	Rarity     bestiary.Rarity `json:"rarity,omitempty"`
	Modifier   int             `json:"modifier,omitempty"`
	Anyway     bool            `json:"anyway,omitempty"`
	Direction  string          `json:"direction,omitempty"`
	Pace       string          `json:"pace,omitempty"`
	Build      string          `json:"build,omitempty"`
	Riders     string          `json:"riders,omitempty"`
	QuarryMove int             `json:"quarry_move,omitempty"`
	Attempts   []attempt       `json:"attempts,omitempty"`
}

type attempt struct {
	Ranger    string            `json:"ranger"`
	Removed   bool              `json:"removed,omitempty"` // Ranger is no longer a character
	Player    store.UserID      `json:"player"`
	Level     int               `json:"level,omitempty"`
	Roll      int               `json:"roll,omitempty"`
	Reading   int               `json:"reading,omitempty"`
	TableDice bool              `json:"table_dice,omitempty"`
	Learned   tracking.Findings `json:"learned,omitempty"`
}

type pursuit struct {
	Name           string       `json:"name"`
	Quarry         string       `json:"quarry"`
	Pursuers       string       `json:"pursuers,omitempty"`
	AnyoneRolls    bool         `json:"anyone_rolls,omitempty"`
	Die            dice.Die     `json:"die"`
	Run            int          `json:"run,omitempty"`
	Edge           chase.Side   `json:"edge,omitempty"`
	EdgeReason     string       `json:"edge_reason,omitempty"`
	PursuersEarned bool         `json:"pursuers_earned,omitempty"`
	QuarryEarned   bool         `json:"quarry_earned,omitempty"`
	AnyOne         bool         `json:"any_one,omitempty"`
	SecretClock    bool         `json:"secret_clock,omitempty"`
	SafeIn         int          `json:"safe_in,omitempty"`
	Haven          string       `json:"haven,omitempty"`
	MoraleAfter    int          `json:"morale_after,omitempty"`
	Morale         int          `json:"morale"`
	Ending         chase.Ending `json:"ending,omitempty"`
	Rounds         []round      `json:"rounds,omitempty"`
}

type round struct {
	Die          dice.Die   `json:"die"`
	Edge         chase.Side `json:"edge,omitempty"`
	Kept         int        `json:"kept"`
	Dropped      int        `json:"dropped,omitempty"`
	Morale       dice.Pair  `json:"morale,omitzero"`
	SecretMorale bool       `json:"secret_morale,omitempty"`
	TableDice    bool       `json:"table_dice,omitempty"`
	Note         string     `json:"note,omitempty"`
}

type audience string

const (
	everyone audience = ""
	dmsOnly  audience = "dm"
	roller   audience = "roller"
)

type entry struct {
	At          time.Time      `json:"at"`
	User        user           `json:"by"`
	Command     string         `json:"command"`
	Summary     string         `json:"summary"`
	SeenBy      audience       `json:"seen_by,omitempty"`
	Cover       string         `json:"cover,omitempty"`
	Rolled      bool           `json:"rolled,omitempty"`
	TableDice   bool           `json:"table_dice,omitempty"`
	Undone      bool           `json:"undone,omitempty"`
	Undelivered bool           `json:"undelivered,omitempty"`
	Mount       string         `json:"mount,omitempty"`
	Character   string         `json:"character,omitempty"`
	Concerns    []store.UserID `json:"concerns,omitempty"`
}
