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
	maxTries = 3
	// callGracePeriod is how long a call may run past its deadline. A late response still tells whether the reply was
	// posted.
	callGracePeriod = 5 * time.Second
)

var replyBackoff = retry.Backoff{First: 50 * time.Millisecond, Longest: time.Second}

// sendFirst sends an interaction's first response. Discord accepts only one, so a retry cannot post twice. The error
// from a retry also shows whether the earlier try got through.
func (x *exchange) sendFirst(request call) delivery {
	return x.send(x.api.Do, request, x.createdAt.Add(answerBy))
}

// sendAfter makes a call after the first response. A retry could post a message twice, which is better than losing it.
func (x *exchange) sendAfter(request call) delivery {
	return x.send(x.api.Do, request, time.Now().Add(10*time.Second))
}

// send makes a call, and retries it after temporary failures. It starts no try after the deadline.
func (x *exchange) send(do func(context.Context, rest.Call) error, request call, deadline time.Time) delivery {
	x.refusal = rest.Refusal{}
	if time.Now().After(deadline) {
		x.log.Warn("a reply was ready too late to send", "interaction", x.ID)
		return unseen
	}
	ctx, cancel := context.WithDeadline(context.Background(), deadline.Add(callGracePeriod))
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
		wait := replyBackoff.Wait(try-1, err)
		if x.refusal.Final() || try == maxTries || time.Now().Add(wait).After(deadline) {
			return outcome
		}
		time.Sleep(wait)
	}
}

// rejected reports whether Discord refused the latest call because its content was invalid or too large.
func (x *exchange) rejected() bool {
	code, status := x.refusal.Code, x.refusal.Status
	return code != discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged &&
		(status == http.StatusBadRequest || status == http.StatusRequestEntityTooLarge)
}

// answeredAlready returns the outcome when Discord says that the interaction has an answer already. If one of our
// earlier tries may have got through, that answer is ours. Otherwise another process sent it.
func (x *exchange) answeredAlready(earlier delivery) delivery {
	if earlier == unconfirmed {
		return seen
	}
	x.log.Warn("an interaction was answered before Spoor answered it (code 40060): "+
		"if this goes on, a second copy is running with the same token, so stop one", "interaction", x.ID)
	return unconfirmed // the players saw an answer, though not this one
}

// reportDelivery tells the bot about a reply that was not seen. The bot rolls the action back if Discord rejected the
// reply, and marks it undelivered if the reply may have been lost.
func (x *exchange) reportDelivery(reply engine.Reply, outcome delivery) {
	if outcome == seen || !reply.Recorded {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	report := x.bot.Unconfirmed
	if outcome == unseen {
		report = x.bot.Unseen
	}
	if err := report(ctx, x.ID); err != nil {
		x.log.Error("could not note an undelivered reply", "interaction", x.ID, "error", err)
	}
}
