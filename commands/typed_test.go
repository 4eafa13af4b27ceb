package commands

import (
	"fmt"
	"strings"
	"testing"

	"spoor/commands/internal/engine"
)

func TestAMentionNamesAPlayersCharacter(t *testing.T) {
	tb := newTable(t)
	tb.play("Ann> /character set name:Old level:2", "Ann> /character set name:Ilse level:7",
		"Abe> /character set name:Wat level:3", "Cid> /character set name:Abe level:5")
	for typed, want := range map[string]string{
		"<@" + string(person("Abe").ID) + ">": "+3 damage", "<@!" + string(person("Cid").ID) + ">": "+5 damage",
		"@ann": "+7 damage", "@Abe": "+5 damage", "“Ilse”": "+7 damage",
		"<@999>": "Which character?", "@everyone": "Which character?",
	} {
		tb.want(tb.say("Dana", "/ranger foe creature:orc", "character", typed), want)
	}
}

// A way is one option that takes a kind of input: the format of a line, and of what its card then shows.
type way struct{ line, shows string }

// tryEach types each text in each way. It must show its value, or else be refused for its cause.
func tryEach(t *testing.T, setup []string, ways []way, taken, refused map[string]string) {
	tb := newTable(t)
	tb.play(append([]string{"Dana> /campaign dm", "Dana> /character set name:Ilse level:9"}, setup...)...)
	for _, way := range ways {
		for typed, value := range taken {
			reply := tb.say("Dana", fmt.Sprintf(way.line, typed))
			if reply.Title == postTitle {
				reply = tb.press("Dana", reply, "Post")
			}
			if want := fmt.Sprintf(way.shows, value); isRefusal(reply) || !strings.Contains(plain(reply), want) {
				t.Errorf("%s: want %q in %s", fmt.Sprintf(way.line, typed), want, plain(reply))
			}
			rollsOnly := strings.HasPrefix(way.line, "/track") || strings.HasPrefix(way.line, "/roll")
			if reply.Recorded && !rollsOnly {
				tb.play("Dana> /undo")
			}
		}
		for typed, cause := range refused {
			reply := tb.say("Dana", fmt.Sprintf(way.line, typed))
			if !isRefusal(reply) || !strings.Contains(plain(reply), cause) {
				t.Errorf("%s: want a refusal with %q, not %s", fmt.Sprintf(way.line, typed), cause, plain(reply))
			}
		}
	}
}

// plain is a reply without its bold and its escapes.
func plain(reply engine.Reply) string {
	return strings.NewReplacer("**", "", `\`, "").Replace(shown(reply))
}

func TestHitDiceInEveryOption(t *testing.T) {
	ways := []way{
		{"/mount add name:Rex hd:%s", "%s HD"}, {"/mount edit hd:%s", "HD 20 → %s"},
		{"/creature set name:Rex hd:%s", "%s HD"},
	}
	tryEach(t, []string{"Dana> /mount add name:Old hd:20"}, ways, map[string]string{
		"3+1*": "3+1", "4+1 (19hp)": "4+1", "2d8": "2", "2d8+2": "2+2", "HD 3": "3", "1—1": "1-1", "¼": "1/4",
		"1/2": "1/2", "1-4 hp": "1/2", "19 (3d10 + 3)": "3",
	}, map[string]string{"3-8": "range", "12 to 16": "range"})
	tryEach(t, []string{"Dana> /mount add name:Old hd:20"},
		[]way{{"/mount add name:Rex hd:%s", "HP %s"}, {"/mount edit hd:%s", "HP %s"}},
		map[string]string{"4+1 (19hp)": "19/19", "19 (3d10 + 3)": "19/19"}, nil)
}

var laidTrail = []string{"Dana> /trail set name:Ford ground:soft quarry:pony quarry-move:5 age:100h rain:1"}

func TestDurationsInEveryOption(t *testing.T) {
	refused := map[string]string{"1d4 days": "roll first", "2-3 hours": "roll first", "a while": "such as"}
	taken := map[string]string{
		"36": "1 day 12 hours", "３６Ｈ": "1 day 12 hours", "1.5 hours": "1 hour 30 minutes", "1,5 h": "1 hour 30 minutes",
		"1 day 6 hours": "1 day 6 hours", "1d4h": "1 day 4 hours", "20 min": "20 minutes", "3 turns": "30 minutes",
		"1 week": "7 days", "two days": "2 days", "half an hour": "30 minutes", "a day and a half": "1 day 12 hours",
		"1 1/2 days": "1 day 12 hours", "1½ days": "1 day 12 hours", "1h30": "1 hour 30 minutes",
		"2:30": "2 hours 30 minutes",
	}
	tryEach(t, laidTrail, []way{
		{"/track ground:soft age:%s", "age, %s"}, {"/track ground:soft rain:%s", "rain or snow, %s"},
		{"/trail set name:New ground:soft age:%s", "%s old"}, {"/trail set name:New ground:soft rain:%s", "%s of rain"},
		{"/trail update age:%s", "→ %s"}, {"/trail update rain:%s", "→ %s"},
		{"/time weather sky:rain for:%s", "ends in %s"},
	}, taken, refused)
	tryEach(t, laidTrail, []way{{"/trail update age:%s", "→ %s"}},
		map[string]string{"+6h": "4 days 10 hours", "-6h": "3 days 22 hours", "– 6h": "3 days 22 hours"},
		map[string]string{"-5 days": "only 4 days 4 hours"})
	tryEach(t, laidTrail, []way{{"/time pass for:%s", "%s"}, {"/trail follow guess:true move:1 for:%s", "%s"}},
		map[string]string{"1h30": "Day 1 09:30", "3 turns": "Day 1 08:30", "half a day": "Day 1 20:00"}, refused)
}

func TestTimesOfDayInEveryOption(t *testing.T) {
	refused := map[string]string{"25": "23:59", "13am": "not am", "evening": "such as"}
	tryEach(t, nil, []way{{"/time set at:%s", "%s ·"}, {"/time pass until:%s", "%s ·"}}, map[string]string{
		"18:00": "18:00", "18.00": "18:00", "1800": "18:00", "6pm": "18:00", "6:30 PM": "18:30", "noon": "12:00",
		"midnight": "00:00", "dawn": "06:00", "dusk": "18:00", "12am": "00:00",
	}, refused)
	tryEach(t, nil, []way{{"/time set at:%s", "%s ·"}, {"/time set dawn:%s", "%s"}}, map[string]string{"5": "05:00"}, nil)
	tryEach(t, nil, []way{{"/time pass until:%s", "%s ·"}, {"/time set dusk:%s", "%s"}},
		map[string]string{"7": "19:00"}, nil)
	tryEach(t, nil, []way{{"/time set dawn:%s", "06:00 → %s"}, {"/time set dusk:%s", "18:00 → %s"}},
		map[string]string{"1030": "10:30", "4.15 pm": "16:15", "noon": "12:00"}, refused)
}

func TestMovesInEveryOption(t *testing.T) {
	ways := []way{
		{"/character set name:Wat move:%s", "move %s"}, {"/creature set name:Rex move:%s", "Move %s"},
		{"/trail set name:New ground:soft travels:day quarry-move:%s", "%s by day"},
		{"/trail update quarry-move:%s", "%s by day"},
		{"/trail hunter name:Wolves move:%s", "Wolves · %s"},
	}
	refused := map[string]string{"9-12": "range", "9 km": "not km", "0": "a move is"}
	tryEach(t, laidTrail, ways, map[string]string{
		"9": "9″", `9"`: "9″", "９”": "9″", "90": "9″", "90'": "9″", "90 ft": "9″", "90' (30')": "9″",
	}, refused)
	tryEach(t, append([]string{"Dana> /campaign rules edition:5e"}, laidTrail...), ways,
		map[string]string{"40": "40 ft", "40 ft.": "40 ft", `12"`: "30 ft"}, refused)

	ways = append(ways, way{line: "/trail follow guess:true for:1h move:%s"})
	for i := range ways {
		ways[i].shows = "is read as feet: %s"
	}
	tryEach(t, laidTrail, ways, map[string]string{"60": "6″", "120": "12″"}, refused)
}

