package engine

import (
	"context"

	"spoor/commands/internal/card"
	"spoor/store"
)

// A storedKind describes one kind of button that runs a stored request.
type storedKind struct {
	pending store.PendingKind // the only kind of pending action that the button may run
	gone    error             // the refusal when the request no longer exists
	// run checks that the user may press the button, and runs the request. If the request may run only once, it also
	// marks the pending action as used.
	run func(c *Context, pending store.PendingAction, handler Handler) (Reply, error)
}

const (
	claimButton = "claim"
	askedButton = "asked"
	postButton  = "post"
	retryButton = "retry"

	answerMenu       = "answer"
	choicesButton    = "choices"
	answerFormButton = "type-answer"
)

// storedKinds are keyed by the path of their button.
var storedKinds = map[string]*storedKind{
	claimButton: {store.PendingClaim, errButtonUsed, (*Context).runClaimed},
	askedButton: {store.PendingAsk, errRequestGone, (*Context).runAsked},
	postButton:  {store.PendingPost, errButtonUsed, (*Context).runPosted},
	retryButton: {store.PendingDraft, errDraftGone, (*Context).reopenDraft},

	answerMenu:       {store.PendingQuestion, errQuestionClosed, (*Context).runAnswered},
	choicesButton:    {store.PendingQuestion, errQuestionClosed, (*Context).showChoicesPage},
	answerFormButton: {store.PendingQuestion, errQuestionClosed, (*Context).openAnswerForm},
}

type storedRequest struct {
	kind *storedKind
	id   store.PendingID
	// control is the route of the button or menu that was pressed.
	control card.Route
}

var errButtonUsed = Refuse("That button has done its work", "It works only once. `/history` has the result.")

// loadStored reads the stored request of a pressed button, in a read-only transaction.
func (b *Bot) loadStored(ctx context.Context, req Request, kind *storedKind) (storedRequest, card.Route, error) {
	stored := storedRequest{kind, store.PendingID(req.Route.Target), req.Route}
	var route card.Route
	err := b.db.Read(ctx, func(tx *store.Tx) error {
		campaign, _ := tx.CampaignAt(req.Place)
		pending, found := tx.PendingAction(campaign.ID, stored.id)
		if !found {
			return kind.gone
		}
		if pending.Kind != kind.pending {
			return errButtonUsed
		}
		if pending.Kind == store.PendingQuestion {
			route = decodeUnfinished(pending).finishedBy(req.Route)
		} else {
			route = pendingRoute(pending)
		}
		return nil
	})
	return stored, route, err
}

func (c *Context) runStored(stored storedRequest, handler Handler) (Reply, error) {
	pending, ok := c.Tx.PendingAction(c.Campaign.ID, stored.id)
	if !ok || pending.Used {
		return Reply{}, errButtonUsed
	}
	c.control = stored.control
	return stored.kind.run(c, pending, handler)
}
