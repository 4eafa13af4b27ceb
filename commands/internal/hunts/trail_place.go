package hunts

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
	"spoor/rules/names"
)

var trailElsewhere = engine.Text("trail", "A trail in another channel or thread", input.Name).Required().
	Suggest(func(c *engine.Context) []string { return labelNoun.Names(trailsElsewhere(c)) })

func moveTrail(s *session) (card.Card, error) {
	name, among := trailElsewhere.Get(s.Context), trailsElsewhere(s.Context)
	fits := names.Match(name, labelNoun.Names(among))
	if fits == nil && names.Match(name, trailNoun.Names(s.game.Known())) != nil {
		return refuse("That trail is here already", "`/trail show` opens it.")
	}
	if len(fits) > 1 && names.Key(among[fits[0]].Name) == names.Key(among[fits[1]].Name) {
		return refuse("Two trails have that name",
			card.F("They are in <#%s> and <#%s>.", among[fits[0]].Here, among[fits[1]].Here),
			"Give one another name there, with `name` on `/trail update`.")
	}
	label, err := labelNoun.Pick(s.Context, trailElsewhere, among)
	if err := cmp.Or(err, s.checkRoomFor(label.Name)); err != nil {
		return card.Card{}, err
	}
	trail := s.game.Find(label.ID)
	s.game.BringHere(trail.ID())
	s.game.Save()
	s.Summarize("Brought the trail " + trail.Name() + " here")
	return s.screen().Trail(trail, "Trail moved here"), nil
}

// postTrail reveals a trail to the players. It does not call pickTrail, because that would make the reply private.
func postTrail(s *session) (card.Card, error) {
	trail, err := s.pressedTrail()
	if err != nil {
		return card.Card{}, err
	}
	if err := s.game.Post(trail.ID()); err != nil {
		return s.refuse(err, trail)
	}
	s.game.Save()
	s.Summarize("Posted the trail " + trail.Name())
	return s.cards().TrailPosted(trail), nil
}

func clearTrail(s *session, trail *hunt.View) (card.Card, error) {
	s.game.Clear(trail.ID())
	s.game.Save()
	s.Summarize("Cleared the trail " + trail.Name())
	return card.New(card.Muted, trail.Name(), "Trail cleared", "It is gone, with its rolls. A DM can `/undo` this."), nil
}

func endHunt(s *session, trail *hunt.View) (card.Card, error) {
	s.game.End(trail.ID())
	s.game.Save()
	s.Summarize("Ended the hunt on " + trail.Name())
	return s.cards().Trail(trail, "Hunt ended"), nil
}
