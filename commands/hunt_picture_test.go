package commands

import (
	"bytes"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"spoor/commands/internal/engine"
)

// marksAPlace reports whether a reply's picture has any of the green in which the lair and landmarks are drawn.
func marksAPlace(t *testing.T, reply engine.Reply) bool {
	t.Helper()
	data, err := reply.Picture.PNG()
	if err != nil {
		t.Fatal(err)
	}
	drawn, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for y := range drawn.Bounds().Dy() {
		for x := range drawn.Bounds().Dx() {
			if color.RGBAModel.Convert(drawn.At(x, y)) == (color.RGBA{0x1e, 0x6e, 0x42, 0xff}) {
				return true
			}
		}
	}
	return false
}

func TestAHuntsPictureMarksForPlayersOnlyThePlacesThatTheyHaveReached(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:9",
		"Dana> /trail set name:Ruts ground:soft quarry:ogre lead:12", "Dana> /trail leg mile:6 note:a ford",
		"Dana> /trail leg mile:13 lair:true", "Dana> [Post]", "Ann> /track dice:1",
		"Dana> /trail follow for:1h")
	if marksAPlace(t, tb.say("Ann", "/trail log")) {
		t.Error("a player sees a place that lies ahead")
	}
	forDM := tb.say("Dana", "/trail log")
	if !forDM.Private || !strings.Contains(forDM.Picture.Text(), "lair at mile 13") {
		t.Errorf("the DM's picture is public, or has no lair:\n%s", forDM.Picture.Text())
	}
	tb.want(tb.say("Dana", "/trail follow"), "a ford")
	reached := tb.say("Ann", "/trail log")
	if !marksAPlace(t, reached) || strings.Contains(reached.Picture.Text(), "lair") {
		t.Error("a player's picture lacks the ford, or has the lair")
	}
	tb.say("Dana", "/trail follow")
	if end := tb.say("Ann", "/trail log trail:Ruts").Picture.Text(); !strings.Contains(end, "lair at mile 13") {
		t.Errorf("the lair was reached, and is not marked:\n%s", end)
	}
}
