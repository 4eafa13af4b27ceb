package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/internal/rest"
	"spoor/commands/discord/internal/retry"
	"spoor/commands/internal/engine"
)

// A delivery is what is known of whether a reply reached the channel.
type delivery int

const (
	seen delivery = iota
	unseen
	unconfirmed
)

const (
	mostTries = 3
	// grace is how long past its deadline a call may take. Its answer still tells whether the reply was posted.
	grace = 5 * time.Second
)

var betweenTries = retry.Backoff{First: 50 * time.Millisecond, Longest: time.Second}

// sendFirst sends an interaction's first response. Discord takes only one, so a second
// try cannot post twice, and tells whether the first got through.
func (x *exchange) sendFirst(request call) delivery {
	return x.send(x.api.Do, request, x.made.Add(answerBy))
}

// sendAfter makes a later call. A second try could post a message twice, which is better than losing it.
func (x *exchange) sendAfter(request call) delivery {
	return x.send(x.api.Do, request, time.Now().Add(10*time.Second))
}

// send tries again while that can help. It begins no try after the deadline.
func (x *exchange) send(do func(context.Context, rest.Call) error, request call, deadline time.Time) delivery {
	x.refusal = rest.Refusal{}
	if time.Now().After(deadline) {
		x.log.Warn("a reply was ready too late to send", "interaction", x.ID)
		return unseen
	}
	ctx, cancel := context.WithDeadline(context.Background(), deadline.Add(grace))
	defer cancel()
	outcome := unseen
	for try := 1; ; try++ {
		err := do(ctx, func(s *discordgo.Session, within discordgo.RequestOption) error {
			return request(s, x.handle, within)
		})
		x.refusal = rest.RefusalOf(err)
		if err == nil {
			return seen
		}
		if x.refusal.Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
			return x.answeredAlready(outcome)
		}
		x.log.Warn("a reply was not delivered", "interaction", x.ID, "try", try, "error", err)
		if rest.MayHaveWorked(err) {
			outcome = unconfirmed
		}
		wait := betweenTries.Wait(try-1, err)
		if x.refusal.Final() || try == mostTries || time.Now().Add(wait).After(deadline) {
			return outcome
		}
		time.Sleep(wait)
	}
}

// rejected reports whether Discord refused the latest call for what was in it.
func (x *exchange) rejected() bool {
	code, status := x.refusal.Code, x.refusal.Status
	return code != discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged &&
		(status == http.StatusBadRequest || status == http.StatusRequestEntityTooLarge)
}

// answeredAlready works out whose answer Discord has, from the outcome of our earlier tries.
func (x *exchange) answeredAlready(earlier delivery) delivery {
	if earlier == unconfirmed {
		return seen
	}
	x.log.Warn("an interaction was answered before Spoor answered it (code 40060): "+
		"if this goes on, a second copy is running with the same token, so stop one", "interaction", x.ID)
	return unconfirmed // the players saw an answer, though not this one
}

// settle rolls an action back if Discord rejected its reply, and marks it undelivered if the reply may have been lost.
func (x *exchange) settle(reply engine.Reply, outcome delivery) {
	if outcome == seen || !reply.Recorded {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	settle := x.bot.Unconfirmed
	if outcome == unseen {
		settle = x.bot.Unseen
	}
	if err := settle(ctx, x.ID); err != nil {
		x.log.Error("could not note an undelivered reply", "interaction", x.ID, "error", err)
	}
}
