package engine

import (
	"context"
	"strings"

	"spoor/commands/internal/card"
	"spoor/store"
)

// OrTyped returns a copy of the question that also offers a form, for an answer that is not among the choices. The hint
// is an example of an answer. Only one question of a refusal may have a form.
func (q Question) OrTyped(hint string) Question {
	q.hint = hint
	return q
}

// A typedAnswer is the one field of a question's form.
type typedAnswer struct {
	Option string `json:"option"`
	Label  string `json:"label"`
	Hint   string `json:"hint"`
}

// openAnswerForm opens the form of a stored question. Submitting the form sends the same route as a pick from the menu.
func (c *Context) openAnswerForm(pending store.PendingAction, _ Handler) (Reply, error) {
	if _, err := c.firstOpenQuestion(pending); err != nil {
		return Reply{}, err
	}
	typed := decodeUnfinished(pending).Typed
	spec, declared := c.command.Option(typed.Option)
	if !declared {
		return Reply{}, errQuestionClosed
	}
	required := Option[string]{spec: spec}.Required()
	field := Field{Option: required, Label: strings.TrimSuffix(typed.Label, "?"), Hint: typed.Hint}
	form := &card.Form{
		Title: typed.Label, Route: card.To(answerMenu, pending.ID),
		Inputs: []card.Input{field.input(c.control.Args[typed.Option])},
	}
	return Reply{Card: card.Card{Title: form.Title, Form: form, Private: true}}, nil
}

// submitAnswer handles a question's submitted form like a pick from its menu. If the answer is refused and the question
// is still open, the reply gets a "Try again" button. The button keeps the typed answer if it fits in the ID.
func (b *Bot) submitAnswer(ctx context.Context, req Request) Reply {
	req.Route.Args, req.Answers = req.Answers, nil
	reply := b.Handle(ctx, req)
	if !reply.Refused || len(reply.Menus) > 0 {
		return reply
	}
	req.Route = card.Route{Path: answerFormButton, Target: req.Route.Target, Args: req.Route.Args}
	if len(req.Route.String()) > maxMenuIDLength {
		req.Route.Args = nil
	}
	if b.Handle(ctx, req).Form != nil {
		reply.Card = reply.With(card.Button{Label: "Try again", Style: card.Primary, Route: req.Route})
	}
	return reply
}
