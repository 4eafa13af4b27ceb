package hunt

// quarrySigns is how near the quarry must be for the party to see signs of it. It is a house number.
const quarrySigns = 3 * Mile

// A Sign is what the party can tell of how far off a quarry or a hunter is.
type Sign struct {
	Miles int // to the nearest mile, or 0 for less than one

	// These are only for a hunter.
	ByScent, CaughtUp bool
}

func signAt(d Distance) *Sign {
	if d < Mile {
		return &Sign{}
	}
	return &Sign{Miles: int((d + Mile/2) / Mile)}
}

// quarrySign returns nil unless the party holds a trail outdoors, with the quarry near. The pursuit may be nil.
func (g *Game) quarrySign(on *pursuit) *Sign {
	if on == nil || !on.Status.isUnderWay() || on.Ground.Indoors() || on.Lead() > quarrySigns || !g.isHeld(on) {
		return nil
	}
	return signAt(on.Lead())
}

// hunterSign returns nil unless the party has noticed a hunter that is still after it.
func (g *Game) hunterSign() *Sign {
	t := g.activeTracks()
	if t == nil || !t.Hunter.Noticed || t.Hunter.HasGivenUp() {
		return nil
	}
	sign := signAt(t.Lead())
	sign.ByScent, sign.CaughtUp = t.Hunter.ByScent(), t.InReach()
	return sign
}

// QuarrySign returns what the party can tell of how far ahead the quarry is, or nil.
func (v *View) QuarrySign() *Sign { return v.game.quarrySign(v.pursuit()) }

// HunterSign returns what the party can tell of a hunter behind it, or nil.
func (v PartyView) HunterSign() *Sign { return v.game.hunterSign() }
