package store

// This file is the only code that knows what older formats left out of a row. Its steps run when a database is
// migrated, when a file is imported, and when an undo or a redo brings back rows from before a migration. Everything
// else can assume that a row is complete. Databases and export files share their format numbers.

import (
	"math"

	"spoor/rules/bestiary"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// An upgradeStep fills in something that older formats did not store. It must be safe to repeat.
type upgradeStep struct {
	table *table
	// olderThan is the first format that does not need the step. It is anyFormat if where can tell by itself.
	olderThan int
	where     string // selects the rows that may need the step
	apply     func(u upgrader, id int64)
}

const anyFormat = math.MaxInt

// upgradeSteps run in this order, so a step can rely on those above it. If a step derives a value from columns
// that an old journal entry can change, clearDerived must clear that value too.
var upgradeSteps = []upgradeStep{
	{mounts, anyFormat, "move IS NULL", takeMoveOfKind},
	{mounts, 4, "fly = 0", editing(takeFlyingMoveOfKind)},
	{characters, 3, "TRUE", editing(settleParty)},
	{trails, anyFormat, "NOT kind_kept", editingTrail(takeListedStats)},
	{trails, anyFormat, "path IN ('null', '[]')", editingTrail(layPath)},
	{trails, anyFormat, "age % 60 OR rain % 60 OR typed_rain % 60", editingTrail(dropSeconds)},
	{trails, anyFormat, "hunter <> '' AND hunter_edition = ''", editingTrail(guessHunterEdition)},
	{trails, anyFormat, "hunter <> '' AND hunter_passed IN ('null', '[]') AND NOT of_party", editingTrail(startHunter)},
	{attempts, 4, "character_id NOT NULL", editing(fixStats)},
	{attempts, anyFormat, "class = '' AND learned <> 'null'", editing(classifyQuarry)},
	{attempts, anyFormat, "roll > 0 AND edition = ''", editing(completeRoll)},
	{pendingActions, anyFormat, "kind = ''", classifyPending},
}

// takeMoveOfKind writes the column directly, because a Mount cannot be loaded while its move is NULL.
func takeMoveOfKind(u upgrader, id int64) {
	move := bestiary.MoveOfOldMount(u.image(mounts, id).text("kind"))
	u.putKeepingVersion(mounts, id, image{"move": int64(move)})
}

// takeFlyingMoveOfKind looks a mount's kind up in its edition's list. A mount does not record whether it was made from
// one of the campaign's own creatures, which are secret, so such a creature counts only if it fits the mount better.
func takeFlyingMoveOfKind(u upgrader, m *Mount) {
	list := bestiary.For(u.campaignWith(m.Campaign).Edition.Rules().Scale)
	var fliers []bestiary.Creature
	for _, own := range all[Creature](u.Tx, "campaign_id=? AND fly > 0", m.Campaign) {
		fliers = append(fliers, own.Creature)
	}
	listed, own := list.Identify(m.Kind).Creature, list.With(fliers).Identify(m.Kind).Creature
	fits := func(c bestiary.Creature) bool { return c.Move == m.Move && c.HitDice == m.HitDice }
	m.Fly = listed.Fly
	if !fits(listed) && fits(own) || listed.Name == "" && m.Flying && (own.Move == m.Move || own.HitDice == m.HitDice) {
		m.Fly = own.Fly
	}
}

// settleParty leaves out a character who is neither active nor on a trail, so that a retired one slows nobody.
func settleParty(u upgrader, ch *Character) { ch.Apart = !ch.Active && u.TrailsTried(ch.ID) == 0 }

func takeListedStats(_ upgrader, _ *Trail, t *hunt.Trail) { t.Kind = firstReleaseKind(t.Quarry) }

func firstReleaseKind(name string) tracking.Kind {
	return tracking.KindOf(bestiary.FirstBook().Read(name).Creature)
}

// layPath uses the clock and the edition that every campaign had when trails stored no path.
func layPath(_ upgrader, _ *Trail, t *hunt.Trail) {
	t.Describe(t.Description(), hunt.Setting{Clock: clock.New(), Edition: tracking.Editions()[0]})
}

// dropSeconds has nothing to do, because unpacking a trail rounds its times down to whole minutes.
func dropSeconds(upgrader, *Trail, *hunt.Trail) {}

// guessHunterEdition gives a hunter's roll to the campaign's edition, if it fits that edition's die.
func guessHunterEdition(u upgrader, row *Trail, t *hunt.Trail) {
	if e := u.campaignOf(row).Edition.Rules(); !t.Hunter.ByScent() && t.Hunter.Rolls[0] <= int(e.Die) {
		t.Hunter.Edition = e.Name
	}
}

// startHunter assumes that all the way behind a hunter was like the spot where it stands.
func startHunter(_ upgrader, _ *Trail, t *hunt.Trail) {
	t.Hunter.Passed = []hunt.Leg{t.SpotAsLeg()}
	t.Hunter.Passed[0].Mile = 0
}

// fixStats copies the character's stats into a roll, which until format 4 followed the sheet.
func fixStats(u upgrader, a *Attempt) {
	if ch, found := u.Character(CharacterID(a.Try.Character)); found {
		a.Try.Stats = a.Try.Stats.Or(ch.Tracker())
		a.Try.Stats.Untrained = !ch.Ranger
	}
}

func classifyQuarry(_ upgrader, a *Attempt) {
	if what := a.Try.Learned[tracking.What]; what != "" {
		a.Try.Class = firstReleaseKind(what).Class()
	}
}

// completeRoll gives a roll to the campaign's edition if it fits that edition's die, and notes whether it holds.
func completeRoll(u upgrader, a *Attempt) {
	row, _ := one[Trail](u.Tx, "id=?", a.Trail)
	campaign, trail := u.campaignOf(&row), row.unpack()
	state := hunt.State{Clock: campaign.Clock, Edition: campaign.Edition.Rules(), Trails: []*hunt.Trail{trail}}
	if max(a.Try.Roll, a.Try.Reading) > int(state.Edition.Die) || u.err != nil {
		return
	}
	a.Try.Edition = state.Edition.Name
	if ch, found := u.Character(CharacterID(a.Try.Character)); found {
		state.Characters = []hunt.Character{ch.InHunt()}
	}
	trail.Attempts = []hunt.Attempt{a.Try}
	a.Try.Held = a.Try.Held || hunt.NewGame(state, hunt.Actor{}).View(trail.ID).TrackersNow()[0].Holds()
}

// clearDerived prepares a row for the undo of an old entry. That entry's before-image knows nothing of the values
// that the steps have derived since, so they are cleared here, and derived again after the undo.
func (u upgrader) clearDerived(t *table, id int64) {
	switch {
	case t == mounts && u.format < 4:
		u.putKeepingVersion(t, id, image{"fly": int64(0)})
	case t == trails && u.format < 3:
		u.putKeepingVersion(t, id, image{"hunter_edition": "", "hunter_passed": "null"})
	case t == attempts && u.format < 3:
		u.putKeepingVersion(t, id, image{"edition": "", "held": int64(0)})
	}
	// A trail has kind_kept unset for as long as it is just as the first release left it.
	const zero = int64(0)
	switch {
	case t == trails && u.exists(t, "id=? AND NOT kind_kept AND elapsed=0 AND mile=0", id):
		u.putKeepingVersion(t, id, image{
			"kind_traces": "", "kind_rarity": "", "kind_move": zero, "kind_lair": zero, "kind_giant_class": zero,
			"path": "null", "quarry_mile": zero, "typed_rain": zero, "rain_to": zero,
		})
	case t == attempts && u.exists(t, "id=? AND NOT (SELECT kind_kept FROM trails WHERE id=trail_id)", id):
		u.putKeepingVersion(t, id, image{"class": ""})
	}
}

// classifyPending stores a pending action's kind, which older formats showed by a prefix or by the keys of the JSON.
// It also moves the round of an asked chase check from the route's page number (P) to its own key (R).
func classifyPending(u upgrader, id int64) {
	u.exec(`UPDATE held SET
		kind = CASE
			WHEN body GLOB 'asked:*' THEN 'ask'
			WHEN body GLOB 'post:*' THEN 'post'
			WHEN NOT json_valid(body) THEN 'claim'
			WHEN json_type(body, '$.visibility') IS NOT NULL THEN 'hidden-roll'
			WHEN json_type(body, '$.request') IS NOT NULL THEN 'ask-card'
			WHEN json_type(body, '$.near_character') IS NOT NULL THEN 'name-question'
			ELSE 'flight' END,
		body = CASE
			WHEN body GLOB 'asked:chase check[?]*' THEN replace(replace(substr(body, 7), '?P=', '?R='), '&P=', '&R=')
			WHEN body GLOB 'asked:*' OR body GLOB 'post:*' THEN substr(body, instr(body, ':') + 1)
			ELSE body END
		WHERE id=?`, id)
}
