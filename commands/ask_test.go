package commands

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"testing"

	"spoor/commands/internal/engine"
)

// askable has a line for each command that a DM can ask Bob to roll, in the game that askingTable sets up.
var askable = map[string]string{
	"roll":           "/roll expression:d20",
	"track":          "/track ground:soft",
	"chase advance":  "/chase advance",
	"chase check":    "/chase check target:12",
	"mount control":  "/mount control",
	"mount climb":    "/mount climb",
	"mount morale":   "/mount morale",
	"mount befriend": "/mount befriend",
}

func askingTable(t *testing.T) *table {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Bob> /character set name:Ardo level:3 dex:12",
		"Bob> /mount add name:Pony kind:mastodon", "Dana> /campaign rules strict:true",
		"Dana> /chase start quarry:Ardo die:d8 safe-in:73 haven:Xyzzy Keep secret-clock:true")
	return tb
}

func (tb *table) ask(user, line string, pairs ...string) engine.Reply {
	return tb.say("Dana", line, append(pairs, "ask", engine.UserArg(person(user)))...)
}

// clickAtOnce presses one button many times together, and gives the replies that were no refusal.
func (tb *table) clickAtOnce(on engine.Reply, label string, users ...string) (served []engine.Reply) {
	b, _ := button(on, label)
	replies := make([]engine.Reply, 20)
	var clicks sync.WaitGroup
	for i := range replies {
		req := tb.pressing(users[i%len(users)], on, b)
		clicks.Go(func() { replies[i] = tb.handle(req) })
	}
	clicks.Wait()
	for _, reply := range replies {
		if !isRefusal(reply) {
			served = append(served, reply)
		}
	}
	return served
}

func TestAnAskedRollOutlivesARestartAndRunsOnce(t *testing.T) {
	for _, command := range typedCommands() {
		if command.Stake == nil {
			continue
		}
		t.Run(command.Path, func(t *testing.T) {
			tb := askingTable(t)
			asked := tb.ask("Bob", askable[command.Path])
			if asked.Title != "Your roll" || asked.Private || asked.Ping != person("Bob").ID {
				t.Fatalf("asking gave %s, which pings %q", shown(asked), asked.Ping)
			}
			tb.want(tb.press("Cy", asked, "Roll"), "Not your roll")

			restarted := openTable(t, tb.path)
			restarted.sent = tb.sent
			served := restarted.clickAtOnce(asked, "Roll", "Bob", "Dana")
			if len(served) != 1 || served[0].Private || served[0].Ping != "" {
				t.Fatalf("twenty clicks gave %+v", served)
			}
			history, _ := restarted.readAll("Cy", restarted.say("Cy", "/history"), "Older")
			if !strings.HasPrefix(history[0], "**Bob**") || !strings.Contains(history[1], "Asked") {
				t.Errorf("want one roll by Bob after the asking: %s", history)
			}
			told := fmt.Sprint(shown(asked), shown(served[0]), history)
			if strings.Contains(told, "Xyzzy") || strings.Contains(told, "Capture odds") {
				t.Errorf("the clock was told: %s", told)
			}
		})
	}
}

func TestAskingRollsNothing(t *testing.T) {
	tb := askingTable(t)
	look := func() string {
		return shown(tb.say("Cy", "/mount show")) + shown(tb.say("Cy", "/chase log"))
	}
	before := look()
	for _, line := range askable {
		tb.ask("Bob", line)
	}
	if after := look(); after != before {
		t.Errorf("before: %s\nafter: %s", before, after)
	}
}

func TestANoteAddsNoPing(t *testing.T) {
	asked := askingTable(t).ask("Bob", "/chase advance", "note", "@everyone <@42> <@&7>")
	if live := regexp.MustCompile(`[^\\]@`); asked.Ping != person("Bob").ID || live.MatchString(shown(asked)) {
		t.Errorf("pings %q, with %s", asked.Ping, shown(asked))
	}
}

func TestABlindRollIsAskedWithoutItsOptions(t *testing.T) {
	tb := askingTable(t)
	ready := tb.ask("Bob", "/roll expression:d20+77 note:Xyzzy visibility:blind")
	asked := tb.press("Dana", ready, "Post")
	rolled := tb.press("Bob", asked, "Roll")
	told := strings.Join([]string{shown(asked), shown(rolled), shown(tb.say("Bob", "/history"))}, "")
	if !ready.Private || asked.Ping != person("Bob").ID || regexp.MustCompile(`Xyzzy|\+ ?77`).MatchString(told) {
		t.Errorf("Bob was told: %s", told)
	}
	tb.want(tb.press("Dana", rolled, "Peek"), "Xyzzy")
}

func TestARequestFollowsUndoAndRedo(t *testing.T) {
	tb := askingTable(t)
	asked := tb.ask("Bob", "/mount morale dice:6 6")
	tb.play("Dana> /undo")
	tb.want(tb.press("Bob", asked, "Roll"), "That request is gone")
	tb.play("Dana> /redo", "Dana> /mount edit name:Jumbo")
	tb.want(tb.press("Bob", asked, "Roll"), "Jumbo", "Morale 12 → 11")
	tb.play("Dana> /undo")
	tb.want(tb.press("Bob", asked, "Roll"), "Morale 12 → 11")
}

func TestForgettingAnOwnerErasesRequestsAboutTheirMount(t *testing.T) {
	tb := askingTable(t)
	asked := tb.ask("Cy", "/mount morale mount:Pony")
	tb.play("Bob> /forget-me", "Bob> [Delete]")
	tb.want(tb.press("Cy", asked, "Roll"), "That request is gone")
	if left := tb.dumpAll(); strings.Contains(left, "Pony") {
		t.Errorf("left behind: %s", left)
	}
}

