package commands

import (
	"testing"

	"spoor/commands/internal/engine"
)

func TestAnOldAskThatRedoBringsBackKeepsItsRound(t *testing.T) {
	for _, roundPassed := range []bool{false, true} {
		tb := newTable(t)
		tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag")
		asked := tb.say("Dana", "/chase check target:10", "ask", engine.UserArg(person("Ann")))
		tb.exec(`UPDATE held SET kind='', body='asked:' || replace(body, 'R=', 'P=')`)
		tb.play("Dana> /undo")
		tb.exec("UPDATE journal SET old_format=3")
		tb.play("Dana> /redo")
		want := "against 10"
		if roundPassed {
			tb.play("Dana> /chase advance dice:5")
			want = "out of date"
		}
		tb.want(tb.press("Ann", asked, "Roll"), want)
	}
}
