package commands

import "testing"

func TestANearNameAsksFirst(t *testing.T) {
	for label, want := range map[string][]string{
		"Rename":            {"[**Ilsa** · level 4"},
		"Keep the old name": {"[**Ilse** · level 4"},
		"Add a second":      {"**Ilsa** · level 4", "**Ilse** · level 3"},
	} {
		t.Run(label, func(t *testing.T) {
			tb := newTable(t)
			tb.play("Ann> /character set name:Ilse level:3")
			before := tb.dump(gameTables...)
			asking := tb.say("Ann", "/character set name:Ilsa level:4")
			if !asking.Private {
				t.Error("the question is public")
			}
			tb.wantSame("the question changed the game", before, tb.dump(gameTables...))
			tb.wantRefused(tb.press("Bob", asking, label), "closed")
			tb.playOn(asking, "Ann> ["+label+"]")
			tb.wantRefused(tb.press("Ann", asking, "Add a second"), "closed")
			list := tb.say("Ann", "/character list")
			tb.want(list, want...)
			if len(list.Lines) != len(want) {
				t.Errorf("want %d characters in %s", len(want), shown(list))
			}
		})
	}
}

func TestWhichNamesAreNear(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse", "Ann> /character set name:Guard 1",
		"Ann> /character set name:Al")
	for _, near := range []string{"Isle", "elsa", "Ils", "Ilsée"} {
		tb.want(tb.say("Ann", "/character set", "name", near), "Is this the same character?")
	}
	tb.want(tb.say("Dana", "/character set name:Ilsa level:4"), "Is this the same character?")
	for _, line := range []string{
		"Ann> /character set name:Guard 2", "Ann> /character set name:Bo", "Ann> /character set name:Osk",
		"Bob> /character set name:Ilsa",
	} {
		tb.want(tb.play(line), "Character created")
	}
}

func TestAQuestionDoesNotOutliveTheRightToItsOptions(t *testing.T) {
	tb := newTable(t)
	asking := tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse", "Ann> /character set name:Ilsa level:20")
	tb.play("Dana> /campaign rules strict:true")
	tb.wantRefused(tb.press("Ann", asking, "Rename"), "closed")
}

func TestARenamedCharacterKeepsMountAndRoll(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:7", "Bob> /character set name:Wat",
		"Ann> /mount add name:Ash kind:riding horse", "Dana> /trail set name:Ford ground:soft", "Dana> [Post]",
		"Ann> /track dice:1 1")
	tb.wantRefused(tb.say("Ann", "/character set name:Ilse rename:wat"), "That name is taken")
	tb.wantRefused(tb.say("Ann", "/character set name:Osk rename:Vex"), "No such character")
	tb.wantRefused(tb.say("Bob", "/character set name:Ilse rename:Vex"), "Not your character")
	tb.want(tb.play("Ann> /character set name:Ilse rename:Vex"), "name Ilse → Vex")
	tb.want(tb.say("Ann", "/party show"), "Vex on Ash")
	tb.want(tb.say("Ann", "/trail show"), "Vex")
	tb.want(tb.play("Dana> /undo", "Ann> /party show"), "Ilse on Ash")
}
