package commands

import (
	"strings"
	"testing"

	"spoor/commands/internal/engine"
)

func TestOnlyAUsersLatestQuestionsAndRefusedFormsAreKept(t *testing.T) {
	tb := stage(t, twoOfEach...).resume(t)
	anns := tb.say("Ann", "/mount morale")
	refused := tb.submit("Dana", tb.openForm("Dana", "Lay a trail"), "Quarry = xyzzy; Ground = soft; Age = a while")
	var questions []engine.Reply
	for range 19 {
		questions = append(questions, tb.say("Dana", "/time pass"))
	}
	tb.want(tb.press("Dana", refused, "Try again"), "xyzzy")

	tb.say("Dana", "/time pass")
	tb.wantRefused(tb.press("Dana", refused, "Try again"), "Those answers are gone")
	if strings.Contains(tb.dumpAll(), "xyzzy") {
		t.Error("the answers of the oldest form are still stored")
	}

	tb.submit("Dana", tb.openForm("Dana", "Lay a trail"), "Quarry = plugh; Ground = soft; Age = a while")
	tb.wantRefused(tb.press("Dana", questions[0], "For how long?: 2 hours"), "That question is closed")
	tb.want(tb.press("Dana", questions[1], "For how long?: 2 hours"), "Time passes")
	tb.want(tb.press("Ann", anns, "Which mount?: Rex"), "Rex")
}

func TestLaterQuestionsDoNotBlockTheUndoOrRedoOfAnAnswer(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	tb.want(tb.press("Dana", tb.say("Dana", "/time pass"), "For how long?: 2 hours"), "Time passes")
	for _, line := range []string{"/undo", "/redo"} {
		for range 21 {
			tb.say("Dana", "/time pass")
		}
		if reply := tb.say("Dana", line); reply.Refused || !reply.Recorded {
			t.Errorf("%s got %s", line, shown(reply))
		}
	}
	if kept := strings.Count(tb.dumpAll(), "time pass?"); kept != 20 {
		t.Errorf("%d questions are stored, want 20", kept)
	}
}
