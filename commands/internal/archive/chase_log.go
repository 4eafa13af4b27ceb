package archive

import (
	"cmp"

	"spoor/commands/internal/input"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/rules/secret"
	"spoor/store"
)

var (
	rounds = &list{converter: newConverter(newRoundItem, (*roundItem).toRecord), parent: chases, isLog: true}
	checks = &list{converter: newConverter(newCheckItem, (*checkItem).toRecord), parent: chases, isLog: true}
)

// chaseProgress is what an import remembers of a chase, to validate its rounds, checks and plans.
type chaseProgress struct {
	rounds int
	ending chase.Ending
	// lastCheckRound is the after_round of the latest check that has been read.
	lastCheckRound int
	// nextPlanRound is the lowest after_round that the next plan may have.
	nextPlanRound int
}

type roundItem struct {
	Die          int        `json:"die"`
	Edge         chase.Side `json:"edge,omitzero"`
	Kept         int        `json:"kept"`
	Dropped      int        `json:"dropped,omitzero"`
	Morale       [2]int     `json:"morale,omitzero"`
	SecretMorale bool       `json:"secret_morale,omitzero"`
	TableDice    bool       `json:"table_dice,omitzero"`
	Note         string     `json:"note,omitzero"`
}

func (roundItem) list() *list { return rounds }

func (r *roundItem) Validate() error {
	die, hasEdge := dice.Die(r.Die), r.Edge != chase.Neither
	return cmp.Or(
		checkChaseDie("die", r.Die),
		normalizeOptionalChoice("edge", &r.Edge, input.Sides),
		check("kept", die.Has(r.Kept), "give a face of the round's die"),
		check("dropped", hasEdge && die.Has(r.Dropped) || !hasEdge && r.Dropped == 0,
			"give a face of the round's die if a side had the edge, and otherwise none"),
		r.checkKeptFace(),
		check("morale", r.Morale == [2]int{} || dice.D10.Has(r.Morale[0]) && dice.D10.Has(r.Morale[1]),
			"give two faces of the morale die"),
		normalizeOptionalText("note", &r.Note, input.Note),
	)
}

func (r *roundItem) checkKeptFace() error {
	wrong := r.Edge == chase.Pursuers && r.Kept > r.Dropped || r.Edge == chase.Quarry && r.Kept < r.Dropped
	return check("kept", !wrong, "the pursuers' edge keeps the lower face, and the quarry's the higher")
}

func newRoundItem(r *store.Round, _ *exportState) *roundItem {
	return &roundItem{
		Die: int(r.Die), Edge: r.Edge, Kept: r.Kept, Dropped: r.Dropped,
		Morale: *secret.Inside(&r.Morale), SecretMorale: !r.Morale.Shown, TableDice: r.TableDice, Note: r.Note,
	}
}

func (r *roundItem) toRecord(in *importState) (*store.Round, error) {
	round := chase.Round{
		Number: in.position, Die: dice.Die(r.Die), Edge: r.Edge, Kept: r.Kept, Dropped: r.Dropped,
		Morale: secret.HideIf(r.SecretMorale, dice.Pair(r.Morale)),
	}
	parent, ending := in.chases[in.parentNumber-1], chase.Chase{Die: round.Die}.EndsOn(r.Kept)
	possible := ending == chase.Running || ending == parent.ending && round.Number == parent.rounds
	return &store.Round{Round: round, TableDice: r.TableDice, Note: r.Note},
		check("kept", possible, "that face would have ended the chase there")
}

// A checkItem is a d20 check that was made during a chase.
type checkItem struct {
	AfterRound int          `json:"after_round"`
	Roll       int          `json:"roll"`
	Modifier   int          `json:"modifier,omitzero"`
	Target     int          `json:"target"`
	Reward     chase.Reward `json:"reward"`
	TableDice  bool         `json:"table_dice,omitzero"`
	Note       string       `json:"note,omitzero"`
}

func (checkItem) list() *list { return checks }

func (c *checkItem) Validate() error {
	return cmp.Or(
		checkNumber("roll", c.Roll, input.Range{Min: 1, Max: int(dice.D20)}),
		checkNumber("modifier", c.Modifier, input.Modifier),
		checkNumber("target", c.Target, input.Target),
		normalizeChoice("reward", &c.Reward, input.Rewards),
		normalizeOptionalText("note", &c.Note, input.Note),
	)
}

func newCheckItem(c *store.Check, _ *exportState) *checkItem {
	return &checkItem{
		AfterRound: c.AfterRound, Roll: c.Roll, Modifier: c.Modifier, Target: c.Target,
		Reward: c.Reward, TableDice: c.TableDice, Note: c.Note,
	}
}

func (c *checkItem) toRecord(in *importState) (*store.Check, error) {
	parent := &in.chases[in.parentNumber-1]
	inOrder := input.Range{Min: parent.lastCheckRound, Max: parent.rounds}
	parent.lastCheckRound = c.AfterRound
	return &store.Check{
		AfterRound: c.AfterRound, Check: chase.Check{Roll: c.Roll, Modifier: c.Modifier, Target: c.Target},
		Reward: c.Reward, TableDice: c.TableDice, Note: c.Note,
	}, checkNumber("after_round", c.AfterRound, inOrder)
}
