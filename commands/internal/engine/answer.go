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
const maxChoices, maxMenuIDLength = 25, 100

// An unfinishedRequest is a request that lacks an option. It is stored as JSON while the user is asked for it.
type unfinishedRequest struct {
	Route string `json:"route"`
	// If the answer replaces one name in a list of names, Before and After are the text around that name.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// First is set if the answer to an earlier question led to this one. Only the first question of
	// such a chain is marked as used, so the whole chain runs its request once.
	First store.PendingID `json:"first,omitempty"`
	// Typed describes the form for typing an answer, if the question has one.
	Typed typedAnswer `json:"typed,omitzero"`
}

var pendingQuestion = Pending[unfinishedRequest]{Kind: store.PendingQuestion}

func decodeUnfinished(pending store.PendingAction) (request unfinishedRequest) {
	_ = json.Unmarshal([]byte(pending.Payload), &request) // a bad payload gives a route to no command
	return request
}

// finishedBy returns the route of the unfinished command, to run it again. control is the route of what the user
// pressed. If that was an answer in the question's menu, the answer becomes the value of the missing option.
func (u unfinishedRequest) finishedBy(control card.Route) card.Route {
	route := card.ParseRoute(u.Route)
	if control.Path == answerMenu {
		for option, answer := range control.Args {
			route = route.With(option, u.Before+answer+u.After)
		}
	}
	return route
}

// A needsAnswerError rolls back a request that lacks an option, so that dispatch can store it and ask the user.
type needsAnswerError struct {
	request unfinishedRequest
	// prompt is the card that asks the questions, before its menus are added.
	prompt    card.Card
	questions []Question
}

func (*needsAnswerError) Error() string { return "a request waits for the answer to a question" }

// addQuestionMenus turns a refusal's questions into menus. Usually it returns a needsAnswerError, so that dispatch
// stores the request. Nothing is stored for a direct message, or for a read-only request that fits in a menu's ID. In
// those cases it returns a refusal whose menus contain the request.
func (c *Context) addQuestionMenus(refusal *Refusal) error {
	waiting := &needsAnswerError{prompt: refusal.Card, questions: c.answerableQuestions(refusal.questions)}
	if len(waiting.questions) == 0 {
		return RefuseWith(refusal.Card)
	}
	route := c.Route
	route.Args, route.Page, route.Menu, route.InPlace = maps.Clone(route.Args), 0, "", false
	first := waiting.questions[0]
	waiting.request.Before, waiting.request.After = first.textAroundAnswer(route.Args[first.option.Name])
	for _, option := range first.removedOptions {
		delete(route.Args, option)
	}
	waiting.request.Route = route.String()
	for _, q := range waiting.questions {
		if q.hint != "" {
			waiting.request.Typed = typedAnswer{q.option.Name, q.Prompt, q.hint}
		}
	}
	if c.answeredQuestion != nil {
		waiting.request.First = c.answeredQuestion.ID
	}
	if shown, allFit := waiting.cardWithInlineMenus(route); c.Place.Server == "" || c.command.ReadOnly && allFit {
		return RefuseWith(shown)
	}
	return waiting
}

// cardWithInlineMenus returns the card with menus that have the request in their IDs. allFit is false if a menu or some
// choices had to be left out, or if the answer must go into a list of names.
func (w *needsAnswerError) cardWithInlineMenus(route card.Route) (shown card.Card, allFit bool) {
	shown, allFit = w.prompt, w.request.Before+w.request.After == ""
	for _, q := range w.questions {
		menu := q.menu(route, 0)
		fits := len(menu.Route.String()) <= maxMenuIDLength
		if fits {
			shown.Menus = append(slices.Clip(shown.Menus), menu)
		}
		allFit = allFit && fits && q.pages() == 1
	}
	return shown, allFit
}

func (q Question) pages() int64 { return int64(len(q.Choices)+maxChoices-1) / maxChoices }

// menu returns one page of the question's choices. A page number past the end gives the last page.
func (q Question) menu(route card.Route, page int64) card.Menu {
	route.Args, route.Menu = maps.Clone(route.Args), q.option.Name
	delete(route.Args, q.option.Name)
	rest := q.Choices[min(page, q.pages()-1)*maxChoices:]
	return card.Menu{Label: q.Prompt, Route: route, Choices: rest[:min(len(rest), maxChoices)]}
}

// page returns the card for a request that has been stored, with one page of choices in each menu.
func (w *needsAnswerError) page(stored store.PendingID, page int64) card.Card {
	shown, last := w.prompt, int64(0)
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
	pageRoute := card.To(choicesButton, stored)
	if page > 0 {
		shown = shown.With(card.Button{Label: "Earlier choices", Route: pageRoute.Turn(page - 1)})
	}
	if page < last {
		shown = shown.With(card.Button{Label: "More choices", Route: pageRoute.Turn(page + 1)})
	}
	if last > 0 {
		shown.Footer = fmt.Sprintf("Page %d of %d", page+1, last+1)
	}
	return shown
}

// save stores the request, and returns the card with its questions.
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

// firstOpenQuestion returns the question that began a chain of questions. It returns a refusal if the user can no
// longer answer.
func (c *Context) firstOpenQuestion(pending store.PendingAction) (store.PendingAction, error) {
	first, found := c.Tx.PendingAction(c.Campaign.ID, cmp.Or(decodeUnfinished(pending).First, pending.ID))
	switch {
	case pending.User != c.User.ID || !found:
		return first, errQuestionClosed
	case first.Used:
		return first, errButtonUsed
	}
	return first, nil
}

// runAnswered runs the completed request. Only the user who was asked may answer, and their permissions are checked
// again.
func (c *Context) runAnswered(pending store.PendingAction, handler Handler) (Reply, error) {
	first, err := c.firstOpenQuestion(pending)
	if err != nil {
		return Reply{}, err
	}
	c.answeredQuestion = &first
	return c.runStages(handler)
}

// showChoicesPage shows another page of a question's choices. The choices are not stored, since they may name other
// users' characters. To get them, it runs the unfinished request again and rolls that request back.
func (c *Context) showChoicesPage(pending store.PendingAction, handler Handler) (Reply, error) {
	err := c.Tx.Try(func() error {
		_, err := c.runAnswered(pending, handler)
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

// markQuestionUsed closes the question that the request answered, if the request rolled or changed something. If
// closing the question is the only change, the journal entry cannot be undone.
func (c *Context) markQuestionUsed() {
	if c.answeredQuestion != nil && (c.Entry.Rolled || c.Dice.Rolled() || c.Tx.Changed()) {
		c.Entry.Undoable = c.Entry.Undoable && c.Tx.Changed()
		c.Tx.MarkPendingUsed(c.answeredQuestion)
	}
}
