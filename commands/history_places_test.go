package commands

import (
	"path/filepath"
	"testing"

	"spoor/commands/internal/engine"
)

// withBackstage gives a table whose DM has linked a second channel, and is now in it.
func withBackstage(t *testing.T) *table {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /mount add name:Rex kind:mule")
	tb.playIn("scouting", "Ann> /roll expression:d6 note:in the open")
	tb.place = engine.Place{Server: "home", Channel: "backstage"}
	tb.play("Dana> /campaign dm", "Dana> /campaign link channel:general")
	return tb
}

func TestAPlayerReadsOnlyTheHistoryOfTheChannelAndItsPublicThreads(t *testing.T) {
	tb := withBackstage(t)
	tb.play("Dana> /roll expression:d20 note:xyzzy")
	tb.playIn("plots", "Dana> /mount stress reason:xyzzy")
	tb.want(tb.playIn("", "Ann> /mount show"), "Recent rolls")
	tb.want(tb.say("Ann", "/history"), "xyzzy")

	tb.place.Channel = "general"
	for _, tb.place.Thread = range []engine.ChannelID{"scouting", ""} {
		tb.want(tb.say("Ann", "/history"), "in the open", "Rex")
		tb.wantNo(tb.say("Ann", "/history"), "xyzzy")
		tb.wantNo(tb.say("Ann", "/history mount:Rex"), "xyzzy")
		tb.wantNo(tb.say("Dana", "/mount show mount:Rex"), "Recent rolls")
	}
	tb.want(tb.say("Dana", "/history"), "xyzzy", "in <#backstage>", "in <#plots>", "in <#scouting>")

	tb.importing(tb.play("Dana> /campaign export").File.Data)
	tb.wantNo(tb.say("Ann", "/history"), "xyzzy")
	tb.want(tb.say("Dana", "/history"), "xyzzy")
}

func TestUndoingAnotherChannelsChangeTellsItOnlyToTheDM(t *testing.T) {
	tb := withBackstage(t)
	tb.play("Dana> /mount stress reason:xyzzy")
	tb.place.Channel = "general"
	refused := tb.say("Dana", "/undo")
	tb.want(refused, "<#backstage>", "xyzzy")
	for _, reply := range []engine.Reply{tb.press("Dana", refused, "Undo"), tb.play("Dana> /redo")} {
		tb.wantNo(reply, "xyzzy")
		tb.want(engine.Reply{Card: *reply.Aside}, "xyzzy")
	}
	tb.wantNo(tb.say("Ann", "/history"), "xyzzy")
}

func TestAnOldThreadsHistoryGoesToItsChannelOnlyIfThatIsCertain(t *testing.T) {
	const inThread = "UPDATE journal SET place_id='plots', summary='xyzzy' WHERE command='mount add';"
	const linked = "INSERT INTO channels VALUES (NULL, 1, 1, 'backstage', 1);"
	for _, more := range []string{"", linked} {
		old := &table{TB: t, path: filepath.Join(t.TempDir(), "spoor.db")}
		old.exec(old.released("database-1.sql") + inThread + more)
		tb := openTable(t, old.path)
		history := tb.say("Ann", "/history mount:Pony")
		if tb.want(history, "Devoted"); marker.MatchString(shown(history)) != (more == "") {
			t.Errorf("with %q: %s", more, shown(history))
		}
		tb.place.Thread = "plots"
		tb.want(tb.say("Ann", "/history mount:Pony"), "xyzzy")
	}
}
