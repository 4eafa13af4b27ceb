package commands

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

var cast = []struct {
	kind       crowd
	name, role string
}{
	{stranger, "Sam", "a stranger"}, {owner, "Ann", "the owner"}, {rider, "Bob", "the rider's player"},
	{otherDM, "Olga", "another campaign's DM"}, {manager, "Admin", "Manage Server"}, {dm, "Dana", "the DM"},
}

func (c crowd) String() string {
	var roles []string
	for _, user := range cast {
		if c&user.kind != 0 {
			roles = append(roles, user.role)
		}
	}
	return cmp.Or(strings.Join(roles, ", "), "nobody")
}

func (r right) under(strict bool) crowd {
	if strict {
		return r.strict
	}
	return r.trusted
}

func optionRight(path, option string) right {
	return cmp.Or(optionRights[path+" "+option], optionRights[option], always(everyone))
}

// pinnedRight is who may make a request, going by its command and options.
func pinnedRight(route card.Route) right {
	all := commandRights[route.Path]
	for option := range route.Args {
		one := optionRight(route.Path, option)
		all = right{all.trusted & one.trusted, all.strict & one.strict}
	}
	return all
}

// A trial is one request, which each kind of user makes in turn.
type trial struct {
	channel engine.ChannelID
	route   card.Route
	on      *seenCard // the card, if it is a button
	label   string
}

// trialOf reads "/undo", or "#tavern /undo".
func trialOf(line string) trial {
	channel, typed, _ := strings.Cut(line, "/")
	return trial{channel: engine.ChannelID(cmp.Or(strings.Trim(channel, "# "), "general")), route: routeOf(typed)}
}

// plainTrial is a command's example, without the options that narrow its right.
func plainTrial(command *engine.Command) trial {
	plain := trialOf(cmp.Or(workingLines[command.Path], command.Usage()))
	maps.DeleteFunc(plain.route.Args, func(option, _ string) bool {
		return commandRights[command.Path] != always(dm) && optionRight(command.Path, option) != always(everyone)
	})
	return plain
}

func plainValue(spec *engine.Spec) string {
	if spec.Choices != nil {
		return cmp.Or(workingValues[spec.Name], spec.Choices[0].Value)
	}
	return cmp.Or(workingValues[spec.Name], map[engine.Kind]string{
		engine.TextKind: "3", engine.IntKind: fmt.Sprint(min(max(3, spec.Min), spec.Max)), engine.BoolKind: "true",
		engine.UserKind: engine.UserArg(person("Bob")),
	}[spec.Kind])
}

// admitted runs a trial with the real handlers, each user meeting the scene as it was staged.
func (s scene) admitted(t *testing.T, try trial) (who crowd, refusals string) {
	var tb *table
	var before string
	for _, user := range cast {
		if tb == nil {
			tb = s.resume(t)
			tb.place.Channel, tb.upload = try.channel, []byte(tb.released("export-1.json"))
			before = tb.dumpButQuestions()
		}
		req := tb.request(user.name, try.route)
		if try.on != nil {
			req = tb.pressing(user.name, try.on.Reply, card.Button{Route: try.route})
		}
		reply := tb.handle(req)
		if reply.Recorded && tb.bot.Unseen(t.Context(), req.ID) != nil || reply.Title == internalErrorTitle {
			t.Fatalf("%s met a fault: %s", user.role, &tb.log)
		}
		changed := tb.dumpButQuestions() != before
		if changed || !isRefusal(reply) {
			who |= user.kind
		} else {
			refusals += fmt.Sprintf("\n%s: %s %s", user.role, reply.Title, reply.Lines)
		}
		if changed {
			tb = nil
		}
	}
	return who, refusals
}

func (s scene) wantAdmitted(t *testing.T, name string, try trial, want crowd) {
	t.Run(name, func(t *testing.T) {
		if got, refusals := s.admitted(t, try); got != want {
			t.Errorf("%s let through %s; access_test.go says %s%s", try.route, got, want, refusals)
		}
	})
}

func forEachHouseRule(t *testing.T, test func(t *testing.T, s scene, strict bool)) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	t.Parallel()
	for _, strict := range []bool{false, true} {
		t.Run(fmt.Sprint("strict ", strict), func(t *testing.T) {
			t.Parallel()
			// The rule comes last, since the players set the scene with figures of their own.
			// Changing it closes an open question, so that is asked again.
			rule := fmt.Sprint("Dana> /campaign rules strict:", strict)
			test(t, stage(t, append(slices.Clone(everything), rule, "Ann> /character set name:Ilsa")...), strict)
		})
	}
}

