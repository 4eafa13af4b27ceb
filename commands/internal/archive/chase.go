package archive

import (
	"slices"

	"spoor/commands/internal/values"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/rules/secret"
	"spoor/store"
)

var endings = values.Choices[chase.Ending]{
	{Value: chase.Caught}, {Value: chase.Escaped}, {Value: chase.Safe}, {Value: chase.GaveUp}, {Value: chase.CalledOff},
}

// A chaseLog is what a chase's rounds and checks are held to, while a file is read.
type chaseLog struct {
	played, checkedAfter int
	ending               chase.Ending
}

func (it *item) chase() *chaseLog { return &it.names.chases[it.parent-1] }

var chases = describe("chases", func(it *item, c *store.Chase) []field {
	clock := secret.Inside(&c.Clock)
	ended := func() bool { return c.Ending != chase.Running }
	it.expendable = ended()
	return []field{
		text("name", &c.Name, values.Name),
		text("quarry", &c.Quarry, values.Name),
		text("pursuers", &c.Pursuers, values.Name).optional(),
		flag("anyone_rolls", &c.AnyoneRolls),
		chaseDie("die", &c.Die),
		number("run", &c.Run, values.Range{Max: chase.RunToEscape}),
		choice("edge", &c.Lasting, values.Sides).optional(),
		text("edge_reason", &c.EdgeReason, values.Note).optional(),
		flag("pursuers_earned", &c.Earned.Pursuers),
		flag("quarry_earned", &c.Earned.Quarry),
		flag("any_one", &c.AnyOne),
		unless("secret_clock", &c.Clock.Shown),
		number("safe_in", &clock.SafeIn, values.Clock),
		text("haven", &clock.Haven, values.Name).optional(),
		number("morale_after", &clock.MoraleAfter, values.Clock),
		number("morale", &clock.Morale, values.Morale),
		choice("ending", &c.Ending, endings).optional(),
		derived(func() {
			c.Played = it.counts[rounds]
			it.names.chases = append(it.names.chases, chaseLog{played: c.Played, ending: c.Ending})
			if !ended() {
				it.distinct(&c.Name)
			}
		}),
		rule("run", func() bool { return ended() || c.Run < chase.RunToEscape },
			"that many top faces would have ended the chase"),
		rule("safe_in", func() bool { return ended() || clock.SafeIn == 0 || clock.SafeIn > c.Played },
			"that round is past, and would have ended the chase"),
	}
}, rounds, checks)

var rounds = describe("rounds", func(it *item, r *store.Round) []field {
	morale := secret.Inside(&r.Morale)
	droppedFits := func() bool {
		return r.Edge == chase.Neither && r.Dropped == 0 || r.Edge != chase.Neither && r.Die.Has(r.Dropped)
	}
	return []field{
		derived(func() { r.Number = it.place }),
		chaseDie("die", &r.Die),
		choice("edge", &r.Edge, values.Sides).optional(),
		plain("kept", &r.Kept),
		rule("kept", func() bool { return r.Die.Has(r.Kept) }, "give a face of the round's die"),
		plain("dropped", &r.Dropped),
		rule("dropped", droppedFits, "give a face of the round's die if a side had the edge, and otherwise none"),
		rule("kept", func() bool {
			return r.Edge == chase.Neither || r.Kept == r.Dropped || r.Edge == chase.Pursuers == (r.Kept < r.Dropped)
		}, "the pursuers' edge keeps the lower face, and the quarry's the higher"),
		rule("kept", func() bool {
			ending := chase.Chase{Die: r.Die}.EndsOn(r.Kept)
			return ending == chase.Running || ending == it.chase().ending && r.Number == it.chase().played
		}, "that face would have ended the chase there"),
		plain("morale", morale).then(func() error {
			return need(dice.D6.Has(morale[0]) && dice.D6.Has(morale[1]), "give two faces of a d6")
		}).optional(),
		unless("secret_morale", &r.Morale.Shown),
		flag("table_dice", &r.TableDice),
		text("note", &r.Note, values.Note).optional(),
	}
}).asLog()

var checks = describe("checks", func(it *item, c *store.Check) []field {
	return []field{
		plain("after_round", &c.AfterRound).always().then(func() error {
			inOrder := values.Range{Min: it.chase().checkedAfter, Max: it.chase().played}
			it.chase().checkedAfter = c.AfterRound
			return inOrder.Check(c.AfterRound)
		}),
		number("roll", &c.Roll, values.Range{Min: 1, Max: int(dice.D20)}),
		number("modifier", &c.Modifier, values.Modifier),
		number("target", &c.Target, values.Target),
		choice("reward", &c.Reward, values.Rewards),
		flag("table_dice", &c.TableDice),
		text("note", &c.Note, values.Note).optional(),
	}
}).asLog()

func chaseDie(key string, die *dice.Die) field {
	ladder := chase.Ladder()
	return plain(key, die).then(func() error { return need(slices.Contains(ladder[:], *die), "give 4, 6, 8, 10 or 12") })
}
