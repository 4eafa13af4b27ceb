package engine

import (
	"context"
	"errors"

	"spoor/commands/internal/card"
	"spoor/store"
)

// A job is a request whose command is known, and whose options have been checked.
type job struct {
	Request
	command   *Command
	stored    storedRequest // set if a button loaded the request from a pending action
	admitted  bool          // a slow command has passed its checks, and its deferred work may run
	importing bool          // the job is an import, so it may use the campaign that it closed
}

// Handle answers a request. If ctx ends before the work is committed, the request is refused as too late. Handle never
// fails: an error or a panic is rolled back, and becomes a private reply.
func (b *Bot) Handle(ctx context.Context, req Request) Reply {
	req.User = tidyUser(req.User)
	if req.Answers != nil && req.Route.Path == answerMenu {
		return b.submitAnswer(ctx, req)
	}
	if req.Answers != nil {
		return b.submitForm(ctx, req)
	}
	return b.replyFrom(req, func() (Reply, error) {
		j, err := b.resolve(ctx, req)
		if err != nil {
			return Reply{}, err
		}
		if j.command.Slow {
			return b.startSlow(ctx, j)
		}
		return b.transact(ctx, j, j.command.Run)
	})
}

// resolve finds the request's command and checks its options. For a button that stands for a
// stored request, it loads that request first.
func (b *Bot) resolve(ctx context.Context, req Request) (j job, err error) {
	j.Request = req
	if kind, ok := storedKinds[req.Route.Path]; ok && req.Pressed {
		j.stored, j.Route, err = b.loadStored(ctx, req, kind)
		if err != nil {
			return j, err
		}
	}
	j.command = b.commands[j.Route.Path]
	switch {
	case j.command == nil || j.command.ButtonOnly && !req.Pressed || j.Route.Form && j.command.Form == nil:
		return j, b.unknownCommand(req)
	case req.Place.Server == "" && (!j.command.Anywhere || Ask.spec.givenIn(j.Route)):
		return j, ErrNeedsServer
	case j.Route.Form:
		j.command, j.Route = j.command.formOpener(j.Route)
		return j, nil
	}
	j.Route.Args, err = j.command.parse(j.Route.Args)
	return j, err
}

// ErrNeedsServer is the refusal for a command that needs a campaign and was sent in a direct message.
var ErrNeedsServer = Refuse("That needs a server", "Campaigns live in a server's channels, so type it there.",
	"Here you can use `/roll`, `/ranger`, `/creature show`, `/help`, `/forget-me` "+
		"and a one-off `/track ground:soft level:3`.")

var (
	errRepeated = Refuse("Already done", "Discord sent that twice, and it counted once. `/history` has the result.")
	errLeak     = errors.New("a handler opened a secret for someone who is no DM")
)

// transact runs a job's handler in a new transaction. If the request must wait for a DM, an answer or a Post, the reply
// has the button or menu for that.
func (b *Bot) transact(ctx context.Context, j job, handler Handler) (reply Reply, err error) {
	writing := j.Place.Server != "" && (!j.command.ReadOnly || j.stored.kind != nil)
	activity := b.activityOf(j.Place.Server)
	activity.inUse.RLock()
	defer activity.inUse.RUnlock()
	work := func(tx *store.Tx) (err error) {
		if writing && !j.admitted && tx.Applied(j.ID) {
			return errRepeated
		}
		c := b.newContext(tx, j.Request, writing)
		activity.latest.Store(j.ID)
		if c.Campaign.Closed && !j.importing {
			return ErrClosed
		}
		c.command = j.command
		if writing && j.Host {
			c.becomeDM()
		}
		if j.stored.kind != nil {
			reply, err = c.runStored(j.stored, handler)
		} else {
			reply, err = c.runStages(handler)
		}
		reply = c.addNewDMNotice(reply)
		return err
	}
	err = retryWhileClosed(func() error {
		if writing {
			return b.db.Write(ctx, work)
		}
		return b.db.Read(ctx, work)
	})
	if errors.Is(err, errNoDM) {
		return b.offerDMRole(ctx, j.Request)
	}
	if waiting, ok := errors.AsType[*needsAnswerError](err); ok {
		return b.offerChoices(ctx, j.Request, waiting)
	}
	if waiting, ok := errors.AsType[*needsPostError](err); ok {
		return b.offerPost(ctx, j.Request, waiting)
	}
	return reply, err
}

// runStages takes a request through its four stages: authorize, run, record and present.
func (c *Context) runStages(handler Handler) (Reply, error) {
	if err := c.authorize(); err != nil {
		return Reply{}, c.presentError(err)
	}
	if c.Given(Ask) {
		handler = storeAsAsk(handler)
	}
	result, err := c.run(handler)
	if err != nil {
		return Reply{}, c.presentError(err)
	}
	if err := c.checkPosting(result); err != nil {
		return Reply{}, err
	}
	c.markPostUsed()
	c.markQuestionUsed()
	return c.present(c.record(result)), nil
}

// run calls the handler. It returns an error if the handler leaked a secret, rejected an option or got bad table dice.
func (c *Context) run(handler Handler) (card.Card, error) {
	if c.fromUndoneCard() {
		return card.Card{}, Refuse("That card was undone",
			"The DM took it back, so its buttons do nothing. `/campaign show` lists what is running.")
	}
	if err := c.checkVisibility(); err != nil {
		return card.Card{}, err
	}
	result, err := handler(c)
	switch {
	case c.leaked():
		return card.Card{}, errLeak
	case c.rejected != nil:
		return card.Card{}, c.rejected
	case c.Dice.Err() != nil:
		return card.Card{}, BadDice(c.Dice.Err())
	case err == nil && c.Dice.CheckSplitPercentile() != nil:
		return card.Card{}, BadDice(c.Dice.CheckSplitPercentile())
	}
	result.Add(c.notes...)
	c.noteTableDice(&result)
	return result, err
}

// fromUndoneCard reports whether the pressed button is on the card of an action that was undone. It returns false for a
// button with a stamp, because that button's handler refuses it with a card of the present state.
func (c *Context) fromUndoneCard() bool {
	if c.Route.Entry == 0 || c.Route.Stamp != 0 {
		return false
	}
	entry, _ := c.Tx.Entry(c.Campaign.ID, store.EntryID(c.Route.Entry))
	return entry.Undone
}

// record writes the journal entry, if the request rolled or changed anything. It returns the card to
// show, which for a hidden roll may be a placeholder.
func (c *Context) record(result card.Card) card.Card {
	if seenBy := Visibility.Or(c, public); seenBy != public && !c.Given(Ask) {
		return c.recordHidden(result, seenBy)
	}
	if c.Entry.Rolled || c.Dice.Rolled() || c.Tx.Changed() {
		c.writeEntry(c.sawSecret)
	}
	return result
}
