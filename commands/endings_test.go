package commands

import (
	"fmt"
	"slices"
	"testing"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// These scripts stop one step short of an ending.
var (
	aRanger     = []string{"Dana> /campaign dm", "Ann> /character set name:Ilse level:9"}
	nearTheLair = slices.Concat(aRanger, []string{
		"Dana> /trail set name:Ford ground:soft quarry:ogre", "Dana> [Post]", "Ann> /track dice:1 1",
	})
	atACatch = slices.Concat(aRanger, []string{
		"Dana> /trail set name:Ford ground:soft quarry:ogre lead:3 travels:never", "Dana> [Post]",
		"Ann> /track dice:1 1", "Ann> [Follow]",
	})
	chasingAQuarry = slices.Concat(atACatch, []string{"Dana> [Give chase]"})
	nearTheKeep    = slices.Concat(aRanger, []string{
		"Dana> /party hunter name:wolves to:the keep miles:1", "Dana> /party set hide:true",
	})
	chasedByAHunter = slices.Concat(aRanger, []string{
		"Dana> /party hunter name:wolves lead:1 move:15", "Ann> /party travel", "Dana> [Peek]", "Dana> [Give chase]",
	})
)

// wantUndoable plays one line, and checks that an undo and a redo each bring back every row.
func (tb *table) wantUndoable(on engine.Reply, line string) engine.Reply {
	tb.Helper()
	before := tb.dump(gameTables...)
	reply := tb.playOn(on, line)
	after := tb.dump(gameTables...)
	tb.play("Dana> /undo")
	tb.wantSame("after an undo", before, tb.dump(gameTables...))
	tb.play("Dana> /redo")
	tb.wantSame("after a redo", after, tb.dump(gameTables...))
	return reply
}

// reimported returns a new table that has imported this one's export.
func (tb *table) reimported() *table {
	tb.Helper()
	other := newTable(tb.TB)
	other.exec("INSERT INTO sqlite_sequence VALUES ('trails', 60)") // so that no reference is right by chance
	other.want(other.importing(tb.play("Dana> /campaign export").File.Data), "Campaign imported")
	return other
}

func TestEachEndingCanBeUndoneAndRedone(t *testing.T) {
	for name, c := range map[string]struct {
		script      []string
		line, says  string
		then, shows string
	}{
		"the lair": {nearTheLair, "Ann> /trail follow", "Caught up at the lair", "/trail follow", "**Ford**, is over"},
		"time passes after a catch": {
			atACatch, "Dana> /time pass for:1h", "The hunt is over", "/trail follow trail:Ford", "That hunt has ended",
		},
		"End hunt": {
			append(slices.Clone(nearTheLair), "Dana> /trail show"), "Dana> [End hunt]", "Hunt ended",
			"/trail show", "No trail here",
		},
		"the quarry is captured": {
			chasingAQuarry, "Dana> /chase advance dice:1 1", "The hunt is over", "/trail follow", "No trail here",
		},
		"the quarry gets away": {chasingAQuarry, "Dana> /chase end", "Follow", "/trail show", "Lead 1.0 miles"},
		"the party arrives":    {nearTheKeep, "Ann> /party travel", "Arrived", "/time pass for:2 days", "Day 3"},
		"the party is captured": {
			chasedByAHunter, "Dana> /chase advance dice:1", "The hunt is over", "/time pass for:2 days", "Day 3",
		},
		"the party gets away": {chasedByAHunter, "Dana> /chase end", "Travel", "/time show", "about 3 miles behind"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			tb.want(tb.wantUndoable(tb.play(c.script...), c.line), c.says)
			for _, campaign := range []*table{tb.reimported(), tb} {
				campaign.want(campaign.say("Dana", c.then), c.shows)
			}
		})
	}
}

func TestArrivingCallsOffTheHunterAndEndsTheHiding(t *testing.T) {
	tb := newTable(t)
	tb.play(nearTheKeep...)
	arrived := tb.play("Ann> /party travel")
	tb.want(arrived, "Hide tracks")
	if tb.wantNo(arrived, "wolves"); arrived.Ping != person("Dana").ID {
		t.Errorf("the DM was not told: %s", shown(arrived))
	}
	peeked := tb.press("Dana", arrived, "Peek")
	tb.want(peeked, "no longer after the party")
	tb.want(tb.wantUndoable(peeked, "Dana> [Send on]"), "Hunter sent", "Catch up")
}

func TestAnEndedHuntKeepsItsLogAndFreesItsName(t *testing.T) {
	tb := newTable(t)
	tb.play(nearTheLair...)
	ended := tb.play("Ann> /trail follow")
	tb.want(tb.reimported().say("Ann", "/trail log trail:Ford"), "The lair", "> party")

	tb.play("Dana> /trail set name:Ford ground:hard lead:9 travels:never", "Dana> [Post]")
	tb.want(tb.press("Ann", ended, "Log"), "The lair")
	for _, campaign := range []*table{tb.reimported(), tb} {
		campaign.wantValue("SELECT group_concat(name || ended) FROM trails", "Ford1,Ford0")
		campaign.want(campaign.say("Dana", "/trail show trail:Ford"), "Lead 9.0 miles")
	}
}

