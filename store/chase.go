package store

import (
	"spoor/rules/chase"
	"spoor/rules/hunt"
	"spoor/rules/secret"
)

// A Chase belongs to the channel or thread where it began.
type Chase struct {
	Row[ChaseID]
	Home
	Name, Quarry, Pursuers string
	AnyoneRolls            bool
	EdgeReason             string
	// Trail is the hunt that the chase grew out of. It is cleared when the chase's result is applied to that hunt.
	Trail hunt.TrailID
	chase.Chase
}

// A Round is the stored roll of one round of a chase.
type Round struct {
	Row[int64]
	Chase ChaseID
	chase.Round
	TableDice bool
	Note      string
}

// A Check is a d20 check that was made during a chase.
type Check struct {
	Row[int64]
	Chase ChaseID
	// AfterRound is how many rounds had been played when the check was made.
	AfterRound int
	chase.Check
	// Reward is what the check earns if it succeeds.
	Reward    chase.Reward
	TableDice bool
	Note      string
}

var chases = registerTable(table{
	name: "chases", record: new(Chase),
	parent: reference{column: "campaign_id", to: campaigns}, home: channels,
	references: []reference{{column: "trail_id", to: trails, onRemove: clearColumn}},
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
		{"morale_after", &clock.MoraleAfter}, {"morale", &clock.Morale}, {"morale_die", &clock.MoraleDie},
		{"ending", &c.Ending},
		{"trail_id", orNull(&c.Trail)},
	}...)
}

var rounds = registerTable(table{name: "rounds", record: new(Round), parent: reference{column: "chase_id", to: chases}})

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

var checks = registerTable(table{name: "checks", record: new(Check), parent: reference{column: "chase_id", to: chases}})

func (*Check) table() *table { return checks }

func (c *Check) columns() []column {
	return []column{
		{"chase_id", &c.Chase}, {"after_round", &c.AfterRound},
		{"roll", &c.Roll}, {"modifier", &c.Modifier}, {"target", &c.Target},
		{"reward", &c.Reward}, {"table_dice", &c.TableDice}, {"note", &c.Note},
	}
}

// atHome selects the rows of one place. The + stops SQLite from using the index on campaign_id, which is slow when a
// campaign has many ended chases.
const atHome = "place_id=? AND +campaign_id=?"

// maxRunningChases limits how many running chases are loaded for one place. Only an import can add that many, and
// the rest appear as earlier ones end.
const maxRunningChases = 1000

// RunningChases lists the running chases of one place, oldest first, up to a thousand.
func (tx *Tx) RunningChases(home Home) []Chase {
	return all[Chase](tx, atHome+" AND ending='' ORDER BY id LIMIT ?+0", home.Here, home.Campaign, maxRunningChases)
}

// ChasesElsewhere counts the running chases in a campaign's other channels and threads.
func (tx *Tx) ChasesElsewhere(home Home) int {
	return tx.count(chases, runningElsewhere, home.Campaign, home.Here)
}

const (
	runningElsewhere = "campaign_id=? AND ending='' AND place_id<>?"
	lastEnded        = atHome + " AND ending<>'' ORDER BY id DESC LIMIT ?+0"
	endedNamed       = atHome + " AND ending<>'' AND name=? COLLATE NOCASE ORDER BY id DESC LIMIT 1 OFFSET ?+0"
)

// LastEndedChases lists the newest of a place's ended chases, newest first.
func (tx *Tx) LastEndedChases(home Home, most int) []Chase {
	return all[Chase](tx, lastEnded, home.Here, home.Campaign, most)
}

// EndedChaseNamed loads an ended chase by its whole name. If several have that name, newer is how many of the newest
// to skip.
func (tx *Tx) EndedChaseNamed(home Home, name string, newer int) (Chase, bool) {
	return one[Chase](tx, endedNamed, home.Here, home.Campaign, name, newer)
}

// Chase loads one of a place's chases.
func (tx *Tx) Chase(home Home, id ChaseID) (Chase, bool) {
	return one[Chase](tx, "id=? AND "+atHome, id, home.Here, home.Campaign)
}

// ChaseOfTrail loads the running chase that grew out of a hunt.
func (tx *Tx) ChaseOfTrail(id hunt.TrailID) (Chase, bool) { return one[Chase](tx, "trail_id=?", id) }

// SaveChase stores a chase.
func (tx *Tx) SaveChase(c *Chase) { save(tx, &c.Row, c) }

const (
	lastRounds = "chase_id=? ORDER BY number DESC LIMIT ?+0"
	lastChecks = "chase_id=? ORDER BY id DESC LIMIT ?+0"
)

// LastRounds lists a chase's latest rounds in order.
func (tx *Tx) LastRounds(id ChaseID, most int) []Round {
	return oldestFirst(all[Round](tx, lastRounds, id, most))
}

// LastChecks lists a chase's latest checks in order.
func (tx *Tx) LastChecks(id ChaseID, most int) []Check {
	return oldestFirst(all[Check](tx, lastChecks, id, most))
}

// LastRound loads a chase's latest round.
func (tx *Tx) LastRound(id ChaseID) (Round, bool) {
	return one[Round](tx, lastRounds, id, 1)
}

// AddRounds stores new rounds. The caller must save the chase too, because undo detects later rounds by the chase's
// version.
func (tx *Tx) AddRounds(added ...Round) {
	if len(added) == 1 {
		save(tx, &added[0].Row, &added[0])
		return
	}
	insertAll(tx, added, column{"version", &tx.stamp}, column{"stamp", &tx.stamp})
}

// AddCheck stores a new check. The caller must save the chase too, because undo detects later checks by the chase's
// version.
func (tx *Tx) AddCheck(c *Check) { save(tx, &c.Row, c) }
