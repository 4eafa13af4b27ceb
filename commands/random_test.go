package commands

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// An evening is random play. Its requests are made from the declarations, so a new
// command or option falls under every property without a line of test code.
type evening struct {
	*table
	random *rand.Rand
	cards  []seenCard
	// allow may veto a request, or change its options.
	allow func(user string, route *card.Route) bool
	said  []string
}

var longer = flag.Int("longer", 1, "play so many times as many random evenings")

func forEachEvening(t *testing.T, evenings int, play func(*evening)) {
	for seed := range evenings * *longer {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			e := &evening{table: newTable(t), random: rand.New(rand.NewPCG(uint64(seed), 0))}
			e.allow = func(_ string, route *card.Route) bool { return !strings.HasSuffix(route.Path, " erase") }
			e.play("Dana> /campaign dm")
			defer func() {
				if t.Failed() {
					t.Log("after:\n" + strings.Join(e.said[max(len(e.said)-15, 0):], "\n"))
				}
			}()
			play(e)
			if e.log.Len() > 0 {
				t.Errorf("the bot logged: %s", &e.log)
			}
		})
	}
}

func oneOf[T any](e *evening, items ...T) T { return items[e.random.IntN(len(items))] }

// sampleTexts has something for every kind of text option to accept.
var sampleTexts = []string{"Rex", "Ilse", "D’Arcy *x*", "ogre", "mule", "mastodon", "war dog", "2", "3+3", "1 1", "14h", "+6h", "2d6+1", "bow, sword"}

func (e *evening) value(user string, command *engine.Command, spec *engine.Spec) string {
	switch suggested := e.suggest(user, command.Path, spec.Name, ""); {
	case spec.Choices != nil:
		return oneOf(e, spec.Choices...).Value
	case spec.Kind == engine.IntKind:
		return fmt.Sprint(min(max(e.random.IntN(13), spec.Min), spec.Max))
	case spec.Kind == engine.BoolKind:
		return oneOf(e, "true", "false", "false")
	case spec.Kind == engine.UserKind:
		return engine.UserArg(person("Cyd"))
	case spec.Name == engine.TableDice.Spec().Name:
		return oneOf(e, "1", "2 3", "4 4 4", "6 6 6")
	case suggested != nil && e.random.IntN(4) > 0:
		return oneOf(e, suggested...)
	}
	return oneOf(e, sampleTexts...)
}

func (e *evening) randomRequest(user string) engine.Request {
	if len(e.cards) > 0 && e.random.IntN(3) == 0 {
		on := oneOf(e, e.cards[max(len(e.cards)-8, 0):]...)
		if on.place == e.place && (!on.Private || on.by == user) {
			return e.pressing(user, on.Reply, oneOf(e, on.Buttons...))
		}
	}
	command := oneOf(e, typedCommands()...)
	route := routeOf(command.Path)
	if e.random.IntN(2) == 0 {
		route = routeOf(command.Usage())
	}
	for _, option := range command.Options {
		if spec := option.Spec(); spec.Required && route.Args[spec.Name] == "" || e.random.IntN(len(command.Options)+1) == 0 || spec.Suggests() && e.random.IntN(4) == 0 {
			route.Args[spec.Name] = e.value(user, command, spec)
		}
	}
	return e.request(user, route)
}

// step plays one random request that allow lets through.
func (e *evening) step() (user string, reply engine.Reply) {
	for {
		user = oneOf(e, "Dana", "Dana", "Ann", "Bob")
		req := e.randomRequest(user)
		if !e.allow(user, &req.Route) {
			continue
		}
		reply = e.handle(req)
		e.said = append(e.said, fmt.Sprintf("%s> %s %v: %s", user, req.Route.Path, req.Route.Args, reply.Title))
		e.remember(user, reply)
		return user, reply
	}
}

func (e *evening) remember(user string, reply engine.Reply) {
	if len(reply.Buttons) > 0 {
		e.cards = append(e.cards, seenCard{reply, user, e.place})
	}
}

// wander moves between the channel and a thread of it, now and then.
func (e *evening) wander() {
	if e.random.IntN(25) == 0 {
		e.place.Thread = oneOf[engine.ChannelID](e, "", "scouting")
	}
}
