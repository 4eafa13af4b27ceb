package commands

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"spoor/commands/internal/engine"
)

func (tb *table) wantSame(what, before, after string) {
	tb.Helper()
	if before != after {
		tb.Fatalf("%s:\n%s", what, cmp.Diff(before, after))
	}
}

func TestARefusalChangesNothing(t *testing.T) {
	forEachEvening(t, func(e *evening) {
		before := e.dumpAll()
		e.eachMove(func(m move) {
			game := e.dump(gameTables...)
			_, reply := e.make(m)
			after := e.dumpAll()
			// These only keep a request for a Post button, a question or a form, or note where one is waiting.
			post, _ := button(reply, "Post")
			_, keepsDraft := button(reply, "Try again")
			waits := keepsDraft || asksForAnAnswer(reply)
			if !reply.Recorded && !waits && post.Route.Path != "post" && m.route.Path != "asked post" {
				e.wantSame(reply.Title+" left no entry, but changed rows", before, after)
			}
			if waits && !reply.Recorded {
				e.wantSame(reply.Title+" changed the game", game, e.dump(gameTables...))
			}
			before = after
		})
	})
}

func TestUndoingEverythingLeavesTheTablesAsTheyWere(t *testing.T) {
	forEachEvening(t, func(e *evening) {
		e.exec("UPDATE journal SET undoable = 0") // so that undo stops at the start of the evening
		before := e.dump(gameTables...)
		e.playOut()
		e.undoEverywhere()
		e.wantSame("after undoing everything", before, e.dump(gameTables...))
	})
}

func TestOnePlaceCanAlwaysUndoAllOfItsOwnChanges(t *testing.T) {
	forEachEvening(t, func(e *evening) {
		e.exec("UPDATE journal SET undoable = 0")
		before := e.dump(gameTables...)
		e.playOut()
		for _, e.place.Thread = range []engine.ChannelID{"", "scouting"} {
			e.undoAllHere()
		}
		e.wantSame("after undoing everything", before, e.dump(gameTables...))
	})
}

func TestUndosThenAsManyRedosLeaveEveryRowAsItWas(t *testing.T) {
	rows := append([]string{"held"}, gameTables...)
	forEachEvening(t, func(e *evening) {
		e.playOut()
		for _, e.place.Thread = range []engine.ChannelID{"scouting", ""} {
			var states []string
			for range rapid.IntRange(1, 40).Draw(e.draws, "undos") {
				if state := e.dump(rows...); e.undo().Recorded {
					states = append(states, state)
				}
			}
			for _, state := range slices.Backward(states) {
				e.play("Dana> /redo")
				e.wantSame("after a redo", state, e.dump(rows...))
			}
		}
	})
}

func TestTakingBackAnUnseenReplyLeavesNoTrace(t *testing.T) {
	forEachEvening(t, func(e *evening) {
		e.eachMove(func(m move) {
			before, cards := e.dumpAll(), e.cards
			if req, reply := e.make(m); reply.Recorded {
				e.must(e.bot.Unseen(e.Context(), req.ID))
				e.wantSame("after taking it back", before, e.dumpAll())
				e.cards = cards
				e.make(m)
			}
		})
	})
}

func TestAnyCampaignSurvivesExportAndImport(t *testing.T) {
	forEachEvening(t, func(e *evening) {
		e.eachMove(func(m move) {
			m.thread = "" // an import gathers everything in one channel, and numbers the names that then clash
			e.make(m)
		})
		e.upload = e.play("Dana> /campaign export").File.Data
		e.place = engine.Place{Server: "abroad", Channel: "inn"}
		e.play("Dana> /campaign dm")
		empty := e.dump(gameTables...)
		again := e.play("Dana> /campaign import file:it", "Dana> /campaign export").File.Data
		e.wantSame("the second export differs", string(e.upload), string(again))
		e.say("Dana", "/undo") // It is refused if the file was of an empty campaign, whose import changes nothing.
		e.wantSame("after undoing the import", empty, e.dump(gameTables...))
	})
}

func TestEveryButtonFitsDiscord(t *testing.T) {
	forEachEvening(t, func(e *evening) {
		e.playOut()
		for _, on := range e.cards {
			ids := map[string]bool{}
			for _, menu := range on.Menus {
				if len(menu.Route.String()) > 100 || len(menu.Choices) > 25 {
					e.Fatalf("%s on %s", menu.Route, shown(on.Reply))
				}
			}
			for _, b := range on.Buttons {
				// As it will be after a million million rows.
				b.Route.Target, b.Route.Entry = b.Route.Target+1<<40, 1<<40
				id := b.Route.String()
				if len(id) > 100 || len(b.Label) > 38 || ids[id] || len(on.Buttons)+5*len(on.Menus) > 25 {
					e.Fatalf("%s on %s", id, shown(on.Reply))
				}
				ids[id] = true
			}
		}
	})
}
