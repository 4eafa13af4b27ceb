package commands

import (
	"testing"

	"spoor/commands/internal/engine"
)

const postTitle = "Show this to the table?"

func withOwnCreature(t *testing.T) *table {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /character set name:Ilse level:7", "Dana> /mount add name:Rex kind:mule",
		"Dana> /creature set name:Marsh strider like:mastodon hd:9", "Dana> /creature set name:wolf hd:9")
	return tb
}

func TestAPublicReplyThatNamesAnOwnCreatureWaitsForPost(t *testing.T) {
	for line, want := range map[string]string{
		"/mount add name:Stilts kind:marsh striders":                                              "9 HD",
		"/mount add name:Fang kind:wolf":                                                          "9 HD",
		"/chase start quarry:Strider, Marsh":                                                      "Strider, Marsh",
		"/mount edit mount:Rex kind:Marsh strider":                                                "Marsh strider",
		"/track ground:soft quarry:3 marsh striders":                                              "Marsh strider",
		"/chase start quarry:the Marsh Strider":                                                   "Marsh Strider",
		"/chase start quarry:us pursuers:2 marsh striders":                                        "marsh striders",
		"/roll expression:d20 note:Marsh strider, to hit":                                         "to hit",
		"/roll expression:d20 note:Dodge the marsh-strider! ask:" + engine.UserArg(person("Ann")): "Your roll",
	} {
		t.Run(line, func(t *testing.T) {
			tb := withOwnCreature(t)
			rows := append([]string{"journal"}, gameTables...)
			before := tb.dump(rows...)
			offer := tb.say("Dana", line)
			if !offer.Private || offer.Title != postTitle {
				t.Fatalf("got %s", shown(offer))
			}
			tb.wantRefused(tb.press("Ann", offer, "Post"), "for the DM")
			tb.wantSame("before Post", before, tb.dump(rows...))

			posted := tb.press("Dana", offer, "Post")
			if tb.want(posted, want); posted.Private || posted.Replaces || !posted.Recorded {
				t.Errorf("Post gave %+v", posted)
			}
			tb.wantRefused(tb.press("Dana", offer, "Post"), "only once")
		})
	}
}

func TestNothingElseWaitsForPost(t *testing.T) {
	tb := withOwnCreature(t)
	for _, line := range []string{
		"Ann> /roll expression:d6 note:Marsh strider", "Dana> /roll expression:d6 note:into the marsh",
		"Dana> /roll expression:d6 note:the wolf bites", "Dana> /mount add name:Bess kind:pony",
		"Dana> /trail set name:Ford ground:soft quarry:Marsh strider",
		"Dana> /track ground:soft quarry:Marsh strider visibility:blind",
	} {
		tb.wantNo(tb.play(line), postTitle)
	}
}

func TestALookUpOfAnOwnCreatureIsPrivateUntilPosted(t *testing.T) {
	tb := withOwnCreature(t)
	looked := tb.say("Dana", "/ranger foe creature:Marsh strider")
	posted := tb.press("Dana", looked, "Post")
	if !looked.Private || posted.Private || posted.Recorded || looked.Title != posted.Title {
		t.Errorf("got %+v, and then %+v", looked, posted)
	}
}

func TestAPostedRollIsNoStepOfUndo(t *testing.T) {
	tb := withOwnCreature(t)
	tb.play("Dana> /track ground:soft quarry:Marsh strider", "Dana> [Post]")
	undone := tb.say("Dana", "/undo")
	tb.wantNo(undone, "Tracking")
}

func TestPostNeedsItsDMToBeOneStill(t *testing.T) {
	tb := withOwnCreature(t)
	offer := tb.play("Dana> /mount add name:Stilts kind:Marsh strider hd:3")
	tb.play("Dana> /campaign dm remove:true")
	tb.wantRefused(tb.press("Dana", offer, "Post"), "for the DM")
}

func TestTakingTheSeatDoesNotSkipPost(t *testing.T) {
	tb := withOwnCreature(t)
	offer := tb.play("Dana> /campaign dm remove:true", "Admin> /chase start quarry:Marsh strider", "Admin> [I am the DM]")
	tb.wantAnnounced(offer, "**Admin** is now the DM")
	tb.want(offer, postTitle)
	tb.want(tb.press("Admin", offer, "Post"), "The chase is on")
}
