package engine

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"

	"spoor/commands/internal/card"
	"spoor/store"
)

// replyFrom calls work, and turns any error or panic into a reply.
func (b *Bot) replyFrom(req Request, work func() (Reply, error)) (reply Reply) {
	defer func() {
		if thrown := recover(); thrown != nil {
			reply = b.apologize(req, PanicError(thrown))
		}
	}()
	reply, err := work()
	if errors.Is(err, store.ErrLate) {
		b.log.Warn("turned away: too late to answer", "interaction", req.ID)
		err = Refuse("Too busy just now", "Nothing was rolled or changed. Try that again.")
	}
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return Reply{Card: refusal.Card, Refused: true}
	} else if err != nil {
		return b.apologize(req, err)
	}
	return reply
}

// PanicError describes a recovered value for the log. Only the runtime's own
// messages are kept, since any other value could hold a secret.
func PanicError(thrown any) error {
	if runtimeErr, ok := thrown.(runtime.Error); ok {
		return fmt.Errorf("panic: %w\n%s", runtimeErr, debug.Stack())
	}
	return fmt.Errorf("panic with a %T\n%s", thrown, debug.Stack())
}

// apologize logs an internal error and returns the apology for it. The log has the command's
// name but not its options, which may be secret.
func (b *Bot) apologize(req Request, err error) Reply {
	var path string
	if command, ok := b.commands[req.Route.Path]; ok {
		path = command.Path
	}
	b.log.Error("internal error", "interaction", req.ID, "command", path, "error", err)
	cause, known := store.Cause(err)
	apology := card.New(card.Bad, "", "Sorry, something went wrong", "Nothing was rolled or changed. Try that again.",
		card.If(known, card.F("For whoever hosts Spoor, about its database: %s.", cause)))
	apology.Private, apology.Footer = true, "Reference "+string(req.ID)
	return Reply{Card: apology}
}
