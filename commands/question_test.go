package commands

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/dice"
)

// asksForAnAnswer reports whether a reply has a question whose request is stored.
func asksForAnAnswer(reply engine.Reply) bool {
	return slices.ContainsFunc(reply.Menus, func(menu card.Menu) bool { return menu.Route.Path == "answer" })
}

// dumpButQuestions is dumpAll after deleting the stored requests of questions, which is all that a refusal may add.
func (tb *table) dumpButQuestions() string {
	tb.exec("DELETE FROM held WHERE kind='question'")
	return tb.dumpAll()
}

var twoOfEach = []string{
	"Dana> /campaign dm", "Ann> /character set name:Ilse level:7", "Ann> /character set name:Osk level:2",
	"Ann> /mount add name:Rex kind:mule", "Ann> /mount add name:Bess kind:pony",
	"Dana> /chase start quarry:stag name:Stag", "Dana> /chase start quarry:boar name:Boar",
	"Dana> /trail set name:Ford ground:soft age:2 days", "Dana> [Post]", "Ann> /track dice:1 1",
	"Dana> /trail set name:Ridge ground:hard", "Dana> [Post]", "Dana> /creature set name:Grue hd:3",
}

func TestAPickFinishesTheCommand(t *testing.T) {
	s := stage(t, twoOfEach...)
	for _, c := range []struct{ line, picks, want string }{
		{"Ann> /mount show", "Which mount?: Rex", "mule"},
		{"Ann> /mount show mount:Besss", "Which mount?: Bess", "pony"},
		{"Ann> /mount morale reason:" + strings.Repeat("roar ", 30) + "boom", "Which mount?: Rex", "roar boom"},
		{"Ann> /mount stress mounts:Bess, Bes x", "Which mount?: Rex", "**Bess**"},
		{"Ann> /mount climb", "Which mount?: Rex|Dexterity: what is it?: DEX 16", "DEX 16"},
		{"Ann> /mount add name:Ash", "Which kind?: war dog", "war dog"},
		{"Ann> /mount add name:Ash kind:warhorse", "Which kind?: heavy warhorse", "heavy warhorse"},
		{"Ann> /mount add name:Ash kind:mastodno", "Did you mean this kind?: mastodon", "12 HD"},
		{"Ann> /mount add name:Ash kind:zorblax", "How many hit dice?: 4 HD", "HP 18/18 · 4 HD"},
		{"Ann> /character remove", "Which character?: Ilse", "Character removed"},
		{"Bob> /track", "Which trail?: Ridge|Level: what is it?: Level 4", "Ridge"},
		{"Dana> /chase advance", "Which chase?: Boar", "Boar"},
		{"Dana> /time pass", "For how long?: 2 hours", "Time passes"},
		{"Dana> /time pass", "Or until when?: dusk", `18\:00`},
		{"Dana> /time event note:The ship sails", "When: how long from now?: 2 days", "The ship sails"},
		{"Dana> /party travel to:the mill", "How far is that?: 40 miles", "the mill"},
		{"Dana> /mount morale ask:" + engine.UserArg(person("Ann")), "Which mount?: Rex", "Your roll"},
		{"Ann> /mount list", "Open a mount: Rex", "Mount sheet"},
		{"Bob> /character list", "Open a character: Osk", "Level 2"},
		{"Bob> /chase status", "Open a chase: Stag", "The chase is on"},
	} {
		t.Run(c.line, func(t *testing.T) {
			tb := s.resume(t)
			user, line, _ := strings.Cut(c.line, "> ")
			reply := tb.say(user, line)
			for pick := range strings.SplitSeq(c.picks, "|") {
				reply = tb.press(user, reply, pick)
			}
			if tb.want(reply, c.want); reply.Private {
				t.Errorf("the result is private: %s", shown(reply))
			}
		})
	}
}

func TestTheAnswerToADMsQuestionStaysPrivate(t *testing.T) {
	s := stage(t, twoOfEach...)
	for _, c := range []struct{ line, pick, want string }{
		{"/trail lair trail:Ford", "What is the chance?: 35", "35%"},
		{"/trail leg trail:Ford mile:3", "Ground: what is it from there on?: Swamp", "Leg set"},
		{"/party hunter name:gnolls wis:12", "Level: what is it?: Level 3", "gnolls"},
		{"/creature list", "Open a creature: Grue", "3 HD"},
		{"/mount morale reason:a Grue", "Which mount?: Rex", "Show this to the table?"},
	} {
		tb := s.resume(t)
		reply := tb.press("Dana", tb.say("Dana", c.line), c.pick)
		if tb.want(reply, c.want); !reply.Private {
			t.Errorf("the result is public: %s", shown(reply))
		}
	}
}

