package commands

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/internal/seeded"
)

// An evening is random play. Its moves are made from the declarations, so a new command
// or option falls under every property without a line of test code.
type evening struct {
	*table
	draws *rapid.T
	cards []seenCard
	typed []*engine.Command // what its moves are drawn from
}

// A move is one request of an evening.
type move struct {
	user    string
	thread  engine.ChannelID
	route   card.Route
	card    int               // which of the evening's cards, if it is a press
	label   string            // of the button, if it is a press
	answers map[string]string // by option, for the form that the move opens; the other fields are left as they are
	luck    uint64            // seeds the dice, so that a move rolls the same when those before it are shrunk away
}

// GoString is how rapid prints the moves that led to a failure.
func (m move) GoString() string {
	line := m.user + "> /" + m.route.Path
	if m.label != "" {
		line = fmt.Sprintf("%s> [%s] %s", m.user, m.label, m.route.Path)
	}
	for _, option := range slices.Sorted(maps.Keys(m.route.Args)) {
		line += " " + option + ":" + m.route.Args[option]
	}
	for _, option := range slices.Sorted(maps.Keys(m.answers)) {
		line += " {" + option + ":" + m.answers[option] + "}"
	}
	if m.thread != "" {
		line += " in #" + string(m.thread)
	}
	return line
}

// oneCase gives a table's failures and clean-ups to the case that rapid is trying.
type oneCase struct {
	testing.TB
	t *rapid.T
}

func (c oneCase) Cleanup(f func())                  { c.t.Cleanup(f) }
func (c oneCase) Context() context.Context          { return c.t.Context() }
func (c oneCase) Error(args ...any)                 { c.t.Fatal(args...) }
func (c oneCase) Errorf(format string, args ...any) { c.t.Fatalf(format, args...) }
func (c oneCase) Fatal(args ...any)                 { c.t.Fatal(args...) }
func (c oneCase) Fatalf(format string, args ...any) { c.t.Fatalf(format, args...) }

func (s scene) evening(t *testing.T, draws *rapid.T) *evening {
	return &evening{s.resume(oneCase{t, draws}), draws, slices.Clone(s.cards), typedCommands()}
}

// keepTo narrows the evening to the commands whose paths match, so that one system gets a long run.
func (e *evening) keepTo(paths *regexp.Regexp) *evening {
	e.typed = slices.DeleteFunc(e.typed, func(command *engine.Command) bool { return !paths.MatchString(command.Path) })
	return e
}

var (
	huntCommands  = regexp.MustCompile(`^(track|trail|party|time|campaign show|undo|redo)`)
	partyCommands = regexp.MustCompile(`^(mount|character|chase|undo|redo)`)
)

// midHunt has a quarry that can be caught, and a hunter that can arrive, within a few moves.
var midHunt = []string{
	"Dana> /campaign dm", "Ann> /character set name:Ilse level:9", "Bob> /character set name:Bran level:2",
	"Dana> /trail set name:Cart ruts ground:soft lead:20 travels:never", "Dana> /trail hunter name:wolves",
	"Dana> /trail set name:Ford ground:soft quarry:ogre count:3 age:14h", "Dana> [Post]",
	"Dana> /trail leg trail:Ford mile:4 ground:brush note:Ash", "Dana> /trail leg trail:Ford mile:30 lair:true",
	"Ann> /track dice:1 1", "Dana> /party hunter name:gnolls level:3 lead:9", "Dana> /party set led-by:players",
	"Dana> /time event note:Thunder in:7h rain:1h secret:true", "Dana> /time event note:The ship sails in:2 days",
}

// forEachEvening starts some evenings in a new campaign, and most in a game that is well under way.
func forEachEvening(t *testing.T, play func(*evening)) {
	t.Parallel()
	fresh, full, hunt := stage(t, "Dana> /campaign dm"), stage(t, everything...), stage(t, midHunt...)
	seeded.Check(t, func(draws *rapid.T) {
		start := rapid.Custom(func(t *rapid.T) string { return oneOf(t, "fresh", "everything", "party", "midHunt") })
		switch start.Draw(draws, "start") {
		case "fresh":
			play(fresh.evening(t, draws))
		case "everything":
			play(full.evening(t, draws))
		case "party":
			play(full.evening(t, draws).keepTo(partyCommands))
		case "midHunt":
			play(hunt.evening(t, draws).keepTo(huntCommands))
		}
	})
}

