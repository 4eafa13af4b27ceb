package hunt

import (
	"cmp"
	"errors"
	"slices"

	"spoor/rules/names"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

// A Party is what is stored of the campaign's one party. Only the forced march's roll is secret.
type Party struct {
	// The DM may set Move or Pace to override every member's movement rate. If both are set, Move is used.
	Move int
	Pace units.Pace

	Hiding      bool
	PlayersLead bool
	Ground      tracking.Ground // Ground is the ground last crossed or set by the DM. It starts empty.
	OffTrail    bool            // The party is travelling across country, not following a trail.

	Goal string   // Goal is the party's destination. The party has arrived if ToGo is 0.
	ToGo Distance // ToGo is the distance left to the Goal.

	March March
}

// NewParty returns the party of a new campaign, which the players lead.
func NewParty() Party { return Party{PlayersLead: true} }

// IsNew reports whether the party has all its default values, ignoring PlayersLead.
func (p Party) IsNew() bool { return p == Party{PlayersLead: p.PlayersLead} }

// GroundOrPlain returns the ground that the party is on.
func (p Party) GroundOrPlain() tracking.Ground { return cmp.Or(p.Ground, tracking.Plain) }

// HasArrived reports whether the party stands at the place that it was making for.
func (p Party) HasArrived() bool { return p.Goal != "" && p.ToGo == 0 }

// advance updates the party's ground, goal and hiding after a step. It does not update fatigue.
func (p *Party) advance(s step) {
	if s.distance == 0 {
		return
	}
	p.Ground = s.ground
	switch {
	case p.ToGo == 0:
		p.Goal = ""
	case p.OffTrail:
		p.ToGo -= s.distance
	}
	if s.ending == Arrived {
		p.Hiding = false
	}
}

// A Route is where the DM sends the party. A zero field changes nothing.
type Route struct {
	Ground tracking.Ground
	Goal   string
	Miles  *Distance // Miles is the distance to the Goal. A distance of 0 clears the goal.
}

// ErrNoMiles refuses a goal whose distance is not known.
var ErrNoMiles = errors.New("a place needs its distance")

// SetRoute sets the party's ground and goal. A new goal must come with its distance.
func (g *Game) SetRoute(route Route) error {
	p := &g.state.Party
	if route.Ground.Indoors() {
		return ErrIndoors
	}
	p.Ground = cmp.Or(route.Ground, p.Ground)
	switch miles := route.Miles; {
	case miles == nil && route.Goal == "":
		return nil
	case miles != nil && *miles == 0 && route.Goal != "",
		miles == nil && (p.ToGo == 0 || names.Key(route.Goal) != names.Key(p.Goal)):
		return ErrNoMiles
	case miles == nil:
	case *miles == 0:
		p.Goal, p.ToGo = "", 0
	case p.ToGo == 0:
		p.Goal, p.ToGo = route.Goal, *miles
	default:
		p.Goal, p.ToGo = cmp.Or(route.Goal, p.Goal), *miles
	}
	p.OffTrail = true
	return nil
}

// A PartyChange is what a leader changes about the party.
type PartyChange struct {
	// These replace the Party fields of the same names.
	PlayersLead, Hiding bool
	Move                int
	Pace                units.Pace

	Rested      bool // The party is as fresh as after a full day's rest.
	Leave, Join []CharacterID
}

// ChangeParty applies a change, and returns the characters who have really left or joined.
func (g *Game) ChangeParty(change PartyChange) (left, joined []Character, _ error) {
	if err := g.checkNotHalted(); err != nil {
		return nil, nil, err
	}
	p := &g.state.Party
	p.PlayersLead, p.Hiding, p.Move, p.Pace = change.PlayersLead, change.Hiding, change.Move, change.Pace
	if change.Rested {
		p.March = March{}
	}
	left, joined = g.setApart(change.Leave, true), g.setApart(change.Join, false)
	g.buildRoster()
	return left, joined, nil
}

func (g *Game) setApart(ids []CharacterID, apart bool) (changed []Character) {
	for _, id := range ids {
		ch := &g.state.Characters[slices.IndexFunc(g.state.Characters, func(ch Character) bool { return ch.ID == id })]
		if ch.Apart != apart {
			ch.Apart = apart
			changed = append(changed, *ch)
		}
	}
	return changed
}

// SetTrailMove sets one movement rate for the whole party on a trail. A rate of 0 restores each member's own.
func (g *Game) SetTrailMove(id TrailID, inches int) { g.trail(id).PartyMove = inches }

// The reasons why a player may not make the party's choices.
var (
	ErrDMLeads    = errors.New("the DM leads the party")
	ErrNotInParty = errors.New("the player has no character in the party")
)

// CheckCanLead returns nil for a DM and, while the players lead, for anyone with a character in the party.
func (g *Game) CheckCanLead() error {
	switch {
	case g.actor.IsDM:
		return nil
	case !g.state.Party.PlayersLead:
		return ErrDMLeads
	case !g.isPlayerInParty(g.actor.Player):
		return ErrNotInParty
	}
	return nil
}
