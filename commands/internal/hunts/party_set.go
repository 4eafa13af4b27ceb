package hunts

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/huntcards"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
	"spoor/rules/units"
	"spoor/store"
)

type leadership string

const (
	byDM      leadership = "dm"
	byPlayers leadership = "players"
)

var (
	ledBy = engine.Choice("led-by", "Who makes the party's choices (players)", input.Choices[leadership]{
		input.Of(byDM, "The DM"), input.Of(byPlayers, "Any player with a character in it"),
	}).For(engine.DM)
	leave     = characters.Several("leave", "Characters who stay behind, with their mounts (DM)").For(engine.DM)
	join      = characters.Several("join", "Characters who come back (DM)").For(engine.DM)
	hide      = engine.Bool("hide", "Hide the party's tracks, at half its move")
	rested    = engine.Bool("rested", "As after a full day's rest (DM)").For(engine.DM)
	partyMove = engine.MoveOrOwn("move", "For a wagon or a boat: 9, 2 mph, 20 miles a day; or own (DM)").For(engine.DM)

	partySettings = options{ledBy, leave, join, hide, rested, partyMove}
)

func setParty(s *session) (card.Card, error) {
	if !s.Given(partySettings...) {
		return refuse("Nothing to change", "Say what is different: `/party set hide:true`.")
	}
	before := s.Campaign.Party
	change, err := readPartyChange(s.Context)
	if err != nil {
		return card.Card{}, err
	}
	left, joined, err := s.game.ChangeParty(change)
	if err != nil {
		return s.refuse(err, nil)
	}
	s.game.Save()

	now := s.Campaign.Party
	changes := card.Join(", ", s.mentionAll(left, " left"), s.mentionAll(joined, " joined"),
		card.Plain(card.Changes(s.partyFields(before), s.partyFields(now))))
	s.Summarize("Set the party: " + cmp.Or(changes.Unmarked(), "no change"))
	switch {
	case s.Pressed && s.Given(hide):
		return s.cards().Stop(string(card.Either(now.Hiding, "Hiding their tracks", "No longer hiding"))), nil
	case s.PressedPrivate && !now.OffTrail && s.game.PartyView().Posted() == nil:
		return huntcards.HandedOver(), nil
	}
	return s.partyCard(card.If(!s.Pressed, changes)), nil
}

// readPartyChange reads the options of /party set.
func readPartyChange(c *engine.Context) (hunt.PartyChange, error) {
	p := c.Campaign.Party
	change := hunt.PartyChange{
		PlayersLead: p.PlayersLead, Hiding: hide.Or(c, p.Hiding), Move: p.Move, Pace: p.Pace, Rested: rested.Get(c),
	}
	if who, given := ledBy.Lookup(c); given {
		change.PlayersLead = who == byPlayers
	}
	if pace, isPace := engine.Pace(c, partyMove); isPace {
		change.Move, change.Pace = 0, pace
	} else if c.Given(partyMove) {
		change.Pace = units.Pace{}
		engine.ApplyMove(c, partyMove, &change.Move)
	}
	leaving, leaveErr := characters.PickSeveral(c, leave)
	joining, joinErr := characters.PickSeveral(c, join)
	change.Leave, change.Join = characterIDs(leaving), characterIDs(joining)
	return change, cmp.Or(leaveErr, joinErr)
}

func characterIDs(all []store.Character) (ids []hunt.CharacterID) {
	for _, ch := range all {
		ids = append(ids, hunt.CharacterID(ch.ID))
	}
	return ids
}

// mentionAll returns the names of some characters, followed by what they did. It also records that the history
// entry names them, so that erasing their player finds it.
func (s *session) mentionAll(all []hunt.Character, did card.Text) card.Text {
	var names []string
	for _, ch := range all {
		s.Entry.Character = store.CharacterID(ch.ID)
		s.Entry.Concern(store.UserID(ch.Player))
		names = append(names, ch.Name)
	}
	return card.If(names != nil, huntcards.FewNames(names)+did)
}

func (s *session) partyFields(p hunt.Party) []card.Field {
	move := cmp.Or(creatures.Rate(s.Context, p.Move), "own")
	if p.Pace != (units.Pace{}) {
		move = p.Pace.String()
	}
	return []card.Field{
		card.Words("choices by", string(card.Either(p.PlayersLead, "players", "dm"))), card.Flag("hiding", p.Hiding),
		card.Flag("rested", p.March.Marched == 0), card.Words("move", move),
	}
}
