package commands

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

func TestARepeatedDeliveryCountsOnce(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag")
	req := tb.request("Dana", routeOf("/chase advance dice:8"))
	if first, second := tb.handle(req), tb.handle(req); !first.Recorded || !isRefusal(second) {
		t.Errorf("%s, then %s", shown(first), shown(second))
	}
	tb.want(tb.say("Ann", "/chase status"), "Round 1")
}

func TestManyClicksAtOncePlayOneRound(t *testing.T) {
	tb := newTable(t)
	posted := tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag die:d6 rollers:anyone")
	var clicks sync.WaitGroup
	for i := range 20 {
		req := tb.pressing(fmt.Sprint("Player", i), posted, posted.Buttons[0])
		clicks.Go(func() { tb.handle(req) })
	}
	clicks.Wait()
	tb.want(tb.say("Ann", "/chase status"), "Round 1")
}

func TestACardNeverComesBackToLife(t *testing.T) {
	tb := newTable(t)
	first := tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag")
	undone := tb.play("Dana> /chase advance dice:8")
	update := tb.play("Dana> /trail set name:Ford ground:soft", "Dana> [Post]", "Dana> /trail update rain:1")
	tb.play("Dana> /undo", "Dana> /undo", "Dana> /undo", "Dana> /undo")
	for range 2 {
		for _, reply := range []engine.Reply{
			tb.press("Dana", first, "Roll"), tb.press("Dana", undone, "Roll"), tb.press("Dana", update, "Post"),
		} {
			if !isRefusal(reply) {
				t.Errorf("an old button gave %s", shown(reply))
			}
		}
		tb.play("Dana> /chase advance dice:8")
	}
}

func TestAButtonWorksOnlyWhereItWasPosted(t *testing.T) {
	tb := newTable(t)
	cards := []engine.Reply{
		tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag"), tb.play("Dana> /mount add name:Rex kind:war dog"),
		tb.play("Dana> /roll expression:d6 visibility:blind"), tb.play("Dana> /trail set name:Ford ground:soft"),
		tb.play("Dana> /campaign delete"),
	}
	tb.place = engine.Place{Server: "abroad", Channel: "tavern"}
	tb.play("Dana> /campaign dm")
	before := tb.dumpAll()
	for _, on := range cards {
		if reply := tb.press("Dana", on, on.Buttons[0].Label); !isRefusal(reply) || tb.dumpAll() != before {
			t.Errorf("another server's button gave %s", shown(reply))
		}
	}
}

// Posted buttons must keep working, so these IDs are fixed for good.
func TestReleasedButtonIDsStillWork(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag", "Dana> /mount add name:Rex kind:mule",
		"Dana> /trail set name:Ford ground:soft", "Dana> [Post]", "Dana> /track level:10", "Dana> /mount edit rider:Dana",
		"Dana> /roll expression:d1 visibility:blind", "Dana> /roll expression:d1 visibility:private")
	tb.exec("UPDATE chases SET stamp = 71; UPDATE mounts SET stamp = 71")
	for _, c := range [][2]string{
		{"chase advance?E=2&S=1z&T=1&edge=pursuers", "Round 1"}, {"chase log?I=1&P=1&T=1", "after 1 round"},
		{"chase peek?T=1", "Behind the screen"}, {"chase status?T=1", "Round 1"},
		{"mount control?S=1z&T=1&order=as+spoken", "Control"}, {"mount morale?T=1", "Morale"},
		{"mount show?T=1", "Mount sheet"}, {"mount climb?T=1", "dexterity"}, {"track?T=1", "Trail found"},
		{"trail post?T=1", "A trail to follow"}, {"trail news?T=1", "can follow the trail"},
		{"trail lair-news?T=1&in-lair=true", "In lair"}, {"trail peek?T=1&attempt=1", "Chance 100%"},
		{"trail chase?T=1&attempt=1", "not in reach"}, {"blind peek?T=1", "Total 1"}, {"blind reveal?T=1", "Revealed"},
		{"private reveal?T=2", "Revealed"}, {"history?I=1&P=-1", "History"}, {"help?I=1&topic=chases", "ladder"},
		{"claim?T=9", "done its work"}, {"campaign erase?T=1", "Campaign deleted"}, {"forget-me erase?", "Forgotten"},
		{"no such?T=%", "no longer works"},
	} {
		req := tb.request("Dana", card.ParseRoute(c[0]))
		req.Pressed = true
		tb.want(tb.handle(req), c[1])
	}
	tb.want(tb.say("Dana", "/campaign erase"), "No such command")
}

