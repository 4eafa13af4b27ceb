package hunts

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/huntcards"
)

// Party declares /party.
var Party = engine.NewGroup("party", "The party: its move, its travels and its hunter", []*engine.Command{
	{
		Path: "party show", Summary: "The party: its move, who rides what, and how far it has to go", ReadOnly: true,
		Run: withGame(showParty),
	},
	{
		Path: "party travel", Summary: "Travel with no trail to follow", Example: "ground:forest to:the river miles:12",
		Access: leaderAccess, Options: options{partyGround, goal, goalMiles, travelFor, marchDice},
		Run: withGame(travelParty),
	},
	{
		Path: "party hunter", Summary: "Set a hunter on the party's tracks, in private",
		Example: "name:wolves ground:forest to:the river miles:20", Access: engine.DM, Private: true,
		Options: slices.Concat(options{hunterName, partyGround, goal, goalMiles, hunterLead, hunterSigns}, hunterDetails),
		Run:     withGame(setPartyHunter), Form: hunterForm,
	},
	{
		Path: "party set", Summary: "Who makes the choices, who stays behind, and how the party goes", Example: "hide:true",
		Access: leaderAccess, Options: partySettings, Run: withGame(setParty),
	},

	{Path: "party camp", ButtonOnly: true, Access: leaderAccess, Run: onClock(makeCamp)},
	{Path: "party ground", ButtonOnly: true, Access: engine.DM, Options: options{partyGround}, Run: withGame(setGround)},
	{Path: "party screen", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Private: true, Run: withGame(peekAtParty)},
	{
		Path: "party picture", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Private: true,
		Run: onHunter(previewChart),
	},
	{Path: "party picture-tell", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: onHunter(postChart)},
	{Path: "party picture-post", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: postKeptChart},
}...)

func showParty(s *session) (card.Card, error) { return s.partyCard(""), nil }

func (s *session) partyCard(news card.Text) card.Card {
	var only *huntcards.RunningChase
	if running := s.Tx.RunningChases(s.Home()); len(running) == 1 {
		only = &huntcards.RunningChase{ID: int64(running[0].ID), Name: running[0].Name}
	}
	return s.cards().WholeParty(only, news)
}

func peekAtParty(s *session) (card.Card, error) {
	if s.game.PartyView().AwaitsDM() {
		return s.screen().Halt(), nil
	}
	s.game.LoadEndedTracks()
	return s.screen().PartyHunter(), nil
}
