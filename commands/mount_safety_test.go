package commands

import (
	"strings"
	"testing"
)

// withSpare is a table at which the DM has added an untamed mastodon that nobody has tried.
func withSpare(t *testing.T) *table {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:7 dex:16", "Bob> /character set name:Wat level:3",
		"Dana> /mount add name:Spare kind:mastodon")
	return tb
}

func (tb *table) wantSpareIsTheDMs() {
	tb.Helper()
	tb.want(tb.say("Ann", "/mount list"), "Spare", "owned by Dana")
	for _, line := range []string{
		"/mount release mount:Spare", "/mount edit mount:Spare status:dead", "/mount edit mount:Spare name:Mine",
		"/mount hurt mount:Spare damage:500", "/mount morale mount:Spare",
	} {
		tb.wantRefused(tb.say("Bob", line), "Not your mount")
	}
}

func (tb *table) wantPartyWithout(name string) {
	tb.Helper()
	if party := shown(tb.say("Ann", "/party show")); strings.Contains(party, name) {
		tb.Errorf("want no %q in %s", name, party)
	}
}

func TestTryingADMsMountDoesNotWinIt(t *testing.T) {
	for _, attempt := range []string{
		"Bob> /mount control dice:99", "Bob> /mount control dice:30", "Bob> /mount climb dex:16 dice:20",
		"Bob> /mount climb dex:16 dice:1 1", "Bob> /mount edit rider:Wat", "Dana> /mount control rider:Wat dice:99",
		"Dana> /mount befriend rider:Wat dice:6 6 6",
	} {
		t.Run(attempt, func(t *testing.T) {
			tb := withSpare(t)
			tb.play(attempt)
			tb.wantSpareIsTheDMs()
		})
	}
}

func TestTheNextPlayerTriesADMsMountWithTheirOwnCharacter(t *testing.T) {
	tb := withSpare(t)
	tb.want(tb.play("Bob> /mount control dice:99", "Ann> /mount control dice:45"), "Ilse", "It now belongs to Ann")
	tb.wantRefused(tb.say("Bob", "/mount control"), "Not your mount")
}

func TestAForgottenPlayersMountGoesBackToTheDM(t *testing.T) {
	for name, lines := range map[string][]string{
		"won":          {"Bob> /mount control dice:1"},
		"given":        {"Dana> /mount edit owner:" + string(person("Bob").ID) + " Bob"},
		"given to sit": {"Dana> /mount edit rider:Wat"},
		"added for":    {"Dana> /mount release mount:Spare", "Dana> /mount add name:Spare kind:mastodon rider:Wat"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := withSpare(t)
			tb.play(lines...)
			tb.want(tb.say("Ann", "/mount show"), "owned by Bob")
			tb.play("Bob> /mount add name:Own kind:mule", "Bob> /forget-me", "Bob> [Delete]")
			tb.want(tb.say("Ann", "/mount list"), "1 animal")
			tb.wantSpareIsTheDMs()
			if left := tb.dumpAll(); strings.Contains(left, "Bob") || strings.Contains(left, string(person("Bob").ID)) {
				t.Errorf("Bob is still in %s", left)
			}
			tb.want(tb.play("Ann> /mount control dice:46"), "Out of control")
		})
	}
}

func TestAReleaseOfTheDMsMountOutlivesForgetting(t *testing.T) {
	tb := withSpare(t)
	tb.play("Bob> /mount control dice:1", "Bob> /mount release mount:Spare", "Bob> /forget-me", "Bob> [Delete]",
		"Dana> /undo")
	tb.wantSpareIsTheDMs()
}

func TestAnUpgradeFindsTheMountsThatADMAdded(t *testing.T) {
	old := &table{TB: t, path: t.TempDir() + "/spoor.db"}
	old.exec(old.released("database-3.sql") + `UPDATE mounts SET owner_settled=1, owner_id='77';
		UPDATE journal SET user_id=(SELECT user_id FROM dms) WHERE mount_id=(SELECT id FROM mounts WHERE name='Stump');
		UPDATE journal SET user_id='77' WHERE mount_id IN (SELECT id FROM mounts WHERE name<>'Stump');`)
	tb := openTable(t, old.path)
	db := tb.outside()
	defer func() { tb.must(db.Close()) }()
	if got := tb.column(db, "SELECT name FROM mounts WHERE from_dm"); len(got) != 1 || got[0] != "Stump" {
		t.Errorf("from a DM: %q, want only Stump", got)
	}
}

