package store

import "spoor/rules/chase"

// A Plan is what a player tried in a chase. It is in their own words, so it is erased when they are forgotten.
type Plan struct {
	Row[int64]
	Chase  ChaseID
	Player User
	// Name is the name that the player's character had at the time, or the player's if they had no character.
	Name string
	Text string
	chase.Plan
}

var plans = registerTable(table{
	name: "plans", record: new(Plan),
	parent: reference{column: "chase_id", to: chases},
	owner:  userColumns{"player_id", "player_name"},
	label:  "name",
})

func (*Plan) table() *table { return plans }

func (p *Plan) columns() []column {
	return []column{
		{"chase_id", &p.Chase}, {"after_round", &p.AfterRound},
		{"player_id", &p.Player.ID}, {"player_name", &p.Player.Name}, {"name", &p.Name}, {"text", &p.Text},
		{"bonus", &p.Bonus}, {"ruling", &p.Ruling}, {"roll", &p.Roll}, {"effect", &p.Effect},
	}
}

const lastPlans = "chase_id=? ORDER BY after_round DESC LIMIT ?+0"

// LastPlans lists a chase's latest plans in order.
func (tx *Tx) LastPlans(id ChaseID, most int) []Plan {
	return oldestFirst(all[Plan](tx, lastPlans, id, most))
}

// PresentPlan loads the plan that has been made since a chase's last round, if there is one.
func (tx *Tx) PresentPlan(ch Chase) (Plan, bool) {
	return one[Plan](tx, "chase_id=? AND after_round=?", ch.ID, ch.Played)
}

// SavePlan stores a plan.
func (tx *Tx) SavePlan(p *Plan) { save(tx, &p.Row, p) }