func TestABareTrackAsksAndRollsOnceEvenAfterARestart(t *testing.T) {
	tb := newTable(t)
	ground := tb.say("Cy", "/track")
	level := tb.press("Cy", ground, "Ground: what are the tracks on?: Outdoors: mud")
	again := tb.press("Cy", ground, "Ground: what are the tracks on?: Road")
	tb.bot = engine.New(engine.Config{DB: tb.db, Dice: dice.Fair(&tb.dice), Now: time.Now}, groups()...)
	tb.wantRefused(tb.press("Bob", level, "Level"), "closed")
	tb.want(tb.playOn(level, "Cy> [Level: what is it?: Level 3]"), "60%")
	for _, asking := range []engine.Reply{ground, level, again} {
		tb.wantRefused(tb.press("Cy", asking, asking.Menus[0].Label), "has done its work")
	}
}

func TestQuestionsWorkInADirectMessage(t *testing.T) {
	tb := newTable(t)
	tb.place.Server = ""
	before := tb.dumpAll()
	level := tb.press("Cy", tb.say("Cy", "/track"), "Ground: what are the tracks on?: Outdoors: mud")
	tb.want(tb.press("Cy", level, "Level: what is it?: Level 3"), "60%")
	tb.wantSame("a direct message stored something", before, tb.dumpAll())
}

func TestAnAnswerNeedsTheRightsOfItsCommand(t *testing.T) {
	tb := newTable(t)
	tb.play(twoOfEach...)
	asking := tb.say("Ann", "/mount control dice:1")
	tb.play("Dana> /campaign rules strict:true")
	tb.wantRefused(tb.press("Ann", asking, "Which mount?: Rex"), "That is for the DM")
	if refusal := tb.say("Bob", "/track ground:soft"); refusal.Menus != nil {
		t.Errorf("a player is asked for what only a DM may give: %s", shown(refusal))
	}
}

func TestAnAnswerCanBeTypedInAForm(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	asking := tb.say("Dana", "/party travel to:the mill")
	tb.wantRefused(tb.press("Ann", asking, "Type an answer"), "closed")
	refused := tb.submit("Dana", tb.press("Dana", asking, "Type an answer"), "far = a way")
	form := tb.press("Dana", refused, "Try again")
	if form.Form == nil || form.Form.Inputs[0].Value != "a way" {
		t.Fatalf("the form has lost what was typed: %v", form.Form)
	}
	tb.want(tb.submit("Dana", form, "far = 3.5 miles"), "the mill", "3.5")
	if again := tb.submit("Dana", form, "far = 4"); !again.Refused || again.Buttons != nil {
		t.Errorf("a second submit gave %s", shown(again))
	}
}

func TestAQuestionFollowsIAmTheDM(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.play("Dana> /time pass", "Dana> [I am the DM]", "Dana> [For how long?: 1 hour]"), "Time passes")
}

func TestEveryOneOfManyCandidatesCanBePicked(t *testing.T) {
	tb := newTable(t)
	for i := range 60 {
		tb.play(fmt.Sprintf("Ann> /mount add name:Mule %02d kind:mule", i))
	}
	for _, line := range []string{"/mount show", "/mount hurt damage:1"} {
		last := tb.press("Ann", tb.press("Ann", tb.say("Ann", line), "More choices"), "More choices")
		if !last.Replaces || len(last.Menus[0].Choices) != 10 {
			t.Errorf("the last page is %s", shown(last))
		}
		tb.want(tb.playOn(last, "Ann> [Which mount?: Mule 59]"), "Mule 59 |")
	}
	tb.want(tb.play("Ann> /mount list", "Ann> [Next]", "Ann> [Open a mount: Mule 29]"), "Mule 29 | Mount sheet")
}

func TestTurningAPageNeverRunsTheCommand(t *testing.T) {
	tb := newTable(t)
	for i := range 26 {
		tb.play(fmt.Sprintf("Ann> /mount add name:Mule %02d kind:mule", i))
	}
	asking := tb.say("Ann", "/mount release mount:Dobbin")
	tb.play("Ann> /mount add name:Dobbin kind:mule")
	before := tb.dumpAll()
	tb.wantRefused(tb.press("Ann", asking, "More choices"), "closed")
	tb.wantSame("turning a page changed rows", before, tb.dumpAll())
}
