package commands

import (
	"strings"
	"testing"

	"spoor/commands/internal/engine"
)

// wantAnnounced checks that the channel is shown the phrase once, whether or not the reply is private.
func (tb *table) wantAnnounced(reply engine.Reply, phrase string) {
	tb.Helper()
	var public string
	for _, message := range append(reply.Announcements, reply.Card) {
		if !message.Private {
			public += shown(engine.Reply{Card: message})
		}
	}
	if strings.Count(public, phrase) != 1 {
		tb.Errorf("want %q once in what the channel saw: %s", phrase, public)
	}
}

func TestEveryWayToTheSeatIsAnnounced(t *testing.T) {
	for name, lines := range map[string][]string{
		"the command":       {"Ann> /campaign dm"},
		"a public command":  {"Ann> /chase start quarry:stag", "Ann> [I am the DM]"},
		"a private command": {"Ann> /trail set name:Ford ground:soft quarry:xyzzy", "Ann> [I am the DM]"},
		"a slow command":    {"Ann> /campaign export", "Ann> [I am the DM]"},
		"another's choice":  {"Dana> /campaign dm", "Admin> /campaign dm user:" + engine.UserArg(person("Ann"))},
		"a link":            {"Ann> /campaign link channel:tavern"},
		"an import":         {"Dana> /campaign dm", "Dana> /campaign import file:it"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			tb.place.Channel = "tavern"
			tb.upload = tb.play("Ann> /campaign dm", "Ann> /campaign export").File.Data
			tb.place.Channel = "general"
			reply := tb.play(lines...)
			tb.wantAnnounced(reply, "**Ann** is now the DM")
			for _, message := range reply.Announcements {
				tb.wantNo(engine.Reply{Card: message}, "Ford", "xyzzy")
			}
		})
	}
}

func TestTheDMsCannotChangeInAPrivateThread(t *testing.T) {
	tb := newTable(t)
	tb.place.Channel = "tavern"
	tb.upload = tb.play("Ann> /campaign dm", "Ann> /campaign export").File.Data
	channel := engine.Place{Server: "home", Channel: "general"}
	thread := engine.Place{Server: "home", Channel: "general", Thread: "plotting", Private: true}
	tb.place = channel
	offer := tb.play("Ann> /chase start quarry:stag")

	tb.place = thread
	tb.wantRefused(tb.press("Ann", offer, "I am the DM"), "private thread")
	for _, line := range []string{"/campaign dm", "/chase start quarry:stag", "/campaign link channel:tavern"} {
		tb.wantRefused(tb.say("Ann", line), "private thread")
	}
	tb.play("Ann> /roll expression:d6")

	tb.place = channel
	tb.play("Dana> /campaign dm")
	tb.place = thread
	tb.wantRefused(tb.say("Admin", "/campaign dm"), "private thread")
	tb.wantRefused(tb.say("Dana", "/campaign dm remove:true"), "private thread")
	tb.wantRefused(tb.say("Dana", "/campaign import file:it"), "private thread")
}

func TestOnlyManageServerFillsASeatThatGuardsSecrets(t *testing.T) {
	for name, leave := range map[string]func(*table){
		"a trail":        func(tb *table) { tb.play("Dana> /trail set name:Ford ground:soft", "Dana> [Post]") },
		"a creature":     func(tb *table) { tb.play("Dana> /creature set name:Grue") },
		"a hunter":       func(tb *table) { tb.play("Dana> /party hunter name:wolves") },
		"a secret clock": func(tb *table) { tb.play("Dana> /chase start quarry:stag safe-in:6 secret-clock:true") },
		"a blind roll":   func(tb *table) { tb.play("Bob> /roll expression:d6 visibility:blind") },
		"what undo keeps": func(tb *table) {
			tb.play("Dana> /trail set name:Ford ground:soft", "Dana> /trail clear trail:Ford")
		},
		"another channel": func(tb *table) {
			tb.place.Channel = "backstage"
			tb.play("Dana> /campaign link channel:general")
		},
	} {
		for _, goes := range [][]string{{"Dana> /campaign dm remove:true"}, {"Dana> /forget-me", "Dana> [Delete]"}} {
			t.Run(name+" "+goes[0], func(t *testing.T) {
				tb := newTable(t)
				stale := tb.play("Ann> /chase start quarry:rat")
				tb.play("Dana> /campaign dm")
				leave(tb)
				tb.place.Channel = "general"
				first := tb.play(goes[0])
				tb.want(first, "name a successor first")
				tb.playOn(first, goes[1:]...)

				tb.wantRefused(tb.press("Ann", stale, "I am the DM"), "Manage Server")
				for _, line := range []string{"/campaign dm", "/campaign export", "/campaign dm user:7 Cyd"} {
					tb.wantRefused(tb.say("Ann", line), "Manage Server")
				}
				tb.wantAnnounced(tb.play("Admin> /campaign dm user:7 Cyd"), "**Cyd** is now the DM")
			})
		}
	}
}

func TestALinkTakesNoSecretsFromACampaignWithoutADM(t *testing.T) {
	tb := newTable(t)
	tb.place.Channel = "tavern"
	tb.play("Ann> /campaign dm")
	tb.place.Channel = "general"
	tb.play("Dana> /campaign dm", "Dana> /roll expression:d6 visibility:blind", "Dana> /campaign dm remove:true")
	tb.wantRefused(tb.say("Ann", "/campaign link channel:tavern"), "Manage Server")
}

func TestAFormerDMsPrivateThreadIsASecret(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	tb.place.Thread, tb.place.Private = "plotting", true
	tb.play("Dana> /roll expression:d6 note:xyzzy")
	tb.place.Thread, tb.place.Private = "", false
	tb.play("Dana> /campaign dm remove:true")
	tb.wantRefused(tb.say("Ann", "/campaign dm"), "Manage Server")
}

func TestASeatWithNoSecretsIsAnyonesAndUndoGivesItBackToNobody(t *testing.T) {
	for _, goes := range [][]string{{"Bob> /campaign dm remove:true"}, {"Bob> /forget-me", "Bob> [Delete]"}} {
		tb := newTable(t)
		tb.play("Ann> /campaign dm", "Ann> /chase start quarry:stag safe-in:6",
			"Ann> /campaign dm user:"+engine.UserArg(person("Bob")), "Ann> /campaign dm remove:true",
			"Sam> /roll expression:d6 visibility:private")
		tb.play(goes...)
		tb.play("Dana> /campaign dm")
		undone := tb.say("Dana", "/undo")
		if _, asksFirst := button(undone, "Undo"); asksFirst {
			undone = tb.press("Dana", undone, "Undo")
		}
		tb.want(undone, "Undone", "stag")
		tb.want(tb.say("Sam", "/campaign show"), "DM: Dana ·")
	}
}

func TestForgetMeSuggestsASuccessorOnlyToAnOnlyDM(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	for _, tb.place = range []engine.Place{{Server: "home", Channel: "tavern"}, {Channel: "direct"}} {
		tb.want(tb.say("Dana", "/forget-me"), "successor")
		tb.wantNo(tb.say("Ann", "/forget-me"), "successor")
	}
	tb.place = engine.Place{Server: "abroad", Channel: "inn"}
	tb.wantNo(tb.say("Dana", "/forget-me"), "successor")
}
