package commands

import (
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/internal/seeded"
)

// secrets is two games in one script: {this|that} is what differs between them, and none of it
// may reach a player. In the first, a secret that can hold a marker does.
var secrets = []string{
	"Dana> /campaign dm", "Ann> /character set name:Ilse level:12", "Bob> /character set name:Bran level:4",
	"Dana> /creature set name:{xyzzy|Grue} like:ogre",
	"Dana> /creature set name:{owlbear|Snark} hd:30 giant-class:true",
	"Dana> /trail set name:Unposted {xyzzy|plot} ground:{soft|hard} quarry:{xyzzy|ogre} rarity:common",
	"Dana> /trail set name:Spare ground:soft",
	"Dana> /trail {set name:Third ground:soft|update trail:Spare pace:slow}",
	"Dana> /trail set name:Unreadable ground:soft rarity:unknown quarry:{xyzzy|troll} count:{7777|9000} " +
		"age:{14h|3h} direction:{xyzzy|up} pace:{xyzzy|slow} build:{xyzzy|tall} riders:{xyzzy|two}",
	"Dana> [Post]", "Ann> [Track]",
	"Dana> /track ground:soft quarry:{xyzzy|ogre} ask:" + engine.UserArg(person("Bob")),
	"Dana> /track trail:Unposted {xyzzy|plot} level:5 ask:" + engine.UserArg(person("Dana")),
	"Dana> /chase start quarry:stag safe-in:{90|70} haven:{xyzzy|the mill} secret-clock:true rollers:anyone " +
		"morale-after:{50|60}",
	"Dana> [Post]",
	"Dana> /chase advance dice:8 {1 2|3 4}", "Dana> [Post]",
	"Dana> /chase advance dice:8 {1 2|3 4} ask:" + engine.UserArg(person("Bob")), "Dana> [Post]", "Bob> [Roll]",
	"Dana> /roll expression:{d6+7777|2d8} note:{xyzzy|ambush} visibility:blind", "Dana> [Post]",
	"Dana> /roll expression:{d6+7777|2d8} note:{xyzzy|ambush} visibility:private",
	"Sam> /roll expression:{d6|2d8} note:{plugh|theft} visibility:private",
}

// huntSecrets is the same for a hunt. So many leave the trail that its age never decides who
// holds it, and all that is secret lies too far off to be reached in an evening.
var huntSecrets = []string{
	"Dana> /campaign dm", "Ann> /character set name:Ilse level:12", "Bob> /character set name:Bran level:4",
	"Dana> /creature set name:{xyzzy|Grue} like:ogre move:{15|18}",
	"Dana> /trail set name:Unposted ground:soft lead:{7777|5000} travels:never quarry:{xyzzy|ogre}",
	"Dana> /trail {hunter name:xyzzy level:9 move:6|update pace:slow}",
	"Dana> /trail set name:Ford ground:soft rarity:unknown quarry:{xyzzy|Grue} count:9000 age:{14h|3h} " +
		"lead:{7777|5000} travels:{always|day}",
	"Dana> [Post]",
	"Dana> /trail leg trail:Ford mile:{8000|3000} ground:{hard|brush} direction:{xyzzy|up} note:{xyzzy|Ash}",
	"Dana> /trail leg trail:Ford mile:{9000|6000} {lair|crossed}:true",
	"Ann> /track dice:1 1", "Dana> [Follow]", "Dana> [Camp]",
}

// flightSecrets has the players lead, with a hunter too far behind to arrive, or with none at all.
func flightSecrets(hunter string) []string {
	return []string{
		"Dana> /campaign dm", "Ann> /character set name:Ilse level:12", "Bob> /character set name:Bran move:9",
		"Dana> /party set led-by:players",
		"Dana> /party {hunter name:xyzzy lead:7777 " + hunter + "|travel for:0} ground:forest to:the river miles:30",
		"Dana> [Post]", "Ann> [Hide tracks]", "Bob> [Travel]", "Ann> [Camp]",
		"Dana> /trail set name:Ford ground:snow age:14h", "Dana> [Post]", "Ann> /track dice:1 1",
	}
}

