package discord

import (
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/internal/rest"
	"spoor/commands/internal/engine"
)

// These deadlines are counted from the time when Discord created the interaction.
const (
	startBy  = 2 * time.Second         // a request that starts later will probably be refused as "Too busy"
	commitBy = 2300 * time.Millisecond // this leaves time for the reply to reach Discord
	answerBy = 3 * time.Second         // Discord accepts no first response after this
	finishBy = 10 * time.Minute        // a deferred reply's token expires after 15 minutes
)

var (
	// A quick job counts against these limits until its reply is sent, and the API client has a connection for each
	// running job. A backlog therefore forms before commands run, where dropping a request leaves nothing to undo.
	quickLimits = limits{total: 128, perServer: 32, perUser: 4}
	// Slow jobs are those with a deferred reply, such as an export.
	slowLimits = limits{total: 64, perServer: 8, perUser: 2}
)

// lateQueueID is a made-up server ID. An interaction that misses startBy is queued again under this ID. Late
// interactions then share one server's limit, so a backlog cannot make new interactions late too.
const lateQueueID engine.ServerID = "late"

// A responder receives the interactions from every shard, queues them and answers them.
type responder struct {
	bot         *engine.Bot
	api         *rest.Client
	log         *slog.Logger
	quick, slow *queue
	commandIDs  commandIDs

	mu         sync.Mutex
	ages       ageMeter
	unanswered map[string]bool // the tokens of the interactions that are queued or running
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
	// Discord may send an interaction twice, and accepts only one answer. Drop the copy while the original is running.
	if r.closed || r.unanswered[x.handle.Token] {
		return
	}
	r.unanswered[x.handle.Token] = true
	now := time.Now()
	x.createdAt = now.Add(-r.ages.measure(x.ID, now))

	r.quick.add(x.Place.Server, x.User.ID, func() {
		age := time.Since(x.createdAt)
		if age > startBy && age < answerBy {
			r.quick.add(lateQueueID, x.User.ID, func() { r.serve(x, work) })
			return
		}
		r.serve(x, work)
	})
}

func (r *responder) serve(x *exchange, work func()) {
	defer r.forget(x)
	defer x.logPanic()
	if time.Since(x.createdAt) >= answerBy {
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

// close stops accepting interactions, and waits for those in progress.
func (r *responder) close() {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	r.quick.drain()
	r.slow.drain()
}
