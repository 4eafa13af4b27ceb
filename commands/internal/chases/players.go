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

// players is where the players stand in a chase. Cards take their side, which is the pursuers' unless they flee.
type players struct {
	flee bool
	one  engine.User // the player to ask for rolls, if one side is just their character
}

func playersOf(c *engine.Context, ch store.Chase) players {
	if fleeing, party := playersIn(c, ch.Quarry); party || fleeing != nil {
		return players{flee: true, one: only(fleeing)}
	}
	following, _ := playersIn(c, ch.Pursuers)
	return players{one: only(following)}
}

func (p players) side() chase.Side {
	if p.flee {
		return chase.Quarry
	}
	return chase.Pursuers
}

func only(users []engine.User) engine.User {
	if len(users) == 1 {
		return users[0]
	}
	return engine.User{}
}

var betweenNames = regexp.MustCompile(`(?i)[,&+]| and `)

// playersIn finds the players whose characters a side lists, and whether it is the whole party. A DM is no player.
func playersIn(c *engine.Context, side string) (found []engine.User, party bool) {
	if slices.Contains([]string{"theparty", "party", "theplayers", "us"}, names.Key(side)) {
		return nil, true
	}
	listed := betweenNames.Split(side, -1)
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

// news is the title and tone of a round that went from one die to another.
func (p players) news(from, to dice.Die) (string, card.Tone) {
	switch {
	case to < from && p.flee:
		return "They are closing in", card.Bad
	case to < from:
		return "Closing in", card.Good
	case to > from && p.flee:
		return "Pulling away", card.Good
	case to > from:
		return "Falling behind", card.Mixed
	case p.flee:
		return "No ground lost", card.Neutral
	}
	return "No ground gained", card.Neutral
}

func (p players) endTone(ending chase.Ending) card.Tone {
	switch ending {
	case chase.Running:
		return card.Neutral
	case chase.CalledOff:
		return card.Muted
	case chase.Caught, chase.Escaped, chase.Safe, chase.GaveUp:
	}
	return toneOf((ending == chase.Caught) != p.flee)
}

func toneOf(goodNews bool) card.Tone {
	if goodNews {
		return card.Good
	}
	return card.Bad
}
