package hunts

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/screen"
	"spoor/commands/internal/values"
	"spoor/rules/names"
	"spoor/store"
)

var (
	labels = engine.Noun[store.HuntLabel]{
		Word: "trail", Name: func(l store.HuntLabel) string { return l.Name },
		HowTo: "This brings a trail from another channel or thread of this campaign. `/campaign link` joins channels.",
	}
	elsewhere = engine.Text("trail", "A trail in another channel or thread", values.Name).Required().
			Suggest(func(c *engine.Call) []string { return labels.Names(trailsElsewhere(c)) })
)

func trailsElsewhere(c *engine.Call) []store.HuntLabel {
	if !c.IsDM() {
		return nil
	}
	c.SawSecret()
	return slices.DeleteFunc(c.Tx.HuntLabels(c.Campaign.ID),
		func(l store.HuntLabel) bool { return l.Here == c.Place.Here() })
}

func move(c *engine.Call) (card.Card, error) {
	s, among := scene.Of(c), trailsElsewhere(c)
	fits := names.Match(elsewhere.Get(c), labels.Names(among))
	if fits == nil && names.Match(elsewhere.Get(c), scene.Noun.Names(s.Known())) != nil {
		return card.Card{}, engine.Refuse("That trail is here already", "`/trail show` opens it.")
	}
	if len(fits) > 1 && names.Key(among[fits[0]].Name) == names.Key(among[fits[1]].Name) {
		return card.Card{}, engine.Refuse("Two trails have that name",
			card.F("They are in <#%s> and <#%s>.", among[fits[0]].Here, among[fits[1]].Here),
			"Give one another name there, with `name` on `/trail update`.")
	}
	label, err := labels.Pick(c, elsewhere, among)
	if err := cmp.Or(err, roomFor(c, label.Name)); err != nil {
		return card.Card{}, err
	}
	h := s.WithID(label.ID)
	h.Home = c.Home()
	c.Tx.SaveHunt(&h.Hunt)
	c.Summarize("Brought the trail " + h.Name + " here")
	return screen.Card(c, h, "Trail moved here"), nil
}

func post(c *engine.Call) (card.Card, error) {
	h, err := scene.Of(c).Pressed() // posting is what makes its name public
	if err != nil {
		return card.Card{}, err
	}
	if h.Progress().Hunted {
		return card.Card{}, scene.ErrHunted
	}
	if err := h.RoomToRun(); err != nil {
		return card.Card{}, err
	}
	if !h.Posted {
		h.Posted = true
		c.Tx.SaveHunt(&h.Hunt)
	}
	c.Summarize("Posted the trail " + h.Name)
	if h.Rolled() {
		return h.Card("A trail to follow"), nil
	}
	shown := card.New(card.Neutral, h.Name, "A trail to follow",
		card.F("Press Track to pick it up. Each %s gets one roll.", card.Either(c.Edition().RangersOnly, "ranger", "player")))
	shown.Offer(engine.Next("Track", "track", h.ID))
	h.OfferSteps(&shown)
	return shown, nil
}

func clearTrail(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	c.Tx.RemoveHunt(h.ID)
	c.Summarize("Cleared the trail " + h.Name)
	return card.New(card.Muted, h.Name, "Trail cleared", "It is gone, with its rolls. A DM can `/undo` this."), nil
}
