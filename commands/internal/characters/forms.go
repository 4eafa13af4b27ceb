package characters

import (
	"fmt"
	"maps"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/tracking"
	"spoor/store"
)

// sheetForm is the form that creates the user's first character, or edits their active character.
var sheetForm = &engine.Form{
	Title: "My character", Open: openSheet, Complete: completeSheet,
	Fields: []engine.Field{
		{Option: name, Label: "Name"},
		{Option: Level, Label: "Level", Hint: "A new character starts at 1 if you leave this blank"},
		{Option: ranger, Label: "Ranger", Hint: "Untick this for any other class", KeepFalse: true},
		{Option: move, Label: "Move", Hint: "As your book prints it. Leave it blank for a human's"},
		{Option: Wisdom, Label: "Wisdom", Hint: "The score, for tracking", If: tracksBy(tracking.Wisdom)},
		{Option: Survival, Label: "Survival bonus", Hint: "For tracking, such as +5", If: tracksBy(tracking.Survival)},
	},
}

// AddMount is the button that opens the form for a new mount, which goes to whoever presses it.
var AddMount = card.ButtonTo("Add a mount", "mount add").AsForm()

func tracksBy(stat tracking.Stat) func(*engine.Context) bool {
	return func(c *engine.Context) bool { return c.Edition().Needs == stat }
}

// openSheet returns the initial values of the character form. It records the character's ID and stamp in the route,
// so that submitting the form changes the character that the user saw.
func openSheet(c *engine.Context) (engine.Values, error) {
	ch, err := pressedCharacter.Find(c)
	if err != nil {
		ch = Active(c)
	}
	c.Route.Target, c.Route.Stamp = int64(ch.ID), int64(ch.Stamp)
	if ch.ID == 0 {
		return engine.Values{ranger.Spec().Name: "true"}, nil
	}
	return sheetValues(c, ch), nil
}

func sheetValues(c *engine.Context, ch store.Character) engine.Values {
	values := engine.Values{}
	values.Set(name, ch.Name)
	values.Set(Level, strconv.Itoa(ch.Level))
	values.Set(ranger, strconv.FormatBool(ch.Ranger))
	values.Set(move, c.Edition().Scale.Format(float64(ch.Move)))
	if ch.Wisdom > 0 {
		values.Set(Wisdom, strconv.Itoa(ch.Wisdom))
	}
	if ch.Survival.Known {
		values.Set(Survival, fmt.Sprintf("%+d", ch.Survival.Bonus))
	}
	return values
}

// completeSheet returns the form's answers that differ from the stored character. A new name becomes the rename
// option.
func completeSheet(c *engine.Context) (engine.Values, error) {
	if c.Route.Target == 0 {
		return c.Route.Args, nil
	}
	ch, err := pressedCharacter.Find(c)
	if err != nil {
		return nil, err
	}
	if c.Outdated(ch.Stamp) {
		return nil, engine.Refuse("That character has changed",
			card.F("**%s** was changed while the form was open, so your answers were not saved.", ch.Name),
			card.Facts(card.F("Now **level %d**", ch.Level), statsLine(c, ch)))
	}
	was, changed := sheetValues(c, ch), engine.Values(maps.Clone(c.Route.Args))
	maps.DeleteFunc(changed, func(option, answer string) bool { return answer == was[option] })
	changed.Set(rename, changed[name.Spec().Name])
	changed.Set(name, ch.Name)
	return changed, nil
}