func TestCreaturesInEveryOption(t *testing.T) {
	ways := []way{
		{"/track ground:soft quarry:%s", "%s"}, {"/trail set name:New ground:soft quarry:%s", "%s"},
		{"/trail update quarry:%s", "%s"}, {"/mount add name:Rex hd:3 kind:%s", "%s"},
		{"/ranger foe creature:%s", "%s"}, {"/creature show creature:%s", "%s"},
	}
	setup := append([]string{"Dana> /creature set name:Marsh strider giant-class:true"}, laidTrail...)
	tryEach(t, setup, ways, map[string]string{
		"Wolf, Dire": "read as dire wolf", "Giant (Hill)": "read as hill giant", "a ghost": "read as ghost",
		"the ogres": "read as ogre", "war horse, heavy": "read as heavy warhorse", "oni": "read as ogre mage",
		"orcs (12)": "read as orc × 12", "12 orcs": "read as orc × 12", "orc sergeant": "read as orc",
		"goblin chief": "read as goblin", "horse": "read as riding horse", "Strider, Marsh": "read as Marsh strider",
	}, nil)
	tryEach(t, setup, ways[:5], map[string]string{"hobgobiln": "not listed. Did you mean hobgoblin?"}, nil)
	tryEach(t, setup, []way{{"/track ground:hard level:3 dice:1 1 quarry:%s", "%s"}}, map[string]string{
		"Ghost*": "Impossible", "Ogre-Mage": "+3 damage", "orcs (12)": "Chance 62%", "12 orcs count:2": "Chance 42%",
	}, nil)
	tryEach(t, setup, []way{{"/mount add name:Rex kind:%s", "%s"}},
		map[string]string{"owl bear": "owlbear, ", "orc sergeant": "orc sergeant, "}, nil)
	tryEach(t, setup, []way{{"/mount add name:Rex kind:%s", " · %s HD"}},
		map[string]string{"owl bear": "5+2", "orc sergeant": "1"}, nil)
}

func TestTableDiceInEveryPercentileRoll(t *testing.T) {
	setup := []string{"Dana> /mount add name:Rex kind:mastodon rider:Ilse"}
	tryEach(t, setup, []way{
		{"/roll expression:d%% dice:%s", "1d100: %s]"}, {"/track ground:hard level:1 dice:%s", "🎲 %s "},
		{"/mount control dice:%s", "🎲 %s, "},
	}, map[string]string{"07": "7", "00+7": "7", "70+3": "73", "00": "100"}, map[string]string{"70 3": "Type 73"})
}

func TestHalfAPercentileRollTellsNoSecretChance(t *testing.T) {
	for ground, title := range map[string]string{"soft": "Trail found", "hard": "Trail lost"} {
		tb := newTable(t)
		tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:"+ground, "Dana> [Post]")
		tb.want(tb.say("Ann", "/track level:5 dice:00 7"), "Type 7 ")
		tb.want(tb.say("Ann", "/track level:5 dice:70 3"), title)
	}
}
