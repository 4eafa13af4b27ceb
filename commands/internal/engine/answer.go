package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"spoor/commands/internal/card"
	"spoor/store"
)

// These are Discord's limits on the choices in a menu, and on the characters in its ID.
const maxChoices, maxMenuID = 25, 100

// An unfinished request is stored as JSON until its question is answered.
type unfinished struct {
	Route string `json:"route"`
	// Before and After are the rest of a list of names, in which the answer replaces one.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// First is set if the answer to an earlier question led to this one. Only the first question of
	// such a chain is marked as used, so the whole chain runs its request once.
	First store.PendingID `json:"first,omitempty"`
	// Typed is set if the question has a form.
	Typed typedAnswer `json:"typed,omitzero"`
}

var pendingQuestion = Pending[unfinished]{Kind: store.PendingQuestion}

func unfinishedIn(pending store.PendingAction) (request unfinished) {
	_ = json.Unmarshal([]byte(pending.Payload), &request) // a bad payload gives a route to no command
	return request
}

// finishedBy returns the stored route, with the answer if the control that was pressed gives one.
func (u unfinished) finishedBy(control card.Route) card.Route {
	route := card.ParseRoute(u.Route)
	if control.Path == answerMenu {
		for option, answer := range control.Args {
			route = route.With(option, u.Before+answer+u.After)
		}
	}
	return route
}

// A needsAnswerError rolls back a request that lacks something, so that dispatch can store it and ask.
type needsAnswerError struct {
	request   unfinished
	asking    card.Card // without its menus
	questions []Question
}

func (*needsAnswerError) Error() string { return "a request waits for the answer to a question" }

// pose gives a refusal's questions their menus. It returns a needsAnswerError if the request must be stored for that.
// The menus carry the request themselves if it changes nothing and fits, and in a direct message, which stores nothing.
func (c *Context) pose(refusal *Refusal) error {
	waiting := &needsAnswerError{asking: refusal.Card, questions: c.answerable(refusal.questions)}
	if len(waiting.questions) == 0 {
		return RefuseWith(refusal.Card)
	}
	route := c.Route
	route.Args, route.Page, route.Menu, route.InPlace = maps.Clone(route.Args), 0, "", false
	first := waiting.questions[0]
	waiting.request.Before, waiting.request.After = first.around(route.Args[first.option.Name])
	for _, option := range first.drops {
		delete(route.Args, option)
	}
	waiting.request.Route = route.String()
	for _, q := range waiting.questions {
		if q.hint != "" {
			waiting.request.Typed = typedAnswer{q.option.Name, q.Prompt, q.hint}
		}
	}
	if c.answering != nil {
		waiting.request.First = c.answering.ID
	}
	if shown, whole := waiting.carrying(route); c.Place.Server == "" || c.command.ReadOnly && whole {
		return RefuseWith(shown)
	}
	return waiting
}

// carrying returns the card with menus whose IDs are the request itself, and reports whether everything fitted.
func (w *needsAnswerError) carrying(route card.Route) (shown card.Card, whole bool) {
	shown, whole = w.asking, w.request.Before+w.request.After == ""
	for _, q := range w.questions {
		menu := q.menu(route, 0)
		fits := len(menu.Route.String()) <= maxMenuID
		if fits {
			shown.Menus = append(slices.Clip(shown.Menus), menu)
		}
		whole = whole && fits && q.pages() == 1
	}
	return shown, whole
}

func (q Question) pages() int64 { return int64(len(q.Choices)+maxChoices-1) / maxChoices }

// menu returns one page of the question's choices, or the last page if it has fewer.
func (q Question) menu(route card.Route, page int64) card.Menu {
	route.Args, route.Menu = maps.Clone(route.Args), q.option.Name
	delete(route.Args, q.option.Name)
	rest := q.Choices[min(page, q.pages()-1)*maxChoices:]
	return card.Menu{Label: q.Prompt, Route: route, Choices: rest[:min(len(rest), maxChoices)]}
}

