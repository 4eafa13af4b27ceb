package commands

import (
	"path/filepath"
	"strings"
	"testing"

	"spoor/store"
)

func TestAReleasedMountTakesTheMoveOfItsKind(t *testing.T) {
	imported := newTable(t)
	imported.importing([]byte(imported.released("export-2.json")))
	for _, tb := range []*table{openReleased(t, "database-2.sql"), imported} {
		tb.want(tb.say("Ann", "/mount show mount:Bess"), "move 12″")
		tb.want(tb.play("Dana> /mount edit mount:Bess move:9"), "move 12″ → 9″")
		tb.want(tb.play("Dana> /undo", "Ann> /mount show mount:Bess"), "move 12″")
	}
}

func TestAReleasedMountTakesTheMoveOfTheOwnCreatureThatItWasMadeFrom(t *testing.T) {
	old := &table{TB: t, path: filepath.Join(t.TempDir(), "spoor.db")}
	old.exec(old.released("database-2.sql") + `UPDATE creatures SET move=7;
		UPDATE mounts SET kind='Marsh strider';
		UPDATE mounts SET hit_dice=(SELECT hit_dice FROM creatures) WHERE name='Bess';`)
	tb := openTable(t, old.path)
	tb.want(tb.say("Ann", "/mount show mount:Bess"), "move 7″")
	tb.want(tb.say("Ann", "/mount show mount:Rex"), "2+2 HD · tamed")
}

func TestAMoveThatIsNotKnownStaysSoThroughAnExport(t *testing.T) {
	from, to := newTable(t), newTable(t)
	from.play("Dana> /campaign dm", "Dana> /mount add name:Bess kind:mule")
	from.exec("UPDATE mounts SET move=0")
	to.importing(from.play("Dana> /campaign export").File.Data)
	to.want(to.say("Dana", "/mount show"), "mule · 3 HD · tamed")
}

func TestMountsAlongHoldWhatThePartyNeeds(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:7", "Ann> /mount add name:Star kind:horse",
		"Ann> /mount add name:Bess kind:mule move:9 rider:none", "Ann> /mount add name:Old kind:pony",
		"Ann> /mount edit mount:Old status:sold", "Ann> /mount add name:Rex kind:war dog",
		"Ann> /mount hurt mount:Rex damage:1 dice:6 6", "Ann> /mount edit mount:Rex status:away")
	tb.must(tb.db.Read(t.Context(), func(tx *store.Tx) error {
		along, fighting := tx.MountsAlong(1), tx.MountsInFight(1)
		if len(along) != 3 || len(fighting) != 1 || fighting[0].Name != "Rex" {
			t.Fatalf("along %+v, fighting %+v", along, fighting)
		}
		bess, rex, star := along[0], along[1], along[2]
		if bess.Move != 9 || bess.Rider != 0 || rex.Along(true) || !rex.HurtInFight ||
			star.Move != 24 || star.Rider == 0 || !star.Carries() {
			t.Errorf("%+v", along)
		}
		return nil
	}))
}

func TestAMountAlongCarriesAsTheWholeRecordDoes(t *testing.T) {
	for _, state := range []string{
		"flying=1", "afoot=1", "fled=1", "in_control=0", "in_control=0, obeys='always'", "riding='none'",
		"hit_points=3, wounds=3", "tamed=0, in_control=0",
	} {
		tb := newTable(t)
		tb.play("Ann> /mount add name:Star kind:horse")
		tb.exec("UPDATE mounts SET " + state)
		tb.must(tb.db.Read(t.Context(), func(tx *store.Tx) error {
			part, whole := tx.MountsAlong(1)[0], tx.Mounts(1)[0]
			if part.Along(true) != whole.Along(true) || part.Carries() != whole.Carries() || part.Flying != whole.Flying {
				t.Errorf("%s: %+v", state, part)
			}
			return nil
		}))
	}
}

func TestWhichKindHasNoMenuIfItsIDWouldBeTooLong(t *testing.T) {
	asked := newTable(t).say("Ann", "/mount add kind:warhorse name:"+strings.Repeat("Ж", 20))
	if asked.Menus != nil || !strings.Contains(shown(asked), "light warhorse, medium warhorse, heavy warhorse") {
		t.Error(shown(asked))
	}
}

func TestABondWaitsForTheFirstRider(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:7", "Bob> /character set name:Wat level:7",
		"Dana> /mount add name:Pony kind:mastodon")
	tb.want(tb.play("Dana> /mount befriend dice:6 6 6"), "next rider gets a bond of +15")
	for _, saddle := range []string{"control dice:99", "climb dex:9 dice:1 1", "edit rider:Ilse"} {
		tb.want(tb.play("Ann> /mount "+saddle, "Ann> /mount show"), "Control 60%")
		tb.want(tb.play("Dana> /mount edit rider:Wat"), "Control 60% → 45%")
		tb.play("Dana> /undo", "Dana> /undo")
	}
	tb.want(tb.play("Dana> /mount befriend rider:Ilse dice:1 1 1", "Ann> /mount show"), "Control 60%")
}
