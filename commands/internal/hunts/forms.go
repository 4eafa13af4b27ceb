package hunts

import (
	"maps"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/dice"
)

// outdoorGround is the ground option with only the outdoor choices. Forms use it if their command refuses indoor
// ground.
var outdoorGround = engine.Choice(ground.Spec().Name, "", input.Outdoors)

var trailForm = &engine.Form{Title: "Lay a trail", Complete: nameTrail, Fields: []engine.Field{
	{Option: quarry, Label: "Quarry", Hint: "What made it, such as 6 goblins"},
	{Option: ground.Required(), Label: "Ground"},
	{Option: age, Label: "Age", Hint: "How old it is, such as 3h or 2 days. 10 minutes if blank"},
	{Option: publicName, Label: "Name", Hint: "The players see this. Leave it blank for one that gives nothing away"},
}}

var hunterForm = &engine.Form{Title: "Send a hunter", Fields: []engine.Field{
	{Option: hunterName, Label: "Hunter", Hint: "Who follows the party, such as wolves"},
	{Option: hunterLead, Label: "How far behind", Hint: "In miles. 6 if blank"},
	{Option: outdoorGround, Label: "Ground", Hint: "The country ahead. The last that they crossed if you pick nothing"},
	{Option: goal, Label: "Haven: where the party is safe", Hint: "Such as the river. Arriving there ends the pursuit"},
	{Option: goalMiles, Label: "Miles to safety", Hint: "Needed if you name a safe place"},
}}

var legForm = &engine.Form{Title: "Add a leg", Open: needTrail, Fields: []engine.Field{
	{Option: legMile, Label: "Mile", Hint: "A leg is a change further on. Count from the start of the trail"},
	{Option: outdoorGround, Label: "Ground", Hint: "The ground from there on"},
	{Option: legNote, Label: "Note", Hint: "Read out when the party gets there"},
	{Option: isLair, Label: "Lair", Hint: "The quarry stops there for good"},
}}

var deadlineForm = &engine.Form{Title: "Deadline", Fields: []engine.Field{
	{Option: eventNote, Label: "What happens", Hint: "Such as: The ship sails"},
	{Option: eventIn.Required(), Label: "When", Hint: "How long from now, such as 14h or 3 days"},
	{Option: eventIsSecret, Label: "Secret", Hint: "Only a DM sees it"},
	{Option: eventRain, Label: "Rain", Hint: "For a storm: how long it rains from then, such as 3h"},
}}

// needTrail refuses to open a form about a trail that is gone.
func needTrail(c *engine.Context) (_ engine.Values, err error) {
	if c.Route.Target != 0 {
		_, err = loadSession(c).pressedTrail()
	}
	return nil, err
}

// trailLetters has more letters than a channel can have trails.
const trailLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// nameTrail returns the form's values, adding an unused name such as "Tracks K" if the name was left blank. The
// letter is random, because "Tracks 2" would tell the players that there is another trail.
func nameTrail(c *engine.Context) (engine.Values, error) {
	values := engine.Values(maps.Clone(c.Route.Args))
	if c.Given(publicName) {
		return values, nil
	}
	others := loadSession(c).game.Known()
	first := c.FairDice().Roll(dice.Die(len(trailLetters)))
	for i := range trailLetters {
		name := "Tracks " + string(trailLetters[(first+i)%len(trailLetters)])
		values.Set(publicName, name)
		if trailNoun.Taken(name, others) == nil {
			break
		}
	}
	return values, nil
}