// arrivalSecrets has the party arrive, hiding its tracks, ahead of a hunter that it never notices, or of none at all.
var arrivalSecrets = []string{
	"Dana> /campaign dm", "Ann> /character set name:Ilse level:12", "Bob> /character set name:Bran move:9",
	"Dana> /party {hunter name:xyzzy lead:2 move:3 signs:0|travel for:0} ground:forest to:the keep miles:2",
	"Dana> [Post]", "Ann> [Hide tracks]", "Bob> [Travel]", "Ann> /party show",
}

// clockSecrets has one secret event that has stopped the clock, one that soon will, and one that is far off.
// Its quarry has the default lair, or none.
var clockSecrets = []string{
	"Dana> /campaign dm", "Ann> /character set name:Ilse level:12", "Bob> /character set name:Bran level:4",
	"Dana> /trail set name:Hill ground:soft count:9000 age:3h lead:5000",
	"Dana> {/trail update trail:Hill pace:slow|[Its lair: None]}", "Dana> [Post]",
	"Dana> /time event note:{xyzzy|Quake} day:{7777|9000} at:noon secret:true",
	"Dana> /time event note:{Later xyzzy|Flood} in:9h rain:1h secret:true",
	"Dana> /time event note:{First xyzzy|Howl} in:2h secret:true",
	"Ann> /track dice:1 1", "Ann> [Follow]", "Dana> [Peek]", "Dana> [Carry on]",
}

var (
	marker     = regexp.MustCompile(`(?i)xyzzy|\b7,?777\b`) // of the DM's secrets
	samsMarker = regexp.MustCompile(`plugh`)                // of a player's, which is kept from the DM too
	either     = regexp.MustCompile(`\{(.*?)\|(.*?)\}`)
)

// guesses are the names that a prying player tries.
var guesses = []string{"xyzz", "Unposted", "Third", "owlbear", "Grue"}

// stageSecrets stages the first or the second game of a script.
func stageSecrets(t *testing.T, script []string, game int) scene {
	lines := make([]string, len(script))
	for i, line := range script {
		lines[i] = either.ReplaceAllString(line, fmt.Sprint("$", game))
	}
	staged := stage(t, lines...)
	for i, line := range lines {
		if _, typed, isTyped := strings.Cut(line, "> /"); isTyped {
			staged.cards[2*i].showOptions(routeOf(typed))
		}
	}
	return staged
}

// A secretGame is a script with two readings, and the random play that follows it.
type secretGame struct {
	first, second scene
	commands      *regexp.Regexp
	// telling matches, as they are printed, the moves by which a DM tells a secret or lets play find it out.
	telling *regexp.Regexp
}

func forEachSecretGame(t *testing.T, test func(*testing.T, secretGame)) {
	t.Parallel()
	const always = `owlbear|rarity:|edition:|secret-clock:|campaign dm|trail (post|lair|catch)`
	const tellsOfFlight = `|party (hunter|picture)|trail (send|call-off)`
	for name, game := range map[string]struct {
		script   []string
		commands *regexp.Regexp
		telling  string
	}{
		"table": {secrets, regexp.MustCompile(``), always + `|trail follow|led-by:players|party hunter`},
		"hunt": {huntSecrets, huntCommands,
			always + `|(count|lead|lair|quarry|age):|(trail|party) hunter`},
		"flight":                        {flightSecrets("travels:always"), huntCommands, always + tellsOfFlight},
		"flight from one that gives up": {flightSecrets("level:1"), huntCommands, always + tellsOfFlight},
		"arrival":                       {arrivalSecrets, huntCommands, always + tellsOfFlight},
		"events and the default lair": {clockSecrets, huntCommands,
			always + `|(count|lead|lair|quarry|age):|(trail|party) hunter`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			first, second := stageSecrets(t, game.script, 1), stageSecrets(t, game.script, 2)
			test(t, secretGame{first, second, game.commands, regexp.MustCompile(game.telling)})
		})
	}
}