func TestUndoCannotReopenAHuntWhoseNameIsTaken(t *testing.T) {
	tb := newTable(t)
	tb.play(nearTheLair...)
	tb.play("Dana> /trail show", "Dana> [End hunt]")
	tb.playIn("notes", "Dana> /trail set name:Ford ground:hard")
	tb.place.Thread = ""
	tb.play("Dana> /trail move trail:Ford", "Dana> /undo", "Dana> /undo")
	tb.wantValue("SELECT count(DISTINCT place_id) FROM trails WHERE NOT ended", "2")
}

func TestATypedLeadReopensAnEndedHunt(t *testing.T) {
	tb := newTable(t)
	tb.play(atACatch...)
	tb.play("Dana> /time pass for:1h")
	tb.want(tb.wantUndoable(engine.Reply{}, "Dana> /trail update trail:Ford lead:3"), "Lead 3.0 miles")
	tb.want(tb.play("Ann> /trail follow"), "Caught up", "Mile 6.0")
}

func TestAChaseHandsBackAfterARestartOrAnImport(t *testing.T) {
	for name, script := range map[string][]string{"quarry": chasingAQuarry, "hunter": chasedByAHunter} {
		for line, says := range map[string]string{
			"Dana> /chase advance dice:1": "The hunt is over", "Dana> /chase end": "house rule",
		} {
			t.Run(name+" "+says, func(t *testing.T) {
				restarted := stage(t, script...).resume(t)
				for _, tb := range []*table{restarted.reimported(), restarted} {
					tb.play("Dana> /chase edge side:none")
					tb.want(tb.play(line), says)
				}
			})
		}
	}
}

func TestAChaseOutlivesItsTrail(t *testing.T) {
	tb := newTable(t)
	tb.play(chasingAQuarry...)
	tb.wantUndoable(engine.Reply{}, "Dana> /trail clear")
	for _, campaign := range []*table{tb.reimported(), tb} {
		ended := campaign.play("Dana> /chase end")
		campaign.wantNo(ended, "Follow", "The hunt is over")
	}
	tb.want(tb.play("Dana> /undo", "Dana> /undo", "Dana> /chase end"), "a mile's start", "Follow")
}

func TestAnOldGiveChaseButtonOnADistantTrailIsRefused(t *testing.T) {
	tb := newTable(t)
	tb.play(aRanger...)
	rolled := tb.play("Dana> /trail set name:Ford ground:soft lead:54", "Dana> [Post]", "Ann> /track dice:1")
	tb.wantNo(rolled, "Give chase")
	before := tb.dumpAll()
	old := card.Button{Route: card.ParseRoute("trail chase?T=1&attempt=1")}
	tb.wantRefused(tb.handle(tb.pressing("Dana", rolled, old)), "not in reach", "`/chase start`")
	tb.wantSame("after the refusal", before, tb.dumpAll())
}

func TestALairBehindTheQuarryIsRefused(t *testing.T) {
	tb := newTable(t)
	screen := tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft lead:9")
	tb.play("Dana> /track level:3", "Dana> /time pass for:1h") // Until time passes, such a lair corrects the lead.
	before := tb.dumpAll()
	tb.wantRefused(tb.say("Dana", "/trail leg mile:4 lair:true"), "The quarry is past that", "mile 11.0")
	tb.wantSame("after a typed lair", before, tb.dumpAll())

	tb.play("Dana> /trail update lead:30")
	before = tb.dumpAll()
	tb.wantRefused(tb.press("Dana", screen, "Its lair: 5 further"), "The quarry is past that")
	tb.wantSame("after a pick from an old menu", before, tb.dumpAll())
}

func TestReleasedCampaignsGetNoneOfTheNewDefaults(t *testing.T) {
	const added = `SELECT (SELECT count(*) FROM trails WHERE lair_ahead OR travels_assumed OR always_until OR ended
		OR hunter_signs OR hunter_noticed) + (SELECT count(*) FROM chases WHERE trail_id)`
	for format, playersLead := range map[int]string{1: "0", 2: "0", 3: "1"} {
		opened, imported := openReleased(t, fmt.Sprintf("database-%d.sql", format)), newTable(t)
		imported.importing([]byte(imported.released(fmt.Sprintf("export-%d.json", format))))
		for _, tb := range []*table{opened, imported} {
			const terms = `SELECT (SELECT quote(group_concat(safe_in)) FROM chases) ||
				(SELECT count(*) FROM trails WHERE legs LIKE '%lair%')`
			db := tb.outside()
			before := tb.column(db, terms)[0]
			tb.must(db.Close())
			tb.play("Dana> /time pass for:1h", "Dana> /trail update trail:Tracks count:2")
			tb.wantValue(terms, before)
			tb.wantValue(added, "0")
			tb.wantValue("SELECT max(players_lead) FROM campaigns", playersLead)
		}
	}
}
