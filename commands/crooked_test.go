package commands

import (
	"fmt"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"spoor/internal/seeded"
)

// A file with some of its hunts' numbers changed must be refused, or else be as good as one that play made.
func TestWhateverImportsCanBePlayedDrawnAndExportedAgain(t *testing.T) {
	t.Parallel()
	from := newTable(t)
	from.play("Dana> /campaign dm", "Dana> /trail set name:Ruts ground:soft age:9h",
		"Dana> /trail leg mile:1 ground:hills",
		"Dana> /trail hunter name:owls level:9 dice:1 1 1", "Dana> /party hunter name:wolves move:6 to:the mill miles:9",
		"Dana> /trail set name:Ford ground:forest age:26h rain:1", "Dana> [Post]",
		"Dana> /trail leg trail:Ford mile:40 lair:true",
		"Ann> /track level:9 dice:1", "Dana> /time weather sky:rain for:20 min", "Dana> /trail follow",
		"Dana> /party set hide:true", "Dana> /party travel for:3h dice:99")
	file := string(from.play("Dana> /campaign export").File.Data)
	history := regexp.MustCompile(`"history"`).FindStringIndex(file)[0]
	numbers := regexp.MustCompile(`[ \[,](-?\d+)[,\]}\n]`).FindAllStringSubmatchIndex(file[:history], -1)

	seeded.Check(t, func(draws *rapid.T) {
		for range 8 {
			at := oneOf(draws, numbers...)
			value := oneOf(draws, 0, 1, -1, 59, 1439, 43200, 1<<30, -1<<30, 1<<45)
			tb := newTable(oneCase{t, draws})
			if isRefusal(tb.importing([]byte(file[:at[2]] + fmt.Sprint(value) + file[at[3]:]))) {
				continue
			}
			draws.Logf("after %s: %d", file[at[2]-20:at[2]], value)
			for _, line := range []string{
				"/trail log trail:Ford", "/trail log trail:Ruts", "/trail show trail:Ford", "/party show", "/party travel",
				"/time pass for:2 days", "/trail follow trail:Ford guess:true", "/trail show trail:Ruts",
				"/trail hunter name:owls remove:true", "/party hunter name:wolves",
			} {
				if reply := tb.say("Dana", line); reply.Title == internalErrorTitle {
					tb.Fatalf("%s: %s", line, &tb.log)
				} else if reply.Picture != nil {
					_, err := reply.Picture.PNG()
					tb.must(err)
				}
			}
			again := newTable(oneCase{t, draws})
			again.want(again.importing(tb.play("Dana> /campaign export").File.Data), "Campaign imported")
			return
		}
	})
}

func TestALogThatRunsBackwardsIsRefused(t *testing.T) {
	for marks, says := range map[string]string{
		`{"after":0,"at":0},{"after":60,"at":9},{"after":30,"at":9}`: "run backwards",
		`{"after":0,"at":0},{"after":30,"at":9},{"after":60,"at":5}`: "run backwards",
		`{"after":5,"at":0},{"after":30,"at":0},{"after":60,"at":0}`: "after 0 minutes",
	} {
		tb := newTable(t)
		tb.wantRefused(tb.importing([]byte(`{"format":"spoor-campaign","version":2,"trails":[{"name":"Bent","ground":"soft",
			"stops":[{"began":0,"marks":[`+marks+`],"quarry_at":[9,9,9]}]}]}`)), says)
	}
}