func TestWhoMayTypeEachCommandAndOption(t *testing.T) {
	forEachHouseRule(t, func(t *testing.T, s scene, strict bool) {
		for _, command := range typedCommands() {
			plain := plainTrial(command)
			s.wantAdmitted(t, command.Path, plain, commandRights[command.Path].under(strict))
			for _, option := range command.Options {
				spec, with := option.Spec(), plain
				with.route = plain.route.With(spec.Name, plainValue(spec))
				if want := pinnedRight(with.route); want != commandRights[command.Path] {
					s.wantAdmitted(t, command.Path+" "+spec.Name, with, want.under(strict))
				}
			}
		}
		for line, want := range lineRights {
			s.wantAdmitted(t, line, trialOf(line), want.under(strict))
		}
	})
}

// latestButtons has one trial for each command and set of options that a button of the scene carries.
func (s scene) latestButtons() map[string]trial {
	trials := map[string]trial{}
	for _, on := range s.cards {
		for _, b := range controls(on.Card) {
			name := strings.Join(append([]string{b.Route.Path}, slices.Sorted(maps.Keys(b.Route.Args))...), " ")
			trials[name] = trial{on.place.Channel, b.Route, &on, b.Label}
		}
	}
	return trials
}

func TestWhoMayPressEachButton(t *testing.T) {
	forEachHouseRule(t, func(t *testing.T, s scene, strict bool) {
		pressed, untried := map[string]bool{}, s.latestButtons()
		for name, try := range untried {
			t.Run(name, func(t *testing.T) {
				delete(untried, name)
				got, refusals := s.admitted(t, try)
				if outdated := got == 0 && try.route.Stamp != 0; outdated {
					return
				}
				pressed[try.route.Path] = true
				if try.route.Path == "undo" && try.route.Target == 0 { // Undo on a screen only asks which change is meant.
					if strings.Count(refusals, "Undo this change?") != 1 || !strings.Contains(refusals, "the DM: Undo this") {
						t.Errorf("only the DM should be asked: %s", refusals)
					}
					return
				}
				if want := pinnedRight(try.route).under(strict); got != want {
					t.Errorf("%s let through %s; access_test.go says %s%s", try.route, got, want, refusals)
				}
				// The labels were drawn before the house rule was set.
				if !strict && !try.on.Private && strings.Contains(try.label, card.DMMark) != (got == dm) {
					t.Errorf("[%s] is for %s", try.label, got)
				}
			})
		}
		if len(untried) > 0 {
			return // narrowed by -run
		}
		for _, command := range s.resume(t).bot.Commands() {
			// A command with a Stake is an asked roll. It runs from the stored request, and has no button of its own.
			if command.ButtonOnly && command.Stake == nil && !pressed[command.Path] {
				t.Errorf("no card has the button %q: draw one in scene_test.go", command.Path)
			}
		}
	})
}

// What an Access says of itself is what the reference, /help and the buttons' labels print.
func TestTheDeclarationsSayWhatIsPinned(t *testing.T) {
	agrees := func(access engine.Access, pinned right) bool {
		return (access.Who() != "anyone" || pinned.trusted == everyone) &&
			(!access.NeedsDM(false) || pinned.trusted == dm) && (!access.NeedsDM(true) || pinned.strict == dm)
	}
	for _, command := range newTable(t).bot.Commands() {
		pinned, ok := commandRights[command.Path]
		if !ok || !agrees(command.Access, pinned) {
			t.Errorf("%q is declared for %s; commandRights in access_test.go says %s",
				command.Path, who(command.Access), pinned.trusted)
		}
		for _, option := range command.Options {
			spec := option.Spec()
			own := optionRight(command.Path, spec.Name)
			unpinned := own == always(everyone) && spec.Access.Who() != "anyone"
			if pinned != always(dm) && (unpinned || !agrees(spec.Access, own)) {
				t.Errorf("%q of %q is declared for %s; optionRights in access_test.go says %s",
					spec.Name, command.Path, who(spec.Access), own.trusted)
			}
		}
	}
}

func TestAnUnclaimedAnimalIsAnyonesToRideButNotToChange(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /mount add name:Pony kind:pony", "Bob> /character set name:Bran")
	for _, more := range []string{"name:Mine", "status:sold"} {
		tb.wantRefused(tb.say("Bob", "/mount edit rider:Bran "+more), "Not your mount")
	}
	tb.play("Bob> /mount edit rider:Bran")
}