func TestTheAskButtonFitsAnyName(t *testing.T) {
	tb := newTable(t)
	made := tb.request("Bob", routeOf("/character set name:Ardo"))
	made.User = engine.User{ID: "18446744073709551615", Name: "Александра Владимировна"}
	tb.handle(made)
	started := tb.play("Dana> /campaign dm", "Dana> /chase start quarry:ardo", "Dana> [Peek]")
	if b, _ := button(started, "Ask"); len(b.Route.String()) > 100 {
		t.Errorf("the ID is %s", b.Route)
	}
	if asked := tb.press("Dana", started, "Ask"); asked.Ping != made.User.ID {
		t.Errorf("pings %q: %s", asked.Ping, shown(asked))
	} else {
		tb.want(asked, "For Александра Владимировна,")
	}
}

func TestTheHostsSightIsNotLentToWhoeverIsAsked(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /trail set name:Xyzzy ground:soft")
	req := tb.request("Dana", routeOf("/track trail:Xyzzy level:5", "ask", engine.UserArg(person("Bob"))))
	req.Host = true
	if reply := tb.handle(req); !isRefusal(reply) {
		t.Errorf("Bob was asked to track what he cannot see: %s", shown(reply))
	}
}

func TestAnAskWithASecretWaitsToBePosted(t *testing.T) {
	for line, player := range map[string]string{
		"/track ground:soft level:3 quarry:Xyzzy": "Bob",
		"/track level:5":                       "Dana",
		"/chase advance dice:5 3 4":            "Bob",
		"/roll expression:d6 visibility:blind": "Bob",
	} {
		tb := askingTable(t)
		tb.play("Dana> /trail set name:Xyzzy ground:soft")
		ready := tb.ask(player, line)
		if !ready.Private || ready.Title != "Ready to ask" {
			t.Errorf("%s gave %s", line, shown(ready))
		}
		if before := plain(tb.say("Cy", "/campaign show")); strings.Contains(before, "Waiting") {
			t.Errorf("%s was listed before it was posted: %s", line, before)
		}
		after := plain(tb.press("Dana", ready, "Post")) + plain(tb.say("Cy", "/campaign show"))
		if !strings.Contains(after, "Waiting for "+player) || marker.MatchString(after) {
			t.Errorf("%s is listed as %s", line, after)
		}
		tb.play("Dana> /undo")
		tb.want(tb.press("Dana", ready, "Post"), "That card was undone")
	}
}

func TestARollIsListedUntilItIsMadeOrOvertaken(t *testing.T) {
	for _, c := range []struct{ asked, then string }{
		{"/roll expression:d20", "Bob> [Roll]"}, {"/mount morale", "Dana> /undo"},
		{"/mount morale", "Dana> /mount edit status:dead"},
		{"/chase advance", "Dana> /chase advance dice:5"}, {"/chase advance", "Bob> /chase advance"},
		{"/chase check target:9", "Dana> /chase advance dice:5"}, {"/chase check target:9", "Dana> /chase end"},
	} {
		tb := askingTable(t)
		listed := func() bool { return strings.Contains(plain(tb.say("Cy", "/campaign show")), "Waiting for Bob") }
		asked := tb.ask("Bob", c.asked)
		tb.place.Thread = "aside"
		elsewhere := listed()
		tb.place.Thread = ""
		before := listed()
		tb.playOn(asked, c.then)
		if after := listed(); !before || elsewhere || after {
			t.Errorf("%+v: listed %t, in a thread %t, and afterwards %t", c, before, elsewhere, after)
		}
	}
}

func TestAnAskedRoundIsRolledFromAnyCardOrByTyping(t *testing.T) {
	for _, way := range []string{"an older card", "a newer card", "typing"} {
		tb := newTable(t)
		older := tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag die:d8")
		tb.play("Dana> /chase advance dice:7")
		asked := tb.ask("Bob", "/chase advance edge:quarry dice:4 6 note:Go")
		newer := tb.say("Cy", "/chase status")
		roll := func(user string) engine.Reply {
			if way == "typing" {
				return tb.say(user, "/chase advance dice:1 1")
			}
			return tb.press(user, map[string]engine.Reply{"an older card": older, "a newer card": newer}[way], "Roll")
		}
		tb.want(newer, "Waiting for **Bob**")
		tb.want(roll("Cy"), "That is for the DM")
		tb.want(roll("Bob"), "Round 2", "**6** ~~4~~ (quarry's edge)", "Go")
		tb.want(roll("Bob"), "That is for the DM")
		tb.want(tb.press("Bob", asked, "Roll"), "has done its work")
	}
}

func TestOnlyADMsDiceSteerASecretMoraleCheck(t *testing.T) {
	for _, c := range []struct{ dms, bobs, want string }{
		{"5 1 1", "", "Table dice, rolled by hand: 5 "}, {"", "5 1 1", "Unused dice: 1 1"},
	} {
		tb := newTable(t)
		tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag morale-after:1 morale:12 secret-clock:true")
		if asked := tb.ask("Bob", "/chase advance", "dice", c.dms); asked.Private {
			tb.press("Dana", asked, "Post")
		}
		rolled := tb.say("Bob", "/chase advance", "dice", c.bobs)
		tb.want(rolled, c.want)
		if rolled.Private || c.dms != "" && strings.Contains(rolled.Footer, "1 1") {
			t.Errorf("Bob's round is %s", shown(rolled))
		}
	}
}
