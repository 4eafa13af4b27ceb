package commands

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

func TestARefusalChangesNothing(t *testing.T) {
	forEachEvening(t, 4, func(e *evening) {
		e.allow = func(_ string, route *card.Route) bool {
			return !strings.HasSuffix(route.Path, " erase") && route.Args["remove"] != "true"
		}
		before := e.dumpAll()
		for range 150 {
			e.wander()
			_, reply := e.step()
			after := e.dumpAll()
			if diff := cmp.Diff(before, after); diff != "" && !reply.Recorded {
				e.Fatalf("%s left no entry, but changed:\n%s", shown(reply), diff)
			}
			before = after
		}
	})
}

func TestUndoingEverythingLeavesTheTablesAsTheyWere(t *testing.T) {
	forEachEvening(t, 12, func(e *evening) {
		e.allow = func(_ string, route *card.Route) bool {
			return !strings.HasSuffix(route.Path, " erase") && route.Args["remove"] != "true"
		}
		before := e.dump(gameTables...)
		for range 300 {
			e.wander()
			e.step()
		}
		if e.dump(gameTables...) == before {
			e.Fatal("the evening changed nothing")
		}
		// The newest change of all can always be undone, in whichever place it was made.
		for stuck := 0; stuck < 2; {
			if stuck++; e.say("Dana", "/undo").Recorded {
				stuck = 0
			} else if e.place.Thread == "" {
				e.place.Thread = "scouting"
			} else {
				e.place.Thread = ""
			}
		}
		if diff := cmp.Diff(before, e.dump(gameTables...)); diff != "" {
			e.Error(diff)
		}
	})
}

func TestTakingBackAnUnseenReplyLeavesNoTrace(t *testing.T) {
	forEachEvening(t, 4, func(e *evening) {
		for range 120 {
			e.step()
			user := oneOf(e, "Dana", "Ann")
			before, req := e.dumpAll(), e.randomRequest(user)
			if !e.allow(user, &req.Route) || !e.handle(req).Recorded {
				continue
			}
			e.must(e.bot.Unseen(e.Context(), req.ID))
			if diff := cmp.Diff(before, e.dumpAll()); diff != "" {
				e.Fatalf("%s:\n%s", req.Route, diff)
			}
		}
	})
}

// Every secret that is planted holds this word, or this number.
var marker = regexp.MustCompile(`(?i)xyzzy|\b7,?777\b`)

func TestNoSecretReachesAPlayer(t *testing.T) {
	forEachEvening(t, 12, func(e *evening) {
		const facts = " ground:soft quarry:xyzzy count:7777 direction:xyzzy pace:xyzzy build:xyzzy riders:xyzzy"
		check := func(user string, reply engine.Reply) {
			if (user != "Dana" || !reply.Private) && marker.MatchString(shown(reply)) {
				e.Fatalf("%s was shown %s", user, shown(reply))
			}
		}
		for _, lines := range [][]string{
			{"Ann> /character set name:Ilse level:12"},
			{"Dana> /trail set name:Unposted xyzzy rarity:common" + facts},
			{"Dana> /trail set name:Unreadable rarity:unknown" + facts, "Dana> [Post]"},
			{"Dana> /chase start quarry:stag safe-in:4 haven:xyzzy secret-clock:true rollers:anyone", "Dana> [Post]"},
			{"Dana> /roll expression:d6+7777 note:xyzzy visibility:blind"},
			{"Dana> /roll expression:d6+7777 note:xyzzy visibility:private"},
		} {
			reply := e.play(lines...)
			e.remember("Dana", reply)
			check("Dana", reply)
		}
		// Left out is only what a DM does in order to tell a secret, or to give up the seat.
		e.allow = func(user string, route *card.Route) bool {
			if user != "Dana" {
				return route.Path != "forget-me erase"
			}
			for _, option := range []string{"rarity", "secret-clock", "remove"} {
				delete(route.Args, option)
			}
			return !regexp.MustCompile(`erase$|reveal$|^trail post$`).MatchString(route.Path)
		}
		for i := range 300 {
			check(e.step())
			if i%30 != 0 {
				continue
			}
			for _, command := range typedCommands() {
				for _, option := range command.Options {
					for _, typed := range []string{"", "xyz", "Unposted xyzz"} {
						if offered := e.suggest("Bob", command.Path, option.Spec().Name, typed); marker.MatchString(strings.Join(offered, " ")) {
							e.Fatalf("/%s suggests %q", command.Path, offered)
						}
					}
				}
			}
			check("Bob", e.say("Bob", "/trail show trail:Unposted xyzz"))
		}
		for page, more := e.say("Bob", "/history"), true; more; {
			check("Bob", page)
			if _, more = button(page, "Older"); more {
				page = e.press("Bob", page, "Older")
			}
		}
		e.want(e.say("Dana", "/campaign export"), "xyzzy")
	})
}

func TestAnyCampaignSurvivesExportAndImport(t *testing.T) {
	forEachEvening(t, 10, func(e *evening) {
		e.allow = func(_ string, route *card.Route) bool {
			return !strings.HasSuffix(route.Path, " erase") && route.Args["remove"] != "true"
		}
		for range 400 {
			e.step()
		}
		e.upload = e.play("Dana> /campaign export").File.Data
		e.place = engine.Place{Server: "abroad", Channel: "tavern"}
		e.play("Dana> /campaign dm")
		empty := e.dump(gameTables...)
		again := e.play("Dana> /campaign import file:it", "Dana> /campaign export").File.Data
		if diff := cmp.Diff(string(e.upload), string(again)); diff != "" {
			e.Error(diff)
		}
		e.play("Dana> /undo")
		if diff := cmp.Diff(empty, e.dump(gameTables...)); diff != "" {
			e.Errorf("after undoing the import: %s", diff)
		}
	})
}

func TestEveryButtonFitsDiscord(t *testing.T) {
	forEachEvening(t, 4, func(e *evening) {
		for range 400 {
			_, reply := e.step()
			ids := map[string]bool{}
			for _, b := range reply.Buttons {
				// As it will be after a million million rows.
				b.Route.Target, b.Route.Entry = b.Route.Target+1<<40, 1<<40
				if id := b.Route.String(); len(id) > 100 || len(b.Label) > 38 || ids[id] || len(reply.Buttons) > 25 {
					e.Fatalf("%s on %s", id, shown(reply))
				}
				ids[b.Route.String()] = true
			}
		}
	})
}
