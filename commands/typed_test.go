package commands

import "testing"

func TestAMentionNamesAPlayersCharacter(t *testing.T) {
	tb := newTable(t)
	tb.play("Ann> /character set name:Old level:2", "Ann> /character set name:Ilse level:7",
		"Abe> /character set name:Wat level:3", "Cid> /character set name:Abe level:5")
	for typed, want := range map[string]string{
		"<@" + string(person("Abe").ID) + ">": "+3 damage", "<@!" + string(person("Cid").ID) + ">": "+5 damage",
		"@ann": "+7 damage", "@Abe": "+5 damage", "“Ilse”": "+7 damage",
		"<@999>": "Which character?", "@everyone": "Which character?",
	} {
		tb.want(tb.say("Dana", "/ranger foe creature:orc", "character", typed), want)
	}
}