func TestAnUntamedAnimalIsWithThePartyOnlyUnderControl(t *testing.T) {
	tb := withSpare(t)
	tb.wantPartyWithout("Spare")
	tb.play("Ann> /mount control dice:46")
	tb.wantPartyWithout("Spare")
	tb.want(tb.play("Ann> /mount control dice:1", "Ann> /party show"), "Ilse on Spare")
	tb.want(tb.play("Ann> /mount morale dice:1 1", "Ann> /party show"), "Fled: Spare")
	tb.play("Ann> /mount rest")
	tb.wantPartyWithout("Spare")
	tb.want(tb.play("Dana> /mount befriend dice:4 4 4", "Ann> /party show"), "Animals with no rider: Spare")
}

func TestAMissedClimbBarsControlForTheFight(t *testing.T) {
	for _, remedy := range []string{
		"Ann> /mount climb dice:1 1", "Dana> /mount rest", "Dana> /time pass for:1h", "Dana> /mount edit rider:Ilse",
	} {
		t.Run(remedy, func(t *testing.T) {
			tb := withSpare(t)
			if _, offered := button(tb.play("Ann> /mount climb dice:20"), "Control"); offered {
				t.Error("a missed climb offers Control")
			}
			tb.play("Dana> /time pass for:59 min", "Ann> /mount edit rider:none")
			tb.wantRefused(tb.say("Ann", "/mount control dice:1"), "Climb on first")
			tb.wantRefused(tb.say("Dana", "/mount control", "ask", string(person("Ann").ID)+" Ann"), "Climb on first")
			tb.want(tb.play(remedy, "Ann> /mount control dice:1"), "In control")
		})
	}
}

func TestTheAnswerToAMoraleCheckOffersNoOther(t *testing.T) {
	tb := newTable(t)
	tb.play("Ann> /mount add name:Rex kind:war dog")
	for _, check := range []string{"/mount morale dice:6 6", "/mount morale dice:1 1", "/mount hurt damage:1 dice:6 6"} {
		if _, offered := button(tb.play("Ann> "+check), "Morale"); offered {
			t.Errorf("%s offers Morale", check)
		}
	}
}

func TestANewMountHasAverageHitPoints(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	for options, want := range map[string]string{
		"kind:riding horse": "9/9", "hd:3+3": "16/16", "hd:1-1": "3/3", "hd:1/2": "2/2", "hd:1/8": "1/1",
		"kind:riding horse hd:5": "22/22", "kind:mule hp:7": "7/7", "hd:4+1 (12hp)": "12/12",
	} {
		tb.want(tb.play("Dana> /mount add name:It "+options), "HP "+want)
		tb.want(tb.play("Dana> /mount hurt damage:500"), "Down")
		tb.play("Dana> /mount release mount:It")
	}
	tb.want(tb.play("Dana> /mount add name:It kind:riding horse", "Dana> /mount edit kind:mastodon"), "HP 54/54")
	tb.want(tb.play("Dana> /mount edit hp:30", "Dana> /mount edit hd:2"), "HP 30/30")
	tb.want(tb.play("Dana> /mount add name:Ox hd:3 hp:0", "Dana> /mount hurt mount:Ox damage:500"), "Wounds 500")
}

func TestARefusalNamesTheChannelWithTheUsersThings(t *testing.T) {
	tb := newTable(t)
	tb.play("Ann> /character set name:Ilse level:3", "Ann> /mount add name:Rex kind:mule")
	lines := []string{
		"/track ground:soft", "/character remove", "/character list", "/track ground:soft character:Ilse",
		"/mount control", "/mount show mount:Rex", "/mount stress", "/mount rest mounts:Rex", "/mount list",
	}
	tb.place.Channel = "annex"
	for _, line := range lines {
		tb.want(tb.say("Ann", line), "<#general>", "/campaign link")
		if reply := shown(tb.say("Bob", line)); strings.Contains(reply, "general") {
			t.Errorf("Bob has nothing there, but %s says %s", line, reply)
		}
	}
	tb.place.Server, tb.place.Channel = "abroad", "inn"
	for _, line := range lines {
		if reply := shown(tb.say("Ann", line)); strings.Contains(reply, "general") {
			t.Errorf("%s names a channel of another server: %s", line, reply)
		}
	}
}