func (g secretGame) tells(e *evening, m move) bool {
	revealsOwn := strings.HasSuffix(m.route.Path, " reveal") && e.cards[m.card].by != "Sam"
	return m.user == "Dana" && (revealsOwn || g.telling.MatchString(m.GoString()))
}

// playersView is what Ann and Bob see of the messages: the public ones, and their own. It leaves out
// the numbers in buttons' IDs, which count the rows of every campaign that the bot serves.
func playersView(messages []seenCard) string {
	var view strings.Builder
	for _, message := range messages {
		if message.Private && (message.by == "Dana" || message.by == "Sam") || message.Title == "" {
			continue
		}
		seen := message.Reply
		seen.Buttons, seen.Menus = controls(seen.Card), nil
		for i, b := range seen.Buttons {
			args := maps.Clone(b.Route.Args)
			delete(args, "attempt")
			seen.Buttons[i].Route = card.Route{Path: b.Route.Path, Args: args}
		}
		if seen.Form != nil {
			seen.Form = &card.Form{Title: seen.Form.Title, Inputs: seen.Form.Inputs}
		}
		fmt.Fprintln(&view, message.Tone, message.Ping, shown(seen))
	}
	return view.String()
}

// lookAround is all that a user can find by looking: each command that only reads, about each
// thing that it suggests, to its last page, and every autocomplete.
func (tb *table) lookAround(user string, pictures bool) string {
	var found strings.Builder
	read := func(line string, pairs ...string) {
		for page, more := tb.say(user, line, pairs...), true; more; {
			page.Private = false
			view := playersView(tb.seen(user, page))
			if page.Picture != nil && pictures && !strings.Contains(found.String(), view) {
				picture, err := page.Picture.PNG()
				tb.must(err)
				view += fmt.Sprintln("picture", crc32.ChecksumIEEE(picture))
			}
			found.WriteString(view)
			if _, more = button(page, "Older"); more {
				page = tb.press(user, page, "Older")
			}
		}
	}
	for _, command := range typedCommands() {
		reads := command.ReadOnly && !command.Slow && command.Path != "help"
		if reads {
			read(command.Path)
		}
		for _, option := range command.Options {
			name := option.Spec().Name
			if !option.Spec().Suggests() {
				continue
			}
			offered := tb.suggest(user, command.Path, name, "")
			fmt.Fprintln(&found, command.Path, name, offered, tb.suggest(user, command.Path, name, "xyz"))
			for _, guess := range slices.Concat(offered[:min(len(offered), 3)], guesses) {
				if reads {
					read(command.Path, name, guess)
				}
			}
		}
	}
	return found.String()
}

// rewind undoes the whole game and redoes it, since an evening's own undos seldom reach back to the secrets.
func rewind(play func(move) (recorded bool)) {
	for _, path := range []string{"undo", "redo"} {
		for going := true; going; {
			going = play(move{user: "Dana", route: routeOf(path)})
		}
	}
}

func TestNoSecretReachesAPlayer(t *testing.T) { forEachSecretGame(t, noMarkerGetsOut) }

func noMarkerGetsOut(t *testing.T, game secretGame) {
	tb := game.first.resume(t)
	if !marker.MatchString(shown(tb.say("Dana", "/campaign export"))) {
		t.Fatal("the game holds no marker")
	}
	seeded.Check(t, func(draws *rapid.T) {
		e := game.first.evening(t, draws).keepTo(game.commands)
		e.eachMove(func(m move) {
			// A secret trail may be named, but a DM who types a secret anywhere else has told it.
			if !game.tells(e, m) && !marker.MatchString(m.route.With("trail", "").String()+fmt.Sprint(m.answers)) {
				e.make(m)
			}
		})
		rewind(func(m move) bool {
			_, reply := e.make(m)
			return reply.Recorded
		})
		if view := playersView(e.cards) + e.lookAround("Bob", false); marker.MatchString(view) {
			e.Fatalf("a player saw %s", around(marker, view))
		}
		view := e.lookAround("Dana", false)
		for _, message := range e.cards {
			if message.by != "Sam" && message.File == nil {
				view += shown(message.Reply)
			}
		}
		if samsMarker.MatchString(view) {
			e.Fatalf("a private roll got out: %s", around(samsMarker, view))
		}
	})
}

