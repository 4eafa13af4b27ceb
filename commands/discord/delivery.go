package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/engine"
)

// A delivery is what is known of whether a reply was shown.
type delivery int

const (
	seen delivery = iota
	unseen
	unconfirmed
)

const (
	mostTries = 3
	// patience is how long past its deadline a call may take. Its answer still tells what happened.
	patience = 5 * time.Second
)

func (x *exchange) respond(response func() *discordgo.InteractionResponse) delivery {
	return x.send(x.made.Add(answerBy), func(s *discordgo.Session, within discordgo.RequestOption) error {
		return s.InteractionRespond(x.handle, response(), within)
	})
}

// send tries again while that can help. Discord takes one answer to an interaction,
// so a second try cannot post twice, and tells whether the first got through.
func (x *exchange) send(deadline time.Time, call func(*discordgo.Session, discordgo.RequestOption) error) delivery {
	ctx, cancel := context.WithDeadline(context.Background(), deadline.Add(patience))
	defer cancel()
	outcome := unseen
	for try := 1; ; try++ {
		err := call(x.rest.once(), discordgo.WithContext(ctx))
		if err == nil {
			return seen
		}
		failed := failureOf(err)
		if failed.code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
			return seen
		}
		x.log.Warn("a reply was not delivered", "interaction", x.ID, "try", try, "error", failed)
		limited := failed.status == http.StatusTooManyRequests
		if failed.status/100 == 4 && !limited {
			return outcome
		}
		if !limited {
			outcome = unconfirmed // it may have been posted before the link broke
		}
		wait := max(failed.retryAfter, time.Duration(try)*50*time.Millisecond)
		if try == mostTries || time.Now().Add(wait).After(deadline) {
			return outcome
		}
		time.Sleep(wait)
	}
}

// settle keeps the journal true to what the table saw.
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
