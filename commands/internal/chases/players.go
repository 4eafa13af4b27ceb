package chases

import (
	"regexp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/rules/names"
	"spoor/store"
)

// A playerSide says which side of a chase the players are on. Cards report good and bad news from that side's point of
// view.
type playerSide struct {
	areQuarry bool
	// solePlayer is set if the side has exactly one player. A DM can ask that player to roll.
	solePlayer engine.User
}

func playerSideOf(c *engine.Context, ch store.Chase) playerSide {
	if fleeing, party := playersNamedIn(c, ch.Quarry); party || fleeing != nil {
		return playerSide{areQuarry: true, solePlayer: onlyUser(fleeing)}
	}
	following, _ := playersNamedIn(c, ch.Pursuers)
	return playerSide{solePlayer: onlyUser(following)}
}

func (p playerSide) side() chase.Side {
	if p.areQuarry {
		return chase.Quarry
	}
	return chase.Pursuers
}

// onlyUser returns the user if the list holds exactly one, and otherwise the zero User.
func onlyUser(users []engine.User) engine.User {
	if len(users) == 1 {
		return users[0]
	}
	return engine.User{}
}

var nameSeparator = regexp.MustCompile(`(?i)[,&+]| and `)

// playersNamedIn returns the players, other than DMs, whose characters are named in side, such as "Ann and Bo". party
// is true if side is a phrase for the whole group, such as "the party".
func playersNamedIn(c *engine.Context, side string) (found []engine.User, party bool) {
	if slices.Contains([]string{"theparty", "party", "theplayers", "us"}, names.Key(side)) {
		return nil, true
	}
	listed := nameSeparator.Split(side, -1)
	if len(listed) > 1 {
		listed = append(listed, side)
	}
	for _, one := range listed {
		if one == "" {
			continue
		}
		ch, ok := c.Tx.CharacterNamed(c.Campaign.ID, one)
		if ok && !engine.Among(ch.Player.ID, c.DMs()) && !engine.Among(ch.Player.ID, found) {
			found = append(found, ch.Player)
		}
	}
	return found, false
}

// roundTitleAndTone returns the title and colour for a round's card. from and to are the chase's die before and after
// the round; a smaller die means that the pursuers are closer.
func (p playerSide) roundTitleAndTone(from, to dice.Die) (string, card.Tone) {
	switch {
	case to < from && p.areQuarry:
		return "They are closing in", card.Bad
	case to < from:
		return "Closing in", card.Good
	case to > from && p.areQuarry:
		return "Pulling away", card.Good
	case to > from:
		return "Falling behind", card.Mixed
	case p.areQuarry:
		return "No ground lost", card.Neutral
	}
	return "No ground gained", card.Neutral
}

func (p playerSide) endTone(ending chase.Ending) card.Tone {
	switch ending {
	case chase.Running:
		return card.Neutral
	case chase.CalledOff:
		return card.Muted
	case chase.Caught, chase.Escaped, chase.Safe, chase.GaveUp:
	}
	return toneOf((ending == chase.Caught) != p.areQuarry)
}

func toneOf(goodNews bool) card.Tone {
	if goodNews {
		return card.Good
	}
	return card.Bad
}