// evenly picks without rapid's liking for the first and the last, which would leave most commands rare.
func evenly(t *rapid.T, n int) (pick int) {
	for range 10 {
		if pick *= 2; rapid.Bool().Draw(t, "bit") {
			pick++
		}
	}
	return pick * n / 1024
}

func oneOf[T any](t *rapid.T, items ...T) T { return items[evenly(t, len(items))] }

// sampleTexts has something for every kind of text option to accept.
var sampleTexts = []string{
	"Rex", "Ilse", "D’Arcy *x*", "ogre", "mule", "mastodon", "war dog", "2", "3+3", "1 1", "14h", "+6h", "2d6+1",
	"bow, sword",
}

// sampleValues are for the text options that few of the sampleTexts suit. Some parse, and are then rejected.
var sampleValues = map[string][]string{
	"dice": {"1", "2 3", "4 4 4", "6 6 6"}, "age": {"20m", "14h", "+6h", "2 days", "2 rounds", "-9 days"},
	"hd": {"2", "3+3", "12"}, "expression": {"d20", "2d6+1"}, "rain": {"1", "+2"},
	"move": {"9", "12", "own", "2000'"}, "quarry-move": {"6", "15", "2000'"},
	"for": {"10 min", "3h", "2 days", "0", "40 days"}, "until": {"dawn", "dusk", "noon"}, "at": {"4pm", "23:00"},
	"dawn": {"5am"}, "dusk": {"9pm"}, "mile": {"2", "9.5", "30"}, "lead": {"0", "3", "12"},
	"miles": {"0", "5", "40"}, "to": {"the mill"}, "rider": {"none"}, "mounts": {"Pony, Rex"},
	"in": {"20 min", "5h", "2 days", "0"}, "signs": {"0", "1", "8"}, "note": {"The ship sails", "Thunder"},
}

func (e *evening) drawValue(t *rapid.T, user string, command *engine.Command, spec *engine.Spec) string {
	switch {
	case spec.Choices != nil:
		return oneOf(t, spec.Choices...).Value
	case spec.Kind == engine.IntKind:
		return fmt.Sprint(min(max(evenly(t, 13), spec.Min), spec.Max))
	case spec.Kind == engine.BoolKind:
		return oneOf(t, "false", "false", "true")
	case spec.Kind == engine.UserKind:
		return engine.UserArg(person(oneOf(t, "Cyd", "Ann", "Bob", "Dana")))
	case spec.Kind == engine.ChannelKind:
		return oneOf(t, "tavern", "annex")
	}
	likely := append(e.suggest(user, command.Path, spec.Name, ""), sampleValues[spec.Name]...)
	if evenly(t, 5) == 0 || likely == nil {
		return oneOf(t, sampleTexts...)
	}
	return oneOf(t, likely...)
}

func (e *evening) drawTyped(t *rapid.T, user string) card.Route {
	command := oneOf(t, e.typed...)
	route := routeOf(oneOf(t, command.Path, command.Usage()))
	for _, option := range command.Options {
		spec, odds := option.Spec(), len(command.Options)+1
		if spec.Suggests() {
			odds = min(odds, 3)
		}
		if spec.Required && route.Args[spec.Name] == "" || evenly(t, odds) == odds-1 {
			route.Args[spec.Name] = e.drawValue(t, user, command, spec)
		}
	}
	return route
}

// drawAnswers fills in the form that a route opens, if it opens one.
func (e *evening) drawAnswers(t *rapid.T, user string, route card.Route) map[string]string {
	if !route.Form {
		return nil
	}
	commands := e.bot.Commands()
	command := commands[slices.IndexFunc(commands, func(c *engine.Command) bool { return c.Path == route.Path })]
	answers := map[string]string{}
	for _, field := range command.Form.Fields {
		if spec := field.Option.Spec(); spec.Required || evenly(t, 2) == 1 {
			answers[spec.Name] = e.drawValue(t, user, command, spec)
		}
	}
	return answers
}

