package commands

import "testing"

func TestARollKeepsTheStatsThatItWasMadeWith(t *testing.T) {
	for _, game := range []struct{ edition, sheet, roll, better string }{
		{"ua", "level:1", "95", "level:20"},
		{"2e", "wis:9", "17", "wis:19"},
		{"2e", "wis:14 ranger:false", "12", "ranger:true"},
		{"5e", "survival:0", "9", "survival:17"},
	} {
		tb := newTable(t)
		tb.want(tb.play("Dana> /campaign dm", "Dana> /campaign rules edition:"+game.edition,
			"Bob> /character set name:Wat "+game.sheet, "Dana> /trail set name:Scuffs ground:hard age:2h", "Dana> [Post]",
			"Bob> /track dice:"+game.roll), "Trail lost")
		if game.better != "ranger:true" {
			tb.want(tb.play("Bob> /track "+game.better), "Trail lost", "that it was made with")
		}
		tb.want(tb.play("Bob> /character set name:Wat "+game.better, "Bob> /track"), "Trail lost")
		tb.want(tb.play("Bob> /trail show"), "has **lost**")
		tb.want(tb.play("Dana> /trail search dice:"+game.roll), "Trail found")
	}
}

func TestAnImpossibleTryCannotBeProbedWithOtherStats(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.play("Dana> /campaign dm", "Bob> /character set name:Wat level:1",
		"Dana> /trail set name:Scuffs ground:trackless age:2h", "Dana> [Post]", "Bob> /track"), "Impossible")
	tb.want(tb.play("Bob> /track level:20"), "Impossible")
	tb.want(tb.play("Bob> /character set name:Wat level:20", "Bob> /trail show"), "cannot pick up")
	tb.want(tb.play("Bob> /character set name:Osk level:20", "Bob> /track"), "Impossible")
	tb.want(tb.play("Dana> /trail update retry:Wat", "Bob> /track dice:50"), "Trail found", "Osk, level 20")
}

func TestAOneOffRollOutdoorsAtNightIsInPoorLight(t *testing.T) {
	tb := newTable(t)
	tb.wantNo(tb.play("Dana> /campaign dm", "Ann> /track ground:soft level:9 dice:1"), "poor")
	tb.want(tb.play("Dana> /time set at:22:00", "Ann> /track ground:soft level:9 dice:1"), "**2/3**", "It is night")
	tb.wantNo(tb.play("Ann> /track ground:soft level:9 light:good dice:1"), "poor")
	tb.wantNo(tb.play("Ann> /track ground:dust level:9 dice:1"), "poor")
}
