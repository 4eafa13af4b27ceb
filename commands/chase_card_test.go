package commands

import (
	"strings"
	"testing"

	"spoor/commands/internal/input"
)

func TestTheClockMenuCountsFromNowAndKeepsTheHaven(t *testing.T) {
	tb := newTable(t)
	rolled := tb.play("Dana> /campaign dm", "Dana> /chase start quarry:wolves haven:the river safe-in:0",
		"Dana> /chase advance dice:8", "Dana> /chase advance dice:8")
	tb.want(rolled, "No time limit", "making for the river")
	rolled = tb.press("Dana", rolled, "Peek")
	const three = "Safe in how many rounds?: 3 rounds"
	tb.want(rolled, "3 rounds: capture 18%")
	tb.want(tb.press("Ann", rolled, three), "That is for the DM")
	picked := tb.press("Dana", rolled, three)
	tb.want(picked, "reaches the river in 3 rounds", "Capture odds 17.8%")
	if picked.Menus != nil {
		t.Errorf("a public card offers the clock: %s", shown(picked))
	}
	tb.want(tb.press("Dana", rolled, three), "out of date")
}

func TestOnlyTheDMSeesThatASecretClockIsNotSet(t *testing.T) {
	tb := newTable(t)
	posted := tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag secret-clock:true safe-in:0", "Dana> [Post]")
	if posted.Menus != nil {
		t.Errorf("the players see %s", shown(posted))
	}
	if picked := tb.playOn(posted, "Dana> [Peek]", "Dana> [Safe in]"); !picked.Private {
		t.Errorf("the players see %s", shown(picked))
	}
}

func TestAVeryLongChaseLogsItsLastRounds(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag safe-in:0")
	for range 502 {
		tb.play("Dana> /chase advance dice:8")
	}
	log := tb.play("Dana> /chase end", "Dana> [Log]")
	tb.want(log, "after 502 rounds", "Only the last 500 rounds and 500 checks", "Round 3,")
	if strings.Contains(shown(log), "Round 2,") {
		t.Errorf("it lists %s", shown(log))
	}
}

func TestTheClockMenuStopsAtTheLongestClock(t *testing.T) {
	tb := newTable(t)
	last := tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag safe-in:0")
	for range input.Clock.Max - 3 {
		last = tb.play("Dana> /chase advance dice:8")
	}
	if choices := tb.press("Dana", last, "Peek").Menus[1].Choices; len(choices) != 2 || choices[1].Value != "3" {
		t.Errorf("it offers %v", choices)
	}
}
