package commands

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"spoor/commands/internal/card"
)

// openReleased opens a database as a release left it.
func openReleased(t *testing.T, name string) *table {
	old := &table{TB: t, path: filepath.Join(t.TempDir(), "spoor.db")}
	old.exec(old.released(name))
	return openTable(t, old.path)
}

// wantTheSecondCampaign holds a table to what the fixtures of format 2 were saved with, and plays on from there.
func (tb *table) wantTheSecondCampaign() {
	tb.Helper()
	tb.want(tb.say("Ann", "/time show"), `Day 3 11\:00`, `19\:00`, "ends in 30 minutes")
	tb.want(tb.say("Ann", "/character list"), "WIS 16", "Survival +0")
	tb.want(tb.say("Ann", "/mount list"), "Fled", "HP 9/14", "Sold")
	tb.want(tb.say("Ann", "/chase log"), "up the crag")
	tb.want(tb.say("Ann", "/trail log"), "They leave the mud", "mile 4.5")
	tb.want(tb.say("Dana", "/creature list"), "Marsh strider")
	tb.want(tb.say("Dana", "/trail show trail:Our"), "Grishnak’s wolves", "15″ by night", "Lead 26.0 miles")
	tb.want(tb.say("Dana", "/trail show trail:Tracks"),
		"Lead 14.5 miles", "Needs 16", "1 hour of rain", "A reed island", `Catch up Day 4 05\:37`)
	tb.want(tb.play("Dana> /trail follow", "Dana> [Camp]", "Dana> [Follow]"), "their lair", `Day 4 05\:37`)
}

func TestDatabaseFormat2OpensWhole(t *testing.T) {
	tb := openReleased(t, "database-2.sql")
	tb.want(tb.play("Dana> /redo", "Dana> /undo"), `Day 3 11\:10`)
	asked := tb.request("Bob", routeOf("asked"))
	asked.Pressed, asked.Route.Target = true, 1
	tb.want(tb.handle(asked), "Total 17")
	tb.wantTheSecondCampaign()
	for undone := true; undone; {
		undone = tb.undo().Recorded
	}
	tb.want(tb.say("Ann", "/campaign show"), `Day 1 08\:00`, "0 characters", "AD&D 1e")
}

func TestARetiredCharacterStartsOutOfTheParty(t *testing.T) {
	const retired = `{"format":"spoor-campaign","version":2,"characters":[
		{"name":"Active","player":{"id":"1","name":"Ann"},"active":true,"level":1,"move":12},
		{"name":"Retired","player":{"id":"1","name":"Ann"},"level":1,"move":3},
		{"name":"Tracker","player":{"id":"1","name":"Ann"},"level":1,"move":9}],
		"trails":[{"name":"Ford","ground":"soft","attempts":[{"ranger":"Tracker","player":"1","roll":5}]}]}`
	imported := newTable(t)
	imported.importing([]byte(retired))
	imported.want(imported.say("Ann", "/party show"), "On foot: Active, Tracker ", "Party move 9″")

	old := &table{TB: t, path: filepath.Join(t.TempDir(), "spoor.db")}
	old.exec(old.released("database-2.sql") + "UPDATE characters SET active=0, name=name || (id IN (SELECT " +
		"character_id FROM attempts));")
	party := openTable(t, old.path).say("Ann", "/party show")
	if names := regexp.MustCompile(`[a-z][01]\b`).FindAllString(fmt.Sprint(party.Lines), -1); len(names) == 0 ||
		strings.Contains(fmt.Sprint(names), "0") {
		t.Errorf("want only those on a trail: %s", shown(party))
	}
}

func TestExportVersion2Imports(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.importing([]byte(tb.released("export-2.json"))), "Campaign imported")
	tb.wantTheSecondCampaign()
}

// wantTheThirdCampaign holds a table to what the fixtures of format 3 were saved with, and plays on from there.
func (tb *table) wantTheThirdCampaign() {
	tb.Helper()
	party := tb.say("Ann", "/party show")
	tb.want(party, `Day 1 21\:20`, "11.0 miles to go", "Party move 6″", "Borin on Stump", "Animals with no rider: Rex",
		"marched 13 hours")
	tb.want(tb.press("Dana", party, "Peek"), "gnolls", "Lead 15.0 miles", "**20**", "1 roll left", `Arrive Day 2 17\:00`)
	tb.want(tb.say("Dana", "/trail show trail:Tracks"), "Lead 22.5 miles", "here: forest", `Catch up Day 4 14\:00`)
	tb.want(tb.say("Ann", "/history mount:Rex"), "Stump")
	tb.want(tb.play("Dana> /trail hunter name:Bandits remove:true"), "here: road", "Next change at mile 2.0, hills")
	tb.want(tb.play("Ann> /party travel for:9h"), "Exhausted", "🎲 40")
}

