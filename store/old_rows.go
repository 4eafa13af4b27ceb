package store

import (
	"spoor/rules/bestiary"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// This file keeps undo right for rows and entries that an older format of the database stored.

// onlyUpgrades reports whether the new values of a row merely fill in what an older format did not store.
// No user can see that difference, so saving it would make an empty step of undo.
func (tx *Tx) onlyUpgrades(t *table, id int64, before, after image) bool {
	var loaded record
	switch {
	case t == mounts && before["move"] == nil:
		m, _ := one[Mount](tx, "id=?", id)
		loaded = &m
	case t == attempts && before.integer("roll") != 0 && before.text("edition") == "":
		a, _ := one[Attempt](tx, "id=?", id)
		a.Try.Held = a.Try.Held || after.integer("held") == 1
		a.completeOld(tracking.EditionName(after.text("edition")).Rules())
		loaded = &a
	default:
		return false
	}
	for _, c := range loaded.columns() {
		if value, differs := after[c.name]; differs && value != tx.valueOf(c) {
			return false
		}
	}
	return true
}

// upgradeReverted follows the undo of an entry that an older format recorded. It does for the rows that have come
// back what the migrations did for all others. They keep their versions, so that earlier changes can still be undone.
func (tx *Tx) upgradeReverted(e Effect) {
	format := tx.number("SELECT old_format FROM journal WHERE id=?", e.entry)
	for _, c := range e.changes {
		if format != 0 && c.Table == attempts.name && c.isOfOneRow() {
			tx.fixStats(c.ID)
		}
		if format == 2 && c.Table == attempts.name {
			tx.settleParty(c.Before.integer("character_id"))
		}
		if format == 2 && c.Table == characters.name && c.isOfOneRow() {
			tx.settleParty(c.ID)
		}
	}
}

// settleParty applies the rule of format 3: a character who is neither active nor on a trail is out of the party.
func (tx *Tx) settleParty(character int64) {
	ch, found := tx.Character(CharacterID(character))
	if apart := !ch.Active && tx.TrailsTried(ch.ID) == 0; found && apart != ch.Apart {
		ch.Apart = apart
		tx.putKeepingVersion(character, &ch)
	}
}

// fixStats applies the rule of format 4: a roll keeps its own stats, and no longer follows its character's sheet.
func (tx *Tx) fixStats(attempt int64) {
	a, _ := one[Attempt](tx, "id=?", attempt)
	if ch, found := tx.Character(CharacterID(a.Try.Character)); found {
		a.Try.Stats = a.Try.Stats.Or(ch.Tracker())
		a.Try.Stats.Untrained = !ch.Ranger
		tx.putKeepingVersion(attempt, &a)
	}
}

func (tx *Tx) putKeepingVersion(id int64, r record) {
	before := tx.image(r.table(), id)
	after := image{"version": before["version"]}
	for _, c := range r.columns() {
		if value := tx.valueOf(c); value != before[c.name] {
			after[c.name] = value
		}
	}
	tx.put(r.table(), id, before, after)
}

// completeOld fills in what an older format did not store of a trail: the quarry's listed stats, its path,
// and where and in which edition its hunter set out.
func (r *Trail) completeOld(t *hunt.Trail) {
	if !r.KindKept {
		t.Kind = tracking.KindOf(bestiary.FirstBook().Read(t.Quarry).Creature)
	}
	if len(t.Path) == 0 {
		t.Describe(t.Description(), clock.New())
	}
	if t.Hunter != nil && len(t.Hunter.Passed) == 0 && !r.OfParty {
		t.Hunter.Passed = []hunt.Leg{t.SpotAsLeg()}
		t.Hunter.Passed[0].Mile = 0
	}
}

// completeOld fills in what an older format did not store of an attempt. A roll with no edition belongs to the
// campaign's if its faces fit that edition's die.
func (row *Attempt) completeOld(e *tracking.Edition) {
	a := &row.Try
	if a.Edition == "" && a.Roll != 0 && max(a.Roll, a.Reading) <= int(e.Die) {
		a.Edition = e.Name
	}
	if what := a.Learned[tracking.What]; a.Class == "" && what != "" {
		a.Class = tracking.KindOf(bestiary.FirstBook().Read(what).Creature).Class()
	}
}
