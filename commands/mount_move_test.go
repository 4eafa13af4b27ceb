package commands

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAReleasedMountTakesTheMoveOfItsKind(t *testing.T) {
	imported := newTable(t)
	imported.importing([]byte(imported.released("export-2.json")))
	for _, tb := range []*table{openReleased(t, "database-2.sql"), imported} {
		tb.want(tb.say("Ann", "/mount show mount:Bess"), "Move 12″")
		tb.want(tb.play("Dana> /mount edit mount:Bess move:9"), "move 12″ → 9″")
		tb.want(tb.play("Dana> /undo", "Ann> /mount show mount:Bess"), "Move 12″")
	}
}

func TestAReleasedMountTakesTheMoveOfTheOwnCreatureThatItWasMadeFrom(t *testing.T) {
	old := &table{TB: t, path: filepath.Join(t.TempDir(), "spoor.db")}
	old.exec(old.released("database-2.sql") + `UPDATE creatures SET move=7;
		UPDATE mounts SET kind='Marsh strider';
		UPDATE mounts SET hit_dice=(SELECT hit_dice FROM creatures) WHERE name='Bess';`)
	tb := openTable(t, old.path)
	tb.want(tb.say("Ann", "/mount show mount:Bess"), "Move 7″")
	tb.want(tb.say("Ann", "/mount show mount:Rex"), "2+2 HD **Morale")
}

func TestAMoveThatIsNotKnownStaysSoThroughAnExport(t *testing.T) {
	from, to := newTable(t), newTable(t)
	from.play("Dana> /campaign dm", "Dana> /mount add name:Bess kind:mule")
	from.exec("UPDATE mounts SET move=0")
	to.importing(from.play("Dana> /campaign export").File.Data)
	to.want(to.say("Dana", "/mount show"), "3 HD **Morale")
}

func TestWhichKindKeepsANameThatIsTooLongForAnID(t *testing.T) {
	tb, name := newTable(t), strings.Repeat("Ж", 20)
	asked := tb.say("Ann", "/mount add kind:warhorse name:"+name)
	tb.want(tb.press("Ann", asked, "Which kind?: heavy warhorse"), name+" | Mount added")
}

func TestABondWaitsForTheFirstRider(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:7", "Bob> /character set name:Wat level:7",
		"Dana> /mount add name:Pony kind:mastodon")
	tb.want(tb.play("Dana> /mount befriend dice:6 6 6"), "next rider gets a bond with it, worth +15")
	for _, saddle := range []string{"control dice:99", "climb dex:9 dice:1 1", "edit rider:Ilse"} {
		tb.want(tb.play("Ann> /mount "+saddle, "Ann> /mount show"), "Control 60%")
		tb.want(tb.play("Dana> /mount edit rider:Wat"), "Control 60% → 45%")
		tb.play("Dana> /undo", "Dana> /undo")
	}
	tb.want(tb.play("Dana> /mount befriend rider:Ilse dice:1 1 1", "Ann> /mount show"), "Control 60%")
}