func TestDatabaseFormat3OpensWhole(t *testing.T) {
	tb := openReleased(t, "database-3.sql")
	tb.want(tb.say("Ann", "/campaign show"), "Waiting for **Bob**")
	tb.wantTheThirdCampaign()
	for undone := true; undone; {
		undone = tb.undo().Recorded
	}
	tb.want(tb.say("Ann", "/campaign show"), `Day 1 08\:00`, "0 characters")
}

func TestExportVersion3Imports(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.importing([]byte(tb.released("export-3.json"))), "Campaign imported")
	tb.wantTheThirdCampaign()
}

// wantTheFourthCampaign checks what the fixtures of format 4 were saved with, and plays on from there.
func (tb *table) wantTheFourthCampaign() {
	tb.Helper()
	party := tb.say("Ann", "/party show")
	tb.want(party, `Day 1 08\:41`, "2 mph", "the keep", "20.0 miles", "3 miles behind", "The ship sails", "2 days 3 hours")
	if text := shown(party); strings.Contains(text, "storm") || strings.Contains(text, "wyvern") {
		tb.Errorf("the party's card shows a secret: %s", text)
	}
	tb.want(tb.press("Dana", party, "Peek"), "wyvern", "24″", "3.0 miles", "noticed", `09\:45`, "The storm breaks")
	tb.want(tb.say("Ann", "/mount show"), "Skye", "griffon", "12″", "30″")
	tb.want(tb.say("Dana", "/trail show trail:Wolf"), "gnoll", "mile 2.9", "house", `11\:17`)
	tb.want(tb.say("Dana", "/trail show trail:Ogre tracks"), "ogre", "mile 3.9")
	if reply := tb.say("Ann", "/trail follow trail:Ogre tracks"); reply.Recorded {
		tb.Errorf("the party followed a hunt that had ended: %s", shown(reply))
	}
	tb.want(tb.say("Ann", "/chase log chase:Goblin"), "8 + 5", "Borin", "I cut across the marsh", "works")

	// The pursuers' morale is 14 on 2d10. When they give up, the hunt goes on with a lead of one mile.
	tb.want(tb.play("Dana> /chase advance dice:9 9 7 7"), "Round 2", "42.7%")
	tb.want(tb.play("Dana> /chase advance dice:9 9 8 7"), "Round 3", "**15**")
	tb.want(tb.say("Dana", "/trail show trail:Goblin"), "1.0 mile", "mile 2.6", `10\:11`, "Éowyn D’Arcy")
	tb.want(tb.play("Ann> /party travel"), `Day 1 09\:45`, "17.9 miles")

	// The secret storm stops the clock, and brings three hours of rain.
	tb.play("Dana> /party hunter name:wyvern remove:true")
	tb.want(tb.play("Dana> /time pass for:2 days"), `Day 2 10\:00`)
	tb.want(tb.say("Ann", "/time show"), "rain", "3 hours")
}

func TestDatabaseFormat4OpensWhole(t *testing.T) {
	tb := openReleased(t, "database-4.sql")
	// Cy's /track is waiting for a Wisdom. This is the ID of the menu that asked for it.
	pick := tb.request("Cy", card.ParseRoute("answer?M=wis&T=1").Picked("14"))
	pick.Pressed, pick.PressedPrivate = true, true
	tb.want(tb.handle(pick), "Cy", "WIS 14")
	tb.undo()
	tb.wantTheFourthCampaign()
	for undone := true; undone; {
		undone = tb.undo().Recorded
	}
	tb.want(tb.say("Ann", "/campaign show"), `Day 1 08\:00`, "0 characters", "AD&D 1e")
}

func TestExportVersion4Imports(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.importing([]byte(tb.released("export-4.json"))), "Campaign imported")
	tb.wantTheFourthCampaign()
}
