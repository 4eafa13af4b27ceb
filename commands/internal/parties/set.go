package parties

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/values"
	"spoor/rules/party"
)

type leader string

const (
	byDM      leader = "dm"
	byPlayers leader = "players"
)

var (
	ledBy = engine.Choice("led-by", "Who makes the party's choices (dm)", values.Choices[leader]{
		values.Of(byDM, "The DM"), values.Of(byPlayers, "Any player with a character in it"),
	}).For(engine.DM)
	leave  = characters.Several("leave", "Characters who stay behind, with their mounts (DM)").For(engine.DM)
	join   = characters.Several("join", "Characters who come back (DM)").For(engine.DM)
	hide   = engine.Bool("hide", "Hide the party's tracks, at half its move")
	rested = engine.Bool("rested", "As after a full day's rest (DM)").For(engine.DM)
	move   = engine.MoveOrOwn("move", "One move for everyone, as in a wagon or boat, or own (DM)").For(engine.DM)
)

func set(c *engine.Call) (card.Card, error) {
	if !c.Given(ledBy, leave, join, hide, rested, move) {
		return card.Card{}, engine.Refuse("Nothing to change", "Say what is different: `/party set led-by:players`.")
	}
	if err := scene.Of(c).RefuseIfHalted(); err != nil {
		return card.Card{}, err
	}
	before, p := c.Campaign.Party, &c.Campaign.Party
	if who, given := ledBy.Lookup(c); given {
		p.PlayersLead = who == byPlayers
	}
	hide.Apply(c, &p.Hiding)
	if rested.Get(c) {
		p.March = party.March{}
	}
	engine.ApplyMove(c, move, &p.Move)
	left, leaveErr := setApart(c, leave, true)
	joined, joinErr := setApart(c, join, false)
	if err := cmp.Or(leaveErr, joinErr); err != nil {
		return card.Card{}, err
	}
	if *p != before {
		c.Tx.SaveCampaign(&c.Campaign)
	}

	changes := card.Join(", ", card.If(left != "", left+" left"), card.If(joined != "", joined+" joined"),
		card.Plain(card.Changes(fields(c, before), fields(c, *p))))
	c.Summarize("Set the party: " + cmp.Or(changes.Unmarked(), "no change"))
	if c.Pressed && c.Given(hide) {
		return scene.Of(c).StopCard(string(card.Either(p.Hiding, "Hiding their tracks", "No longer hiding"))), nil
	}
	if c.PressedPrivate && !p.OffTrail && len(scene.Of(c).Posted()) == 0 { // the DM has yet to post what they will do
		shown := card.New(card.Neutral, "", "The players lead", "Anyone with a character in the party makes its choices.")
		return shown.With(engine.Press("Party", "party show")), nil
	}
	return scene.Of(c).PartyCard("The party", card.If(!c.Pressed, changes)), nil
}

// setApart has the characters that an option names leave or join, and lists those for whom that is a change.
func setApart(c *engine.Call, option engine.Option[string], apart bool) (card.Text, error) {
	named, err := characters.PickSeveral(c, option)
	var changed party.Roster
	for _, ch := range named {
		if ch.Apart != apart {
			ch.Apart = apart
			c.Tx.SaveCharacter(&ch)
			characters.Mention(c, ch)
			changed = append(changed, party.Member{Name: ch.Name})
		}
	}
	return scene.NameAll(changed), err
}

func fields(c *engine.Call, p party.Party) []card.Field {
	return []card.Field{
		card.Words("led by", string(card.Either(p.PlayersLead, "players", "dm"))), card.Flag("hiding", p.Hiding),
		card.Flag("rested", p.March.Marched == 0), card.Words("move", cmp.Or(creatures.Rate(c, p.Move), "own")),
	}
}