// page returns the card for a request that has been stored, with one page of choices in each menu.
func (w *needsAnswerError) page(stored store.PendingID, page int64) card.Card {
	shown, last := w.asking, int64(0)
	for _, q := range w.questions {
		last = max(last, q.pages()-1)
	}
	page = min(max(page, 0), last)
	for _, q := range w.questions {
		shown.Menus = append(slices.Clip(shown.Menus), q.menu(card.To(answerMenu, stored), page))
	}
	if w.request.Typed.Option != "" {
		shown = shown.With(card.ButtonFor("Type an answer", answerFormButton, stored))
	}
	turning := card.To(choicesButton, stored)
	if page > 0 {
		shown = shown.With(card.Button{Label: "Earlier choices", Route: turning.Turn(page - 1)})
	}
	if page < last {
		shown = shown.With(card.Button{Label: "More choices", Route: turning.Turn(page + 1)})
	}
	if last > 0 {
		shown.Footer = fmt.Sprintf("Page %d of %d", page+1, last+1)
	}
	return shown
}

// save stores the request, and returns the card that asks.
func (w *needsAnswerError) save(c *Context) card.Card {
	pending := pendingQuestion.New(c, c.User.ID, w.request)
	c.Tx.SavePending(&pending)
	return w.page(pending.ID, 0)
}

// offerChoices stores a request that was rolled back, and replies with its questions. It uses a new transaction.
func (b *Bot) offerChoices(ctx context.Context, req Request, waiting *needsAnswerError) (reply Reply, err error) {
	err = b.db.Write(ctx, func(tx *store.Tx) error {
		c := b.newContext(tx, req, true)
		if c.Campaign.Closed {
			return ErrClosed
		}
		reply = Reply{Card: waiting.save(c), Refused: true}
		return nil
	})
	return reply, err
}

var errQuestionClosed = Refuse("That question is closed",
	"It has been answered, or things have changed since. Give the command again.")

// openQuestion returns the first question of a chain, or a refusal if the user can no longer answer it.
func (c *Context) openQuestion(pending store.PendingAction) (store.PendingAction, error) {
	first, found := c.Tx.PendingAction(c.Campaign.ID, cmp.Or(unfinishedIn(pending).First, pending.ID))
	switch {
	case pending.User != c.User.ID || !found:
		return first, errQuestionClosed
	case first.Used:
		return first, errButtonUsed
	}
	return first, nil
}

// serveAnswer runs the finished request for the user who was asked, with the rights that they have now.
func (c *Context) serveAnswer(pending store.PendingAction, handler Handler) (Reply, error) {
	first, err := c.openQuestion(pending)
	if err != nil {
		return Reply{}, err
	}
	c.answering = &first
	return c.serve(handler)
}

// serveChoices turns to another page of choices. The choices are not stored, since they may name other users'
// characters, so it runs the unfinished request again to get them. It always rolls that back.
func (c *Context) serveChoices(pending store.PendingAction, handler Handler) (Reply, error) {
	err := c.Tx.Try(func() error {
		_, err := c.serveAnswer(pending, handler)
		return cmp.Or(err, errQuestionClosed)
	})
	if waiting, ok := errors.AsType[*needsAnswerError](err); ok {
		return Reply{Card: waiting.page(pending.ID, c.control.Page), Replaces: true}, nil
	}
	if _, ok := errors.AsType[*needsPostError](err); ok {
		return Reply{}, errQuestionClosed
	}
	return Reply{}, err
}

// useAnswer closes the question that the request answered, if the request rolled or changed something.
// If that is the only change, the entry cannot be undone.
func (c *Context) useAnswer() {
	if c.answering != nil && (c.Entry.Rolled || c.Dice.Rolled() || c.Tx.Changed()) {
		c.Entry.Undoable = c.Entry.Undoable && c.Tx.Changed()
		c.Tx.MarkPendingUsed(c.answering)
	}
}