func around(pattern *regexp.Regexp, text string) string {
	return regexp.MustCompile(`.*(` + pattern.String() + `).*`).FindString(text)
}

func TestGamesThatDifferOnlyInSecretsLookTheSameToPlayers(t *testing.T) {
	forEachSecretGame(t, bothLookTheSame)
}

func bothLookTheSame(t *testing.T, game secretGame) {
	seeded.Check(t, func(draws *rapid.T) {
		a, b := game.first.evening(t, draws).keepTo(game.commands), game.second.evening(t, draws)
		a.wantSame("the scenes", playersView(a.cards), playersView(b.cards))
		playBoth := func(m move) (recorded bool) {
			seen := len(a.cards)
			askedA, replyA := a.make(m)
			askedB, replyB := b.make(m)
			if m.user == "Dana" && isRefusal(replyA) != isRefusal(replyB) {
				// A DM may be refused for a secret reason, and then the move is in neither game.
				a.must(errors.Join(a.bot.Unseen(a.Context(), askedA.ID), b.bot.Unseen(b.Context(), askedB.ID)))
				a.cards, b.cards = a.cards[:seen], b.cards[:seen]
			}
			a.wantSame("the replies", playersView(a.cards[seen:]), playersView(b.cards[seen:]))
			return replyA.Recorded && replyB.Recorded
		}
		a.eachMove(func(m move) {
			if game.tells(a, m) || marker.MatchString(m.GoString()) {
				return
			}
			twin, inBoth := button(b.cards[m.card].Reply, m.label)
			if m.label != "" && (!inBoth || (twin.Route.Target == 0) != (m.route.Target == 0)) {
				return // a button of the DM's private card, which may differ
			}
			playBoth(m)
		})
		rewind(playBoth)
		a.wantSame("looking around", a.lookAround("Bob", true), b.lookAround("Bob", true))
	})
}

func TestPlayersCannotTellWhetherAnythingIsPrepared(t *testing.T) {
	script := []string{
		"Dana> /campaign dm", "Dana> {/trail set name:Unposted ground:soft lead:90|/help}",
		"Dana> {/trail hunter name:wolves|/help}", "Dana> {/creature set name:Grue like:ogre|/help}",
		"Dana> {/time event note:Thunder in:2h secret:true|/help}",
		"Dana> /time pass for:1h", "Dana> /campaign show",
	}
	var views [2]string
	for i := range views {
		game := stageSecrets(t, script, i+1)
		views[i] = playersView(game.cards) + game.resume(t).lookAround("Bob", true)
	}
	if diff := cmp.Diff(views[0], views[1]); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyItsRollerRevealsAPrivateRoll(t *testing.T) {
	tb := newTable(t)
	rolled := tb.play("Dana> /campaign dm", "Sam> /roll expression:d6 note:plugh visibility:private")
	reveal, _ := button(rolled, "Reveal")
	for _, user := range []string{"Ann", "Dana", "Admin"} {
		for _, path := range []string{"private reveal", "blind reveal", "blind peek", "blind post", "claim", "asked"} {
			reveal.Route.Path = path
			reply := tb.handle(tb.pressing(user, rolled, reveal))
			if !isRefusal(reply) || samsMarker.MatchString(shown(reply)) {
				t.Errorf("%s got %s from %q", user, shown(reply), path)
			}
		}
	}
	if revealed := tb.press("Sam", rolled, "Reveal"); revealed.Private {
		t.Errorf("its roller got %s", shown(revealed))
	}
	tb.want(tb.say("Ann", "/history"), "plugh")
}
