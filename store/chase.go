package store

import (
	"spoor/rules/chase"
	"spoor/rules/secret"
)

// A Chase belongs to the channel or thread where it began.
type Chase struct {
	Row[ChaseID]
	Home
	Name, Quarry, Pursuers string
	AnyoneRolls            bool
	EdgeReason             string
	chase.Chase
}

// A Round is one of a chase's.
type Round struct {
	Row[int64]
	Chase ChaseID
	chase.Round
	TableDice bool
	Note      string
}

var chases = describe(table{
	name: "chases", record: new(Chase),
	parent: reference{column: "campaign_id", to: campaigns}, home: channels,
})

func (*Chase) table() *table { return chases }

func (c *Chase) columns() []column {
	clock := secret.Inside(&c.Clock)
	return append(c.Home.columns(), []column{
		{"name", &c.Name}, {"quarry", &c.Quarry}, {"pursuers", &c.Pursuers}, {"anyone_rolls", &c.AnyoneRolls},
		{"die", &c.Die}, {"played", &c.Played}, {"run", &c.Run},
		{"lasting_edge", &c.Lasting}, {"edge_reason", &c.EdgeReason},
		{"pursuers_earned", &c.Earned.Pursuers}, {"quarry_earned", &c.Earned.Quarry}, {"any_one", &c.AnyOne},
		{"clock_shown", &c.Clock.Shown}, {"safe_in", &clock.SafeIn}, {"haven", &clock.Haven},
		{"morale_after", &clock.MoraleAfter}, {"morale", &clock.Morale}, {"ending", &c.Ending},
	}...)
}

var rounds = describe(table{name: "rounds", record: new(Round), parent: reference{column: "chase_id", to: chases}})

func (*Round) table() *table { return rounds }

func (r *Round) columns() []column {
	morale := secret.Inside(&r.Morale)
	return []column{
		{"chase_id", &r.Chase}, {"number", &r.Number}, {"die", &r.Die}, {"edge", &r.Edge},
		{"kept", &r.Kept}, {"dropped", &r.Dropped},
		{"morale_shown", &r.Morale.Shown}, {"morale_first", &morale[0]}, {"morale_second", &morale[1]},
		{"table_dice", &r.TableDice}, {"note", &r.Note},
	}
}

// atHome selects by place. The + keeps SQLite from the campaign's index, which ended chases fill.
const atHome = "place_id=? AND +campaign_id=?"

// RunningChases lists those of one place, oldest first.
func (tx *Tx) RunningChases(home Home) []Chase {
	return all[Chase](tx, atHome+" AND ending='' ORDER BY id", home.Here, home.Campaign)
}

// EndedChases lists those of one place, newest first.
func (tx *Tx) EndedChases(home Home) []Chase {
	return all[Chase](tx, atHome+" AND ending<>'' ORDER BY id DESC", home.Here, home.Campaign)
}

// CampaignChases lists the chases of every place in a campaign, oldest first.
func (tx *Tx) CampaignChases(campaign CampaignID, runningOnly bool) []Chase {
	return all[Chase](tx, "campaign_id=? AND (ending='' OR NOT ?) ORDER BY id", campaign, runningOnly)
}

// Chase loads one of a place's chases.
func (tx *Tx) Chase(home Home, id ChaseID) (Chase, bool) {
	return one[Chase](tx, "id=? AND "+atHome, id, home.Here, home.Campaign)
}

// SaveChase stores a chase.
func (tx *Tx) SaveChase(c *Chase) { save(tx, &c.Row, c) }

// Rounds lists a chase's rounds in order.
func (tx *Tx) Rounds(id ChaseID) []Round { return all[Round](tx, "chase_id=? ORDER BY number", id) }

// LastRound loads a chase's latest round.
func (tx *Tx) LastRound(id ChaseID) (Round, bool) {
	return one[Round](tx, "chase_id=? ORDER BY number DESC LIMIT 1", id)
}

// AddRounds stores new rounds. Save their chase too: undo finds that a chase has moved on by its version.
func (tx *Tx) AddRounds(added ...Round) {
	if len(added) == 1 {
		save(tx, &added[0].Row, &added[0])
		return
	}
	insertAll(tx, added, column{"version", &tx.stamp}, column{"stamp", &tx.stamp})
}
