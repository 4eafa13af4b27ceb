package commands

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"spoor/commands/internal/input"
)

// playersView is all that a player can get the bot to say about a creature's name.
func (tb *table) playersView(name string) (view []string) {
	for _, command := range typedCommands() {
		for _, option := range command.Options {
			if spec := option.Spec(); spec.Suggests() {
				view = append(view, fmt.Sprint(tb.suggest("Ann", command.Path, spec.Name, name)))
			}
		}
	}
	for _, line := range []string{
		"/creature show creature:%s", "/ranger foe level:3 creature:%s", "/creature remove creature:%s",
		"/track ground:soft level:9 dice:1 1 quarry:%s", "/mount add name:Mine hd:3 kind:%s",
	} {
		reply := tb.say("Ann", fmt.Sprintf(line, name))
		view = append(view, fmt.Sprint(reply.Title, reply.Lines, reply.Footer, reply.Private))
	}
	tb.play("Ann> /mount release mount:Mine")
	return view
}

func TestAPlayerCannotTellThatACreatureIsTheCampaignsOwn(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	for name, typed := range map[string][]string{"Marsh strider": {"marsh", "Marsh stridr"}, "wolf": {"wolves"}} {
		view := func() (all []string) {
			for _, text := range append(typed, name) {
				all = append(all, tb.playersView(text)...)
			}
			return all
		}
		before := view()
		tb.play("Dana> /creature set like:ghost giant-class:true name:" + name)
		if diff := cmp.Diff(before, view()); diff != "" {
			t.Errorf("after the DM set %s: %s", name, diff)
		}
	}
	for _, reply := range []string{
		shown(tb.play("Dana> /creature remove creature:Marsh strider", "Dana> /undo")),
		shown(tb.say("Ann", "/history")),
	} {
		if strings.Contains(reply, "Marsh strider") {
			t.Errorf("the channel was shown %s", reply)
		}
	}
	if got := tb.suggest("Dana", "/creature show", "creature", "strid"); len(got) == 0 || got[0] != "Marsh strider" {
		t.Errorf("the DM was offered %q", got)
	}
	if tb.log.Len() > 0 {
		t.Errorf("dispatch had to stop a leak: %s", &tb.log)
	}
}

func TestACampaignHoldsOnlySoManyCreatures(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	for i := range input.CreaturesInCampaign {
		tb.play(fmt.Sprintf("Dana> /creature set name:%s%03d hd:9", strings.Repeat("*", 57), i))
	}
	tb.want(tb.say("Dana", "/creature set name:More"), "at most 500")
	if lines, _ := tb.readAll("Dana", tb.say("Dana", "/creature list"), "Next"); len(slices.Compact(lines)) != 500 {
		t.Errorf("the pages list %d creatures", len(lines))
	}

	tb.play("Dana> /creature remove creature:007")
	tb.place.Thread = "scouting"
	tb.play("Dana> /creature set name:Last")
	tb.place.Thread = ""
	tb.want(tb.say("Dana", "/undo"), "depends on that")
}

func TestALinkOrphansNoCreature(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	tb.place.Channel = "tavern"
	tb.play("Dana> /campaign dm", "Dana> /creature set name:Marsh strider")
	tb.want(tb.say("Dana", "/campaign link channel:general"), "a campaign of its own")
	tb.play("Dana> /creature remove", "Dana> /campaign link channel:general")
}

func TestATrailAndAMountOutliveTheirCreature(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:7",
		"Dana> /creature set name:Marsh strider like:mastodon hd:9 move:7 lair:33 giant-class:true",
		"Dana> /mount add name:Stilts kind:marsh striders rider:Ilse", "Dana> [Post]",
		"Dana> /trail set name:Ford ground:soft quarry:marsh striders age:1h",
		"Dana> /creature remove", "Dana> /trail show", "Dana> [Post]")
	tb.want(tb.say("Ann", "/mount show"), "Control 60%")
	tb.want(tb.say("Ann", "/track dice:1 1"), "marsh striders", "+7 damage")
	tb.want(tb.say("Dana", "/trail show"), "7″")
	tb.want(tb.say("Dana", "/trail lair dice:50"), "33%")
}
