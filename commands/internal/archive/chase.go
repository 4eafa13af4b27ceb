package archive

import (
	"cmp"
	"slices"

	"spoor/commands/internal/input"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

var chases = &list{
	converter: newConverter(newChaseItem, (*chaseItem).toRecord),
	droppable: func(r store.Record) bool { return r.(*store.Chase).Ending != chase.Running },
}

var chaseEndings = input.Choices[chase.Ending]{
	{Value: chase.Caught}, {Value: chase.Escaped}, {Value: chase.Safe}, {Value: chase.GaveUp}, {Value: chase.CalledOff},
}

type chaseItem struct {
	Name           string     `json:"name"`
	Quarry         string     `json:"quarry"`
	Pursuers       string     `json:"pursuers,omitzero"`
	AnyoneRolls    bool       `json:"anyone_rolls,omitzero"`
	Die            int        `json:"die"`
	Run            int        `json:"run,omitzero"`
	Edge           chase.Side `json:"edge,omitzero"`
	EdgeReason     string     `json:"edge_reason,omitzero"`
	PursuersEarned bool       `json:"pursuers_earned,omitzero"`
	QuarryEarned   bool       `json:"quarry_earned,omitzero"`
	AnyOne         bool       `json:"any_one,omitzero"`
	SecretClock    bool       `json:"secret_clock,omitzero"`
	SafeIn         int        `json:"safe_in,omitzero"`
	Haven          string     `json:"haven,omitzero"`
	MoraleAfter    int        `json:"morale_after,omitzero"`
	Morale         int        `json:"morale"`
	// MoraleDie is the die's number of faces. If it is left out, the die is a d6.
	MoraleDie int          `json:"morale_die,omitzero"`
	Ending    chase.Ending `json:"ending,omitzero"`
	// Trail is the position in the file, from 1, of the hunt that the chase grew out of. It is 0 for none.
	Trail int `json:"trail,omitzero"`

	Rounds stream[roundItem] `json:"rounds,omitempty"`
	Checks stream[checkItem] `json:"checks,omitempty"`
	Plans  stream[planItem]  `json:"plans,omitempty"`
}

func (chaseItem) list() *list { return chases }

func (c *chaseItem) Validate() error {
	ended := c.Ending != chase.Running
	return cmp.Or(
		normalizeText("name", &c.Name, input.Name),
		normalizeText("quarry", &c.Quarry, input.Name),
		normalizeOptionalText("pursuers", &c.Pursuers, input.Name),
		checkChaseDie("die", c.Die),
		checkNumber("run", c.Run, input.Range{Max: chase.RunToEscape}),
		normalizeOptionalChoice("edge", &c.Edge, input.Sides),
		normalizeOptionalText("edge_reason", &c.EdgeReason, input.Note),
		checkNumber("safe_in", c.SafeIn, input.Clock),
		normalizeOptionalText("haven", &c.Haven, input.Name),
		checkNumber("morale_after", c.MoraleAfter, input.Clock),
		check("morale_die", slices.ContainsFunc(tracking.Editions(), c.hasMoraleDieOf), "give 6 or 10"),
		checkNumber("morale", c.Morale, input.Range{Min: input.PursuersMorale.Min, Max: c.clock().HighestMorale()}),
		normalizeOptionalChoice("ending", &c.Ending, chaseEndings),
		check("trail", !ended || c.Trail == 0, "a chase that has ended belongs to no trail"),
		check("run", ended || c.Run < chase.RunToEscape, "that many top faces would have ended the chase"),
		check("safe_in", ended || c.SafeIn == 0 || c.SafeIn > c.Rounds.length,
			"that round is past, and would have ended the chase"),
	)
}

func (c *chaseItem) clock() chase.Clock {
	return chase.Clock{
		SafeIn: c.SafeIn, Haven: c.Haven, MoraleAfter: c.MoraleAfter, Morale: c.Morale,
		MoraleDie: cmp.Or(dice.Die(c.MoraleDie), dice.D6),
	}
}

func (c *chaseItem) hasMoraleDieOf(e *tracking.Edition) bool {
	return e.MoraleDie == c.clock().MoraleDie
}

func checkChaseDie(field string, faces int) error {
	ladder := chase.Ladder()
	return check(field, slices.Contains(ladder[:], dice.Die(faces)), "give 4, 6, 8, 10 or 12")
}

func newChaseItem(c *store.Chase, out *exportState) *chaseItem {
	clock := secret.Inside(&c.Clock)
	return &chaseItem{
		Name: c.Name, Quarry: c.Quarry, Pursuers: c.Pursuers, AnyoneRolls: c.AnyoneRolls, EdgeReason: c.EdgeReason,
		Die: int(c.Die), Run: c.Run, Edge: c.Lasting, AnyOne: c.AnyOne, Ending: c.Ending,
		PursuersEarned: c.Earned.Pursuers, QuarryEarned: c.Earned.Quarry, SecretClock: !c.Clock.Shown,
		Trail:  out.trailNumbers[c.Trail],
		SafeIn: clock.SafeIn, Haven: clock.Haven, MoraleAfter: clock.MoraleAfter, Morale: clock.Morale,
		MoraleDie: int(clock.MoraleDie),
	}
}

func (c *chaseItem) toRecord(in *importState) (*store.Chase, error) {
	in.chases = append(in.chases, chaseProgress{rounds: c.Rounds.length, ending: c.Ending})
	if c.Ending == chase.Running {
		c.Name = in.makeUnique(&in.chaseNames, c.Name)
	}
	return &store.Chase{
		Name: c.Name, Quarry: c.Quarry, Pursuers: c.Pursuers, AnyoneRolls: c.AnyoneRolls, EdgeReason: c.EdgeReason,
		Trail: hunt.TrailID(c.Trail),
		Chase: chase.Chase{
			Die: dice.Die(c.Die), Played: c.Rounds.length, Run: c.Run, Lasting: c.Edge, AnyOne: c.AnyOne, Ending: c.Ending,
			Earned: chase.Edges{Pursuers: c.PursuersEarned, Quarry: c.QuarryEarned},
			Clock:  secret.HideIf(c.SecretClock, c.clock()),
		},
	}, checkNumber("trail", c.Trail, input.Range{Max: in.trailsRead})
}