func TestAnInternalErrorChangesNothingAndTellsNoSecret(t *testing.T) {
	writeThen := func(path string, then func(*engine.Context)) engine.Group {
		return engine.Standalone(&engine.Command{Path: path, Run: func(c *engine.Context) (card.Card, error) {
			c.Tx.AddDM(c.Campaign.ID, person("Cyd"))
			then(c)
			return card.New(card.Good, "", "Done"), nil
		}})
	}
	tb := newTable(t, writeThen("panic", func(*engine.Context) { panic("xyzzy") }),
		writeThen("careless", func(c *engine.Context) {
			c.Tx.Game(&c.Campaign, c.Home(), c.User.ID, false).Known()[0].DMView(c)
		}))
	tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft quarry:xyzzy", "Dana> [Post]")
	tb.exec(`CREATE TRIGGER fail BEFORE INSERT ON journal WHEN new.command = 'trail update'
		BEGIN SELECT raise(FAIL, 'no'); END`)
	before := tb.dumpAll()
	for _, reply := range []engine.Reply{
		tb.say("Ann", "/panic"), tb.say("Ann", "/careless"), tb.say("Dana", "/trail update pace:xyzzy"),
	} {
		reference := strings.TrimPrefix(reply.Footer, "Reference ")
		if reply.Title != internalErrorTitle || !reply.Private || !strings.Contains(tb.log.String(), reference) ||
			tb.dumpAll() != before {
			t.Errorf("got %s", shown(reply))
		}
	}
	if marker.Match(tb.log.Bytes()) {
		t.Errorf("the log has a secret: %s", &tb.log)
	}
	if reply := tb.say("Dana", "/careless"); reply.Title != "Done" || !reply.Private {
		t.Errorf("a DM's look at a secret gave %s", shown(reply))
	}
}

func TestLateWorkIsTurnedAway(t *testing.T) {
	tb := newTable(t)
	before := tb.dumpAll()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	tb.want(tb.bot.Handle(ctx, tb.request("Dana", routeOf("/campaign dm"))), "Too busy")
	if tb.dumpAll() != before {
		t.Error("it changed something")
	}
}

func TestAnUnseenReplyThatWasBuiltOnIsMarked(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag")
	lost := tb.request("Dana", routeOf("/chase advance dice:8"))
	tb.handle(lost)
	tb.play("Dana> /chase advance dice:8")
	tb.must(tb.bot.Unseen(t.Context(), lost.ID))
	tb.want(tb.say("Ann", "/chase status"), "Round 2")
	tb.want(tb.say("Ann", "/history"), "round 1: rolled 8, d10 → d10 · *table dice* · **undelivered**")
}

func TestWhatAnyoneSawStands(t *testing.T) {
	for _, lines := range [][]string{
		{"/time pass for:3h", "/undo", "/redo"}, {"/time pass for:3h", "/undo"}, {"/time pass for:3h", "/time show"},
		{"/track level:3", "/track level:3"}, {"/roll expression:d20", "/history"}, {"/undo", "/campaign export"},
	} {
		tb := newTable(t)
		tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft", "Dana> [Post]")
		lost := tb.request("Dana", routeOf(lines[0]))
		tb.handle(lost)
		tb.place.Thread = map[bool]engine.ChannelID{true: "scouting"}[lines[1] == "/history"]
		for _, line := range lines[1:] {
			tb.say("Dana", line)
		}
		seen := tb.dump(gameTables...)
		tb.must(tb.bot.Unseen(t.Context(), lost.ID))
		tb.wantSame(fmt.Sprint(lines), seen, tb.dump(gameTables...))
		tb.want(tb.say("Dana", "/history"), "undelivered")
	}
}

func TestOnlyItsOwnServerKeepsALostReplyStanding(t *testing.T) {
	started, finish := make(chan struct{}), make(chan struct{})
	tb := newTable(t, engine.Standalone(&engine.Command{Path: "stare", ReadOnly: true,
		Run: func(*engine.Context) (card.Card, error) {
			started <- struct{}{}
			<-finish
			return card.Card{}, nil
		},
	}))
	defer close(finish)
	for _, c := range [][2]string{{"abroad", "Nothing has been rolled"}, {"home", "undelivered"}} {
		other := tb.request("Ann", routeOf("/stare"))
		other.Place.Server = engine.ServerID(c[0])
		go tb.handle(other)
		<-started
		lost := tb.request("Dana", routeOf("/roll expression:d20"))
		tb.handle(lost)
		tb.must(tb.bot.Unseen(t.Context(), lost.ID))
		tb.want(tb.say("Dana", "/history"), c[1])
	}
}

func TestAButtonWhoseReplyWasLostWorksAgain(t *testing.T) {
	tb := newTable(t)
	offer := tb.say("Dana", "/chase start quarry:stag die:d6")
	for _, label := range []string{"I am the DM", "Roll"} {
		lost := tb.pressing("Dana", offer, offer.Buttons[0])
		tb.handle(lost)
		tb.must(tb.bot.Unseen(t.Context(), lost.ID))
		if offer = tb.press("Dana", offer, label); offer.Private {
			t.Fatalf("got %s", shown(offer))
		}
	}
	tb.want(offer, "Round 1")
}

func TestManageServerGivesOnlyTheSeat(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	tb.want(tb.say("Admin", "/chase start quarry:stag"), "That is for the DM")
	if reply := tb.play("Admin> /campaign dm"); reply.Private {
		t.Error("the seat was taken in private")
	}
	tb.play("Admin> /chase start quarry:stag")
}

