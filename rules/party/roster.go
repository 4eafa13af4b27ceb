package party

import (
	"cmp"
	"slices"

	"spoor/rules/mount"
	"spoor/rules/tracking"
)

// A MemberID tells one character from another. It is 0 for nobody.
type MemberID int64

// A Member is a character who is with the party, or an animal that it leads.
type Member struct {
	ID    MemberID // 0 for an animal
	Name  string
	Move  int    // that of what they ride, if they do; 0 for an animal that slows nobody
	Rides string // the mount's name
}

// An Animal is one of the campaign's, with whoever is its rider.
type Animal struct {
	Name  string
	Rider MemberID
	mount.Animal
}

// A Roster is everyone who walks or rides with the party: the characters, and then the animals that are led.
type Roster []Member

// Muster seats each character on the best mount that will carry them, and leads the other animals.
// A mount whose rider has left the party is with that rider.
func Muster(characters []Member, animals []Animal) Roster {
	roster, place := slices.Clone(characters), make(map[MemberID]int, len(characters))
	for i, ch := range characters {
		place[ch.ID] = i
	}
	seats := map[MemberID]int{}
	for i, a := range animals {
		if at, with := place[a.Rider]; with && a.Carries() && a.Move >= roster[at].Move {
			roster[at].Move, roster[at].Rides, seats[a.Rider] = a.Move, a.Name, i
		}
	}
	for i, a := range animals {
		_, with := place[a.Rider]
		if seat, seated := seats[a.Rider]; !a.Along(a.Rider != 0) || a.Rider != 0 && !with || seated && seat == i {
			continue
		}
		if a.Flying {
			a.Move = 0
		}
		roster = append(roster, Member{Name: a.Name, Move: a.Move})
	}
	return roster
}

// Fled names the animals that have run from the party and are not back. It leaves out a mount whose rider has left.
func Fled(characters []Member, animals []Animal) (fled []string) {
	for _, a := range animals {
		if !a.Fled || a.Status != mount.Present {
			continue
		}
		if _, with := Roster(characters).Find(a.Rider); with || a.Rider == 0 {
			fled = append(fled, a.Name)
		}
	}
	return fled
}

// Move is that of the slowest, or a human's if there is nobody.
func (r Roster) Move() (slowest int) {
	for _, m := range r {
		if m.Move > 0 {
			slowest = min(cmp.Or(slowest, m.Move), m.Move)
		}
	}
	return cmp.Or(slowest, tracking.DefaultMove)
}

// Slowest lists those who set the move. It is empty if they all go alike.
func (r Roster) Slowest() (slowest Roster) {
	move, alike := r.Move(), true
	for _, m := range r {
		if m.Move == move {
			slowest = append(slowest, m)
		}
		alike = alike && m.Move <= move
	}
	if alike {
		return nil
	}
	return slowest
}

// Find gives a character's place in the party.
func (r Roster) Find(id MemberID) (Member, bool) {
	for _, m := range r {
		if m.ID == id && id != 0 {
			return m, true
		}
	}
	return Member{}, false
}
