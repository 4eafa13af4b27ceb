package archive

import (
	"math"
	"strconv"

	"spoor/commands/internal/values"
	"spoor/rules/bestiary"
	"spoor/rules/mount"
	"spoor/store"
)

var mounts = describe("mounts", func(it *item, m *store.Mount) []field {
	return []field{
		it.name("name", &m.Name),
		text("kind", &m.Kind, values.Name).optional(),
		user("owner", &m.Owner),
		flag("owner_settled", &m.OwnerSettled),
		flag("from_dm", &m.FromDM),
		reference(it, "rider", &m.Rider, characters).optional(),
		parsed("hd", &m.HitDice, bestiary.ParseHitDice),
		choice("riding", &m.Riding, values.Ridings),
		moveOf(m),
		flag("flying", &m.Flying),
		number("modifier", &m.Modifier, values.Modifier),
		choice("obeys", &m.Obeys, values.Obediences),
		number("morale", &m.Morale, values.Morale),
		flag("tamed", &m.Tamed),
		flag("unbroken", &m.Unbroken),
		flag("devoted", &m.Devoted),
		flag("in_control", &m.InControl),
		flag("afoot", &m.Afoot),
		choice("status", &m.Status, values.Absences).optional(),
		number("hp", &m.HitPoints, values.HitPoints),
		number("wounds", &m.Wounds, values.HitPoints),
		rule("wounds", func() bool { return m.HitPoints == 0 || m.Left() >= 0 }, "give no more wounds than hit points"),
		flag("hurt_in_fight", &m.HurtInFight),
		flag("missed_climb", &m.MissedClimb),
		number("since_wound", &m.SinceWound, values.Range{Max: int(mount.FightEndsAfter) - 1}),
		flag("fled", &m.Fled),
		number("waiting_bond", &m.WaitingBond, values.Bond),
		number("rolls", &m.Rolls, values.Range{Max: math.MaxInt32}),
	}
}, partnerships)

// moveOf is written even when it is not known, since a mount from a file without moves takes that of its kind.
func moveOf(m *store.Mount) field {
	written := new(m.Move)
	return plain("move", &written).then(func() error {
		if written == nil {
			written = new(bestiary.MoveOfOldMount(m.Kind))
		}
		m.Move = *written
		return values.Range{Max: values.Move.Max}.Check(m.Move)
	})
}

var partnerships = describe("partnerships", func(it *item, p *store.Partnership) []field {
	once := func() error { return it.claim(strconv.Itoa(int(p.Character))) }
	return []field{
		reference(it, "character", &p.Character, characters).then(once),
		number("bond", &p.Bond, values.Bond).always(),
		number("practice", &p.Practice, values.Practice).always(),
	}
})