func TestOnlyTheFirstToPressTakesTheSeat(t *testing.T) {
	tb := newTable(t)
	slow := tb.say("Ann", "/chase start quarry:boar")
	tb.play("Dana> /chase start quarry:stag", "Dana> [I am the DM]", "Dana> /undo")
	tb.want(tb.press("Ann", slow, "I am the DM"), "Ask Dana")
}

func TestAPrivateThreadsHistoryStaysInIt(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	tb.place.Thread, tb.place.Private = "plotting", true
	tb.want(tb.play("Bob> /roll expression:d6 note:xyzzy", "Bob> /history"), "xyzzy")
	tb.place.Thread, tb.place.Private = "", false
	tb.want(tb.say("Dana", "/history"), "xyzzy")
	outside := tb.say("Ann", "/history")
	tb.importing(tb.play("Dana> /campaign export").File.Data)
	if seen := shown(outside) + shown(tb.say("Ann", "/history")); marker.MatchString(seen) {
		t.Errorf("a player outside it saw %s", seen)
	}
}

func TestUndoHereNeverStrandsAnUndoElsewhere(t *testing.T) {
	for _, c := range [][2][]string{
		{{"Ann> /character set name:Ilse"}, {"Ann> /mount add name:Rex kind:mule"}},
		{{"Ann> /mount add name:Rex kind:mule", "Ann> /mount edit name:Tom"}, {"Bob> /mount add name:Rex kind:mule"}},
	} {
		tb := newTable(t)
		tb.play(append([]string{"Dana> /campaign dm"}, c[0]...)...)
		tb.place.Thread = "scouting"
		tb.play(append(c[1], "Dana> /mount release mount:Rex")...)
		tb.place.Thread = ""
		tb.want(tb.say("Dana", "/undo"), "depends on that")
	}
}

func TestTheSeatIsTakenEvenIfTheCommandIsRefused(t *testing.T) {
	tb := newTable(t)
	refused := tb.play("Dana> /chase end", "Dana> [I am the DM]")
	tb.want(refused, "No chase here")
	tb.wantAnnounced(refused, "**Dana** is now the DM")
	tb.want(tb.say("Ann", "/campaign dm"), "Ask Dana")
}

func TestALostReplyNeverLeavesACampaignWithoutADM(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	lost := tb.request("Dana", routeOf("/campaign dm", "user", engine.UserArg(person("Bob"))))
	tb.handle(lost)
	tb.play("Dana> /campaign dm remove:true")
	tb.must(tb.bot.Unseen(t.Context(), lost.ID))
	tb.want(tb.say("Ann", "/campaign show"), "DM: Bob")
}

func TestAnErasedEntrysButtonsOutliveLaterUndos(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	tb.say("Dana", "/campaign dm", "user", engine.UserArg(person("Cyd")))
	posted := tb.play("Cyd> /trail set name:Ford ground:soft", "Cyd> [Post]")
	tb.play("Cyd> /forget-me", "Cyd> [Delete]", "Ann> /character set name:Ilse", "Dana> /chase start quarry:a",
		"Dana> /chase start quarry:b", "Dana> /undo", "Dana> /undo")
	tb.want(tb.press("Ann", posted, "Track"), "by Ilse")
}

func TestStrictHoldsForSomeoneWhoIsNoRanger(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /campaign rules strict:true", "Ann> /character set name:Osk ranger:false")
	tb.want(tb.say("Ann", "/track ground:soft level:40"), "give `level`")
}

func TestInADirectMessage(t *testing.T) {
	tb := newTable(t)
	tb.place.Server = ""
	before := tb.dumpAll()
	for _, command := range typedCommands() {
		reply := tb.say("Ann", command.Usage())
		if (reply.Title == "That needs a server") == command.Anywhere || command.Anywhere && isRefusal(reply) {
			t.Errorf("%s gave %s", command.Usage(), shown(reply))
		}
	}
	tb.want(tb.say("Ann", "/roll expression:d6 visibility:blind"), "needs a server")
	if tb.dumpAll() != before {
		t.Error("something was stored")
	}
}

func TestALinkThatWouldOrphanIsRefused(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	tb.place.Channel = "tavern"
	tb.play("Dana> /campaign dm")
	for _, line := range []string{
		"/mount add name:Rex kind:mule", "/character set name:Ilse", "/chase start quarry:stag", "/campaign rules exotic:0",
	} {
		tb.play("Dana> " + line)
		tb.want(tb.say("Dana", "/campaign link channel:general"), "a campaign of its own")
		tb.play("Dana> /undo")
	}
	tb.play("Dana> /roll expression:d6 note:before the link")
	apart := tb.dump(gameTables...)
	tb.want(tb.play("Dana> /campaign link channel:general", "Ann> /history"), "before the link")

	tb.place.Thread = "cellar"
	tb.play("Dana> /chase start quarry:rat")
	tb.place.Thread = ""
	tb.want(tb.say("Dana", "/undo"), "depends on that")
	tb.place.Thread = "cellar"
	tb.play("Dana> /undo")
	tb.place.Thread = ""
	if tb.play("Dana> /undo"); tb.dump(gameTables...) != apart {
		t.Error("undo did not part the channels again")
	}
	tb.want(tb.say("Ann", "/history"), "before the link")
}
