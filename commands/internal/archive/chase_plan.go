package archive

import (
	"cmp"

	"spoor/commands/internal/input"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/store"
)

var plans = &list{converter: newConverter(newPlanItem, (*planItem).toRecord), parent: chases, isLog: true}

// A planItem is what a player tried in a chase, and what came of it.
type planItem struct {
	AfterRound int          `json:"after_round"`
	Player     user         `json:"player"`
	Name       string       `json:"name"`
	Text       string       `json:"text"`
	Bonus      int          `json:"bonus,omitzero"`
	Ruling     chase.Ruling `json:"ruling,omitzero"`
	Roll       int          `json:"roll,omitzero"`
	Effect     chase.Reward `json:"effect"`
}

func (planItem) list() *list { return plans }

func (p *planItem) Validate() error {
	return cmp.Or(
		inField("player", p.Player.Validate()),
		normalizeText("name", &p.Name, input.Name),
		normalizeText("text", &p.Text, input.Note),
		checkNumber("bonus", p.Bonus, input.Modifier),
		normalizeOptionalChoice("ruling", &p.Ruling, input.Rulings),
		checkNumber("roll", p.Roll, input.Range{Max: int(dice.D20)}),
		check("roll", p.Roll == 0 || p.Ruling.Target() > 0, "only a ruling that calls for a check has a roll"),
		normalizeChoice("effect", &p.Effect, input.Rewards),
	)
}

func newPlanItem(p *store.Plan, _ *exportState) *planItem {
	return &planItem{
		AfterRound: p.AfterRound, Player: newUser(p.Player), Name: p.Name, Text: p.Text,
		Bonus: p.Bonus, Ruling: p.Ruling, Roll: p.Roll, Effect: p.Effect,
	}
}

func (p *planItem) toRecord(in *importState) (*store.Plan, error) {
	parent := &in.chases[in.parentNumber-1]
	inOrder := input.Range{Min: parent.nextPlanRound, Max: parent.rounds}
	parent.nextPlanRound = p.AfterRound + 1
	return &store.Plan{
		Player: p.Player.toUser(), Name: p.Name, Text: p.Text,
		Plan: chase.Plan{AfterRound: p.AfterRound, Bonus: p.Bonus, Ruling: p.Ruling, Roll: p.Roll, Effect: p.Effect},
	}, checkNumber("after_round", p.AfterRound, inOrder)
}
