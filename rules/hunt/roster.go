package hunt

import (
	"cmp"
	"slices"

	"spoor/rules/mount"
	"spoor/rules/names"
	"spoor/rules/tracking"
)

// A CharacterID identifies a Character. It is 0 for nobody.
type CharacterID int64

// A Character has the details of a player's character that the hunt needs.
type Character struct {
	ID     CharacterID
	Name   string
	Player PlayerID
	Sheet  tracking.Tracker
	Apart  bool // They have left the party.
}

// An Animal is one of the campaign's mounts, ridden or not.
type Animal struct {
	Name  string
	Rider CharacterID
	mount.Animal
}

// A Member is a character who is with the party, or an animal that it leads.
type Member struct {
	ID   CharacterID // ID is 0 for an animal.
	Name string
	// Move is the land movement rate of the member, or of their mount if that is faster. It is 0 for an animal that
	// never slows the party.
	Move  int
	Fly   int    // Fly is the flying movement rate of the member's mount, or 0.
	Rides string // Rides is the name of the member's mount, if any.
}

// A Roster is everyone who walks or rides with the party: the characters, and then the animals that are led.
type Roster []Member

// A mountedCharacter is a character with their land and flying movement rates, counting their mounts. Both rates are 0
// if the character has left the party.
type mountedCharacter struct {
	Character
	move, fly int
}

// buildRoster rebuilds the roster. Each character rides the fastest mount that will carry them, and the other animals
// are led. A mount whose rider has left the party is left out.
func (g *Game) buildRoster() {
	g.roster, g.characters = nil, make(map[CharacterID]mountedCharacter, len(g.state.Characters))
	mounts := map[CharacterID]*Animal{}
	for _, ch := range g.state.Characters {
		seated := mountedCharacter{Character: ch}
		if !ch.Apart {
			seated.move = ch.Sheet.Move
		}
		g.characters[ch.ID] = seated
	}
	for i, a := range g.state.Animals {
		rider := g.characters[a.Rider]
		if rider.move == 0 || !a.Carries() {
			continue
		}
		if max(a.Move, a.FlyingMove()) >= max(rider.move, rider.fly) {
			mounts[a.Rider] = &g.state.Animals[i]
		}
		rider.move, rider.fly = max(rider.move, a.Move), max(rider.fly, a.FlyingMove())
		g.characters[a.Rider] = rider
	}
	for _, ch := range g.state.Characters {
		member := Member{ID: ch.ID, Name: ch.Name, Move: g.characters[ch.ID].move, Fly: g.characters[ch.ID].fly}
		if ridden := mounts[ch.ID]; ridden != nil {
			member.Rides = ridden.Name
		}
		if !ch.Apart {
			g.roster = append(g.roster, member)
		}
	}
	for i, a := range g.state.Animals {
		if !a.Along(a.Rider != 0) || g.characters[a.Rider].Apart || mounts[a.Rider] == &g.state.Animals[i] {
			continue
		}
		if a.Flying {
			a.Move = 0
		}
		g.roster = append(g.roster, Member{Name: a.Name, Move: a.Move})
	}
}

// putCharacter adds or replaces a character that may have been made or changed since the game was loaded.
func (g *Game) putCharacter(ch Character) {
	all := slices.DeleteFunc(g.state.Characters, func(other Character) bool { return other.ID == ch.ID })
	at, _ := slices.BinarySearchFunc(all, names.Key(ch.Name), func(other Character, key string) int {
		return cmp.Compare(names.Key(other.Name), key)
	})
	g.state.Characters = slices.Insert(all, at, ch)
	g.buildRoster()
}

// isPlayerInParty reports whether a player has a character who is with the party.
func (g *Game) isPlayerInParty(player PlayerID) bool {
	return slices.ContainsFunc(g.state.Characters, func(ch Character) bool { return ch.Player == player && !ch.Apart })
}
