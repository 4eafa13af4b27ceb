package engine

import (
	"context"
	"strings"

	"spoor/commands/internal/card"
	"spoor/store"
)

// submitForm runs a form's command, with the answers as its options. If the command is refused, the reply gets a button
// that opens the form again.
func (b *Bot) submitForm(ctx context.Context, req Request) Reply {
	command := b.commands[req.Route.Path]
	if command == nil || command.Form == nil {
		return b.replyFrom(req, func() (Reply, error) { return Reply{}, b.unknownCommand(req) })
	}
	for _, field := range command.Form.Fields {
		name := field.Option.Spec().Name
		if answer, has := req.Answers[name]; has {
			req.Route = req.Route.With(name, answer)
		}
	}
	req.Answers, req.Route.Form, req.Route.Nonce = nil, false, 0

	reply := b.replyFrom(req, func() (_ Reply, err error) {
		completed := req
		if completed.Route.Args, err = b.optionsFrom(ctx, req, command); err != nil {
			return Reply{}, err
		}
		return b.Handle(ctx, completed), nil
	})
	if reply.Refused && req.Place.Server != "" {
		b.offerRetry(ctx, req, command, &reply)
	}
	return reply
}

// optionsFrom turns the answers in a request's route into the command's options.
func (b *Bot) optionsFrom(ctx context.Context, req Request, command *Command) (options Values, err error) {
	options, err = command.Form.validAnswers(req.Route.Args)
	if err != nil || command.Form.Complete == nil {
		return options, err
	}
	req.Route.Args = options
	err = b.db.Read(ctx, func(tx *store.Tx) (err error) {
		c := b.newContext(tx, req, false)
		c.command = command
		options, err = command.Form.Complete(c)
		if c.leaked() {
			return errLeak
		}
		return err
	})
	return options, err
}

// validAnswers returns the answers that are not blank. If one is invalid, it returns a refusal that names the field by
// its label.
func (f *Form) validAnswers(answers Values) (Values, error) {
	given := Values{}
	for name, answer := range answers {
		if answer = strings.TrimSpace(answer); answer != "" {
			given[name] = answer
		}
	}
	for _, field := range f.Fields {
		spec := field.Option.Spec()
		answer := given[spec.Name]
		switch {
		case answer == "" && spec.Required:
			return nil, Refuse("Something is missing", card.F("**%s** needs an answer.", field.Label))
		case answer == "":
		case spec.Kind == BoolKind && answer == "false" && !field.KeepFalse:
			delete(given, spec.Name)
		default:
			if err := spec.check(answer); err != nil {
				return nil, Refuse("Check the form",
					card.F("%s won't do for **%s**: %s.", Echo(answer), field.Label, err))
			}
		}
	}
	return given, nil
}

// offerRetry adds a "Try again" button to a refusal, unless the form would no longer open. The answers may be
// secret, and too long for a button's ID, so they are stored as a draft.
func (b *Bot) offerRetry(ctx context.Context, req Request, command *Command, refusal *Reply) {
	// Clear the stamp, so that the next try is not refused for coming from an outdated card.
	req.Route.Form, req.Route.Stamp, req.Route.InPlace = true, 0, false
	draft := store.PendingAction{User: req.User.ID, Kind: store.PendingDraft, Payload: req.Route.String()}
	command, req.Route = command.formOpener(req.Route)
	failure := b.replyFrom(req, func() (Reply, error) {
		return Reply{}, b.db.Write(ctx, func(tx *store.Tx) error {
			c := b.newContext(tx, req, true)
			c.command, draft.Campaign = command, c.Campaign.ID
			if c.Campaign.Closed || tx.Applied(req.ID) {
				return errDraftGone
			}
			if _, err := c.runStages(command.Run); err != nil {
				return errDraftGone
			}
			tx.SavePending(&draft)
			return nil
		})
	})
	// If the draft could not be stored, the user gets the original refusal without the button.
	if failure.Title == "" {
		refusal.Buttons = append([]card.Button{card.PrimaryFor("Try again", retryButton, draft.ID)}, refusal.Buttons...)
	}
}

var errDraftGone = Refuse("Those answers are gone", "Open the form again from its own button, or from `/help`.")

// reopenDraft opens a form again for the user who filled it in. Nobody else may read their answers.
func (c *Context) reopenDraft(draft store.PendingAction, handler Handler) (Reply, error) {
	if draft.User != c.User.ID {
		return Reply{}, errDraftGone
	}
	return c.runStages(handler)
}