// drawMove lets anyone press any of the latest cards, even one that was shown to someone else.
func (e *evening) drawMove(t *rapid.T) move {
	m := move{user: oneOf(t, "Dana", "Dana", "Dana", "Ann", "Bob"), luck: uint64(evenly(t, 1024))}
	var pressable []int
	for i, on := range slices.Backward(e.cards) {
		if len(pressable) < 12 && on.place.Channel == e.place.Channel && controls(on.Card) != nil {
			pressable = append(pressable, i)
		}
	}
	if last := len(e.cards) - 2; last >= 0 && asksForAnAnswer(e.cards[last].Reply) && evenly(t, 3) > 0 {
		m.user, m.card = e.cards[last].by, last // most questions are answered at once
		picked := oneOf(t, controls(e.cards[last].Card)...)
		m.route, m.label, m.thread = picked.Route, picked.Label, e.cards[last].place.Thread
		return m
	}
	if evenly(t, 3) == 2 && pressable != nil {
		m.card = oneOf(t, pressable...)
		pressed := oneOf(t, controls(e.cards[m.card].Card)...)
		m.route, m.label, m.thread = pressed.Route, pressed.Label, e.cards[m.card].place.Thread
		m.answers = e.drawAnswers(t, m.user, m.route)
		return m
	}
	if evenly(t, 8) == 7 {
		m.thread = "scouting"
	}
	e.place.Thread = m.thread
	m.route = e.drawTyped(t, m.user)
	if command, _ := e.bot.Command(m.route.Path); command.Form != nil && evenly(t, 2) == 1 {
		m.route = card.Route{Path: command.Path, Form: true}
		m.answers = e.drawAnswers(t, m.user, m.route)
	}
	return m
}

// eachMove draws the evening's moves. It leaves out those that erase for good, or that unseat Dana.
func (e *evening) eachMove(play func(move)) {
	e.draws.Helper()
	moves := rapid.Custom(e.drawMove)
	e.draws.Repeat(map[string]func(*rapid.T){"move": func(t *rapid.T) {
		m := moves.Draw(t, "move")
		unseats := m.route.Path == engine.DMPath && m.route.Args["remove"] == "true"
		if !strings.HasSuffix(m.route.Path, " erase") && !unseats {
			play(m)
		}
	}})
	e.place.Thread = ""
}

// make plays a move, which may have been drawn for another evening. If the move opens a form, it also
// submits it, and returns the submit and its reply.
func (e *evening) make(m move) (engine.Request, engine.Reply) {
	e.place.Thread, e.dice.Source = m.thread, rand.NewPCG(m.luck, 0)
	req := e.request(m.user, m.route)
	req.Pressed = m.route.Form
	if m.label != "" {
		on := e.cards[m.card]
		pressed, _ := button(on.Reply, m.label)
		req = e.pressing(m.user, on.Reply, pressed)
	}
	reply := e.handle(req)
	var messages []seenCard
	if reply.Form != nil {
		messages = e.seen(m.user, reply)
		req = e.submitting(m.user, reply, "")
		for option := range req.Answers {
			req.Answers[option] = cmp.Or(m.answers[option], req.Answers[option])
		}
		reply = e.handle(req)
	}
	if e.log.Len() > 0 {
		e.draws.Log(e.log.String()) // it has times in it, and rapid shrinks only a failure that reads the same twice
		e.Fatal("the bot logged a fault")
	}
	messages = append(e.seen(m.user, reply), messages...)
	if !req.Pressed {
		messages[0].showOptions(m.route)
	}
	e.cards = append(e.cards, messages...)
	return req, reply
}

// showOptions puts what was typed on its reply, since anyone who sees that can read it.
func (on *seenCard) showOptions(typed card.Route) { on.Footer += fmt.Sprint(" typed: ", typed.Args) }

func (e *evening) playOut() { e.eachMove(func(m move) { e.make(m) }) }

// undoEverywhere goes back as far as it can. The newest change of all can always be undone, in whichever place.
func (e *evening) undoEverywhere() {
	for undid := true; undid; {
		undid = false
		for _, thread := range []engine.ChannelID{"", "scouting"} {
			e.place.Thread = thread
			for e.undo().Recorded {
				undid = true
			}
		}
	}
}
