package trails

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/screen"
	"spoor/commands/internal/values"
	"spoor/rules/names"
	"spoor/store"
)

var elsewhere = engine.Text("trail", "A trail in another channel or thread", values.Name).Required().
	Suggest(func(c *engine.Call) []string { return hunts.Noun.Names(trailsElsewhere(c)) })

func trailsElsewhere(c *engine.Call) []store.Hunt {
	if !c.IsDM() {
		return nil
	}
	all := c.Tx.CampaignHunts(c.Campaign.ID).Open(c)
	return slices.DeleteFunc(all, func(t store.Hunt) bool { return t.Here == c.Place.Here() })
}

func move(c *engine.Call) (card.Card, error) {
	noun := hunts.Noun
	noun.HowTo = "This brings a trail from another channel or thread of this campaign. `/campaign link` joins channels."
	among := trailsElsewhere(c)
	fits := names.Match(elsewhere.Get(c), noun.Names(among))
	if fits == nil && names.Match(elsewhere.Get(c), noun.Names(c.Tx.Hunts(c.Home()).Open(c))) != nil {
		return card.Card{}, engine.Refuse("That trail is here already", "`/trail show` opens it.")
	}
	if len(fits) > 1 && names.Key(among[fits[0]].Name) == names.Key(among[fits[1]].Name) {
		return card.Card{}, engine.Refuse("Two trails have that name",
			card.F("They are in <#%s> and <#%s>.", among[fits[0]].Here, among[fits[1]].Here),
			"Give one another name there, with `/trail update name:`.")
	}
	trail, err := noun.Pick(c, elsewhere, among)
	if err != nil {
		return card.Card{}, err
	}
	if err := roomFor(c, trail.Name); err != nil {
		return card.Card{}, err
	}
	trail.Home = c.Home()
	c.Tx.SaveHunt(&trail)
	c.Summarize("Brought the trail " + trail.Name + " here")
	return screen.Card(c, hunts.Load(c, trail), "Trail moved here"), nil
}

func post(c *engine.Call) (card.Card, error) {
	stored, err := hunts.Pressed(c, hunts.Known(c)) // posting is what makes its name public
	if err != nil {
		return card.Card{}, err
	}
	if stored.Progress().Hunted {
		return card.Card{}, errHunted
	}
	if !stored.Posted {
		stored.Posted = true
		c.Tx.SaveHunt(&stored)
	}
	c.Summarize("Posted the trail " + stored.Name)
	if trail := hunts.Load(c, stored); trail.Rolled() {
		return trail.Card(c, "A trail to follow"), nil
	}
	shown := card.New(card.Neutral, stored.Name, "A trail to follow",
		"Press Track to pick it up. Each player gets one roll.")
	shown.Offer(engine.Next("Track", "track", stored.ID))
	shown.Offer(hunts.Trail{Hunt: stored}.StepButtons(c)...)
	return shown, nil
}

func clearTrail(c *engine.Call) (card.Card, error) {
	trail, err := hunts.Pick(c)
	if err != nil {
		return card.Card{}, err
	}
	c.Tx.RemoveTrail(trail.ID)
	c.Summarize("Cleared the trail " + trail.Name)
	return card.New(card.Muted, trail.Name, "Trail cleared", "It is gone, with its rolls. A DM can `/undo` this."), nil
}
