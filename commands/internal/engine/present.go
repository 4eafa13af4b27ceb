package engine

import (
	"errors"
	"slices"

	"spoor/commands/internal/card"
)

// present settles who sees a card, and makes it a reply.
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

// presentError does the same for a refusal that has buttons. Anything else passes through.
func (c *Context) presentError(err error) error {
	if c.leaked() {
		return errLeak
	}
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok || len(refusal.Card.Buttons) == 0 {
		return err
	}
	own := *refusal // a refusal may be a shared variable
	own.Card.Buttons = slices.Clone(own.Card.Buttons)
	c.finishControls(&own.Card)
	return &own
}

// finishControls ties buttons and menus to the call's entry, and marks the DM's wherever a player can see them.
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
