package commands

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// everything is a game with one of each thing in it, and a card with each button. Its names are
// those of the commands' examples. Ann owns Pony, and Bob's character rides it.
var everything = []string{
	"#tavern", "Olga> /campaign dm",
	"#annex", "Dana> /campaign dm",
	"#meadow", "Dana> /campaign dm", "Dana> /chase start quarry:boar",
	"Dana> /campaign rules exotic:-5", "Dana> /undo",
	"#copse", "Dana> /campaign dm", "Dana> /chase start quarry:hare", "Ann> [Try something]", "Ann> {Plan = A net}",
	"Dana> [Ruling on the plan (DM): Fair check]",
	"#spinney", "Dana> /campaign dm", "Dana> /chase start quarry:hare", "Ann> [Try something]", "Ann> {Plan = A net}",
	"#porch", "Ann> /chase start quarry:rat",
	"#heath", "Dana> /campaign dm", "Dana> /party set led-by:dm",
	"Dana> /party hunter name:wolves", "Dana> /party travel to:the mill miles:1",
	"Dana> [Peek]", "Dana> [Picture]",
	"#marsh", "Dana> /campaign dm", "Dana> /party set led-by:dm",
	"Dana> /party hunter name:gnolls", "Dana> /party travel for:1h", "Dana> [Peek]",
	"Dana> [Call off]",
	"Dana> /trail set name:Scuffs ground:hard age:6h", "Dana> [Post]", "Ann> /track level:1 dice:99",
	"Dana> /trail set name:Smudges ground:hard age:6h", "Dana> [Post]", "Ann> /track trail:Smudges dice:99",
	"Dana> /trail search trail:Smudges dice:99", "Dana> [Peek]",
	"#fen", "Dana> /campaign dm", "Dana> /party set led-by:dm", "Ann> /character set name:Ilse level:7",
	"Dana> /trail set name:Slots ground:soft lead:1 travels:never", "Dana> [Post]",
	"Ann> /track dice:1", "Dana> [Follow]", "Dana> [Give chase]", "Ann> /campaign show", "Ann> [Trail: Slots]",
	"#crypt", "Dana> /campaign dm", "Ann> /character set name:Ilse level:7",
	"Dana> /time event note:Bats in:5 min secret:true", "Ann> /party travel", "Dana> [Peek]",
	"Dana> /party set led-by:dm",
	"Dana> /trail set name:Hall ground:dust", "Dana> [Post]", "Ann> /track dice:1",
	"#general", "Dana> /campaign dm",
	"#moor", "Dana> /campaign link channel:general", "Dana> /trail set name:Cart ruts ground:soft lead:1 travels:never",
	"Dana> /trail hunter name:wolves", "Dana> /time pass for:1h", "Dana> /trail show", "#general",
	"Dana> /party set led-by:dm",
	"Bob> /character set name:Bran level:5 dex:12", "Sam> /character set name:Wat level:3",
	"Olga> /character set name:Osk", "Admin> /character set name:Ada", "Dana> /character set name:Guide level:9",
	"Ann> /character set name:Ilse level:7 dex:16", "Ann> /character set name:Ilsa", "Ann> /character list",
	"Ann> /mount add name:Pony kind:mastodon", "Dana> /mount edit rider:Bran",
	"Dana> /mount hurt damage:1 dice:6 6", "Dana> /mount control dice:1", "Ann> /mount show",
	"Dana> /trail set name:Ford ground:soft quarry:ogre count:3 age:14h", "Dana> [Post]", "Ann> /track dice:1 1",
	"Dana> /trail show", "Dana> /trail lair chance:50", "Ann> /campaign show", "Ann> [Trail: Ford]",
	"Dana> /chase start quarry:hart safe-in:6 secret-clock:true rollers:anyone", "Dana> [Post]",
	"Ann> /roll expression:d6 visibility:private", "Ann> /roll expression:d6 visibility:blind",
	"Dana> /roll expression:d6 visibility:blind",
	"Dana> /creature set name:Marsh strider like:elephant",
	"Dana> /roll expression:d6 visibility:blind ask:" + engine.UserArg(person("Ann")), "Dana> [Post]",
	"Dana> /campaign delete", "Ann> /forget-me",
}

// A seenCard is a reply, with whom it answered and where.
type seenCard struct {
	engine.Reply
	by    string
	place engine.Place
}

// controls lists a card's buttons, and a button for each choice in its menus.
func controls(on card.Card) []card.Button {
	all := slices.Clone(on.Buttons)
	for _, menu := range on.Menus {
		for _, choice := range menu.Choices {
			all = append(all, card.Button{Label: menu.Label + ": " + choice.Label, Route: menu.Route.Picked(choice.Value)})
		}
	}
	return all
}

// A scene is a game that was played once, and can be taken up from there any number of times.
type scene struct {
	file  []byte
	cards []seenCard
	sent  int
}

// stage plays lines as play does. A line such as "#tavern" moves to that channel.
func stage(t testing.TB, lines ...string) scene {
	tb := newTable(t)
	var s scene
	var last engine.Reply
	for _, line := range lines {
		if channel, moves := strings.CutPrefix(line, "#"); moves {
			tb.place.Channel = engine.ChannelID(channel)
			continue
		}
		last = tb.playOn(last, line)
		user, _, _ := strings.Cut(line, ">")
		s.cards = append(s.cards, tb.seen(user, last)...)
	}
	tb.exec("PRAGMA wal_checkpoint(TRUNCATE)")
	file, err := os.ReadFile(tb.path)
	tb.must(err)
	s.file, s.sent = file, tb.sent
	return s
}

// seen lists the two messages of a reply. The second is blank unless there is an aside.
func (tb *table) seen(user string, reply engine.Reply) []seenCard {
	var aside engine.Reply
	if reply.Aside != nil {
		aside.Card = *reply.Aside
	}
	return []seenCard{{reply, user, tb.place}, {aside, user, tb.place}}
}

func (s scene) resume(t testing.TB, extra ...engine.Group) *table {
	path := filepath.Join(t.TempDir(), "spoor.db")
	if err := os.WriteFile(path, s.file, 0o600); err != nil {
		t.Fatal(err)
	}
	tb := openTable(t, path, extra...)
	tb.sent = s.sent
	return tb
}
