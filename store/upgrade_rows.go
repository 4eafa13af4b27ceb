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
	// olderThan is the first format that does not need the step. It is anyFormat if the where condition is enough to
	// find the rows that need it.
	olderThan int
	where     string // selects the rows that may need the step
	apply     func(u upgrader, id int64)
}

const anyFormat = math.MaxInt

// upgradeSteps run in this order, so a step can rely on those above it. If a step derives a value from columns
// that an old journal entry can change, clearDerived must clear that value too.
var upgradeSteps = []upgradeStep{
	{mounts, anyFormat, "move IS NULL", fillMountMove},
	{mounts, 4, "fly = 0", recordStep(fillMountFlyingMove)},
	{characters, 3, "TRUE", recordStep(excludeRetiredCharacter)},
	{trails, anyFormat, "NOT kind_kept", trailStep(fillQuarryStats)},
	{trails, anyFormat, "path IN ('null', '[]')", trailStep(fillTrailPath)},
	{trails, anyFormat, "age % 60 OR rain % 60 OR typed_rain % 60", trailStep(dropSeconds)},
	{trails, anyFormat, "hunter <> '' AND hunter_edition = ''", trailStep(guessHunterEdition)},
	{trails, anyFormat, "hunter <> '' AND hunter_passed IN ('null', '[]') AND NOT of_party", trailStep(fillPassedLegs)},
	{attempts, 4, "character_id NOT NULL", recordStep(copyCharacterStats)},
	{attempts, anyFormat, "class = '' AND learned <> 'null'", recordStep(classifyQuarry)},
	{attempts, anyFormat, "roll > 0 AND edition = ''", recordStep(completeRoll)},
	{pendingActions, anyFormat, "kind = ''", classifyPending},
}

// fillMountMove writes the column directly, because a Mount cannot be loaded while its move is NULL.
func fillMountMove(u upgrader, id int64) {
	move := bestiary.MoveOfOldMount(u.image(mounts, id).text("kind"))
	u.putKeepingVersion(mounts, id, image{"move": int64(move)})
}

// fillMountFlyingMove gives a mount the flying movement rate of its kind, from its edition's bestiary. A mount does
// not record whether it came from one of the campaign's own creatures. Those are secret, so one is used only if its
// stats match the mount better than the bestiary's do.
func fillMountFlyingMove(u upgrader, m *Mount) {
	list := bestiary.For(u.campaignByID(m.Campaign).Edition.Rules().Scale)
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

// excludeRetiredCharacter takes a character out of the party if they are neither active nor on a trail, so that a
// retired character does not slow the party.
func excludeRetiredCharacter(u upgrader, ch *Character) {
	ch.Apart = !ch.Active && u.TrailsTried(ch.ID) == 0
}

func fillQuarryStats(_ upgrader, _ *Trail, t *hunt.Trail) { t.Kind = firstReleaseKind(t.Quarry) }

func firstReleaseKind(name string) tracking.Kind {
	return tracking.KindOf(bestiary.FirstBook().Read(name).Creature)
}

// fillTrailPath computes the path of a trail that has none. It uses the default clock and edition, because no others
// existed when such trails were stored.
func fillTrailPath(_ upgrader, _ *Trail, t *hunt.Trail) {
	t.Describe(t.Description(), hunt.Setting{Clock: clock.New(), Edition: tracking.Editions()[0]})
}

// dropSeconds has nothing to do, because unpacking a trail rounds its times down to whole minutes.
func dropSeconds(upgrader, *Trail, *hunt.Trail) {}

// guessHunterEdition assumes that a hunter rolled under the campaign's edition, if the roll fits that edition's die.
func guessHunterEdition(u upgrader, row *Trail, t *hunt.Trail) {
	if e := u.campaignByID(row.Campaign).Edition.Rules(); !t.Hunter.ByScent() && t.Hunter.Rolls[0] <= int(e.Die) {
		t.Hunter.Edition = e.Name
	}
}

// fillPassedLegs fills in the legs that a hunter has passed. It assumes that they were all like its present spot.
func fillPassedLegs(_ upgrader, _ *Trail, t *hunt.Trail) {
	t.Hunter.Passed = []hunt.Leg{t.SpotAsLeg()}
	t.Hunter.Passed[0].Mile = 0
}

// copyCharacterStats copies the character's stats into an attempt. Before format 4, an attempt read them from the
// character.
func copyCharacterStats(u upgrader, a *Attempt) {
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

// completeRoll assumes that an attempt was rolled under the campaign's edition, if the roll fits that edition's die.
// It also records whether the tracker still has the trail.
func completeRoll(u upgrader, a *Attempt) {
	row, _ := one[Trail](u.Tx, "id=?", a.Trail)
	campaign, trail := u.campaignByID(row.Campaign), row.unpack()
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
	// kind_kept is false only on a trail that has not been saved since the first release stored it.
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
