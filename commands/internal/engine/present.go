package engine

import (
	"errors"
	"slices"

	"spoor/commands/internal/card"
)

// present decides whether a card is private, and makes it a Reply.
func (c *Context) present(result card.Card) Reply {
	result.Private = c.isPrivate(result)
	c.finishControls(&result)
	if result.Aside != nil {
		c.finishControls(result.Aside)
	}
	replaces := c.Route.InPlace && result.Private == c.PressedPrivate
	return Reply{Card: result, Replaces: replaces, Recorded: c.recorded}
}

func (c *Context) isPrivate(result card.Card) bool {
	return result.Private || c.command.Private || c.command.Slow || c.sawSecret
}

// presentError prepares a refusal for display: it completes the buttons, and adds a menu for each question. It returns
// any other error unchanged, unless the handler leaked a secret.
func (c *Context) presentError(err error) error {
	if c.leaked() {
		return errLeak
	}
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok || len(refusal.Card.Buttons) == 0 && refusal.questions == nil {
		return err
	}
	own := *refusal // copy it, because a refusal may be a package-level variable
	own.Card.Buttons = slices.Clone(own.Card.Buttons)
	c.finishControls(&own.Card)
	return c.addQuestionMenus(&own)
}

// finishControls adds the journal entry's ID to each button and menu. Where a player can see the card,
// it also labels the buttons that only a DM may press.
func (c *Context) finishControls(on *card.Card) {
	for i := range on.Buttons {
		button := &on.Buttons[i]
		button.Route.Entry = int64(c.Entry.ID)
		if (button.ForDM || c.needsDM(button.Route)) && (!on.Private || !c.IsDM()) {
			button.Label += card.DMMark
		}
	}
	for i := range on.Menus {
		on.Menus[i].Route.Entry = int64(c.Entry.ID)
	}
}
