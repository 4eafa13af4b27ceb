package discord

import (
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/internal/rest"
	"spoor/commands/internal/engine"
)

// Deadlines, counted from when Discord made an interaction.
const (
	startBy  = 2 * time.Second         // what begins later will probably get no more than "Too busy"
	commitBy = 2300 * time.Millisecond // leaves time for the reply to travel
	answerBy = 3 * time.Second         // Discord takes no first response after this
	finishBy = 10 * time.Minute        // a deferred reply's token lasts 15
)

var (
	// A quick job holds its place until its reply is sent, and the API has a connection for each place.
	// So a backlog forms before commands run, where dropping one leaves nothing to undo.
	quickLimits = limits{total: 128, perServer: 32, perUser: 4}
	// Slow jobs are those with a deferred reply, such as an export.
	slowLimits = limits{total: 64, perServer: 8, perUser: 2}
)

// latecomers is a made-up server, under which the interactions that miss startBy are queued again.
// They then share one server's limit, so that a backlog cannot make fresh ones late too.
const latecomers engine.ServerID = "late"

// A responder takes in the interactions of every shard, and queues and answers each.
type responder struct {
	bot         *engine.Bot
	api         *rest.Client
	log         *slog.Logger
	quick, slow *queue
	commandIDs  commandIDs

	mu         sync.Mutex
	ages       ageMeter
	unanswered map[string]bool // by token
	closed     bool
}

func newResponder(bot *engine.Bot, api *rest.Client, log *slog.Logger) *responder {
	return &responder{
		bot: bot, api: api, log: log, unanswered: map[string]bool{},
		quick: newQueue(quickLimits), slow: newQueue(slowLimits),
	}
}

// receive runs on the gateway's own goroutine, so it only puts the interaction in the queue.
func (r *responder) receive(i *interaction, decodeErr error) {
	if decodeErr != nil || i.Token == "" {
		r.log.Warn("dropped an interaction that could not be read", "interaction", i.ID)
		return
	}
	req, focused := i.request()
	req.Fetch = r.api.Download
	handle := &discordgo.Interaction{ID: string(i.ID), AppID: i.AppID, Token: i.Token}
	x := &exchange{responder: r, Request: req, handle: handle}
	if len(i.Data.Values) > 0 {
		x.menuRows = i.Message.Components
	}
	switch i.Type {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionMessageComponent, discordgo.InteractionModalSubmit:
		r.admit(x, x.answer)
	case discordgo.InteractionApplicationCommandAutocomplete:
		r.admit(x, func() { x.suggest(focused) })
	default:
	}
}

func (r *responder) admit(x *exchange, work func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	// Discord may send an interaction twice, and takes only one answer. The copy must not race the original.
	if r.closed || r.unanswered[x.handle.Token] {
		return
	}
	r.unanswered[x.handle.Token] = true
	now := time.Now()
	x.made = now.Add(-r.ages.of(x.ID, now))

	r.quick.add(x.Place.Server, x.User.ID, func() {
		age := time.Since(x.made)
		if age > startBy && age < answerBy {
			r.quick.add(latecomers, x.User.ID, func() { r.serve(x, work) })
			return
		}
		r.serve(x, work)
	})
}

func (r *responder) serve(x *exchange, work func()) {
	defer r.forget(x)
	defer x.logPanic()
	if time.Since(x.made) >= answerBy {
		r.log.Warn("turned away: past its deadline", "interaction", x.ID)
		return
	}
	work()
}

func (r *responder) forget(x *exchange) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.unanswered, x.handle.Token)
}

// close takes no more interactions, and waits for those under way.
func (r *responder) close() {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	r.quick.drain()
	r.slow.drain()
}
