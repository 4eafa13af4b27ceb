package hunt

// quarrySignRange is how near the quarry must be for the party to see signs of it. This is our own house rule.
const quarrySignRange = 3 * Mile

// A Sign is the party's estimate of the distance to a quarry or a hunter.
type Sign struct {
	Miles int // Miles is rounded to the nearest mile. It is 0 for less than one mile.

	// These are only for a hunter.
	ByScent, CaughtUp bool
}

func signAt(d Distance) *Sign {
	if d < Mile {
		return &Sign{}
	}
	return &Sign{Miles: int((d + Mile/2) / Mile)}
}

// quarrySign estimates the distance to the quarry. It returns nil unless the party can follow the trail, is outdoors,
// and is near the quarry. The pursuit may be nil.
func (g *Game) quarrySign(on *pursuit) *Sign {
	if on == nil || !on.Status.isUnderWay() || on.Ground.Indoors() || on.Lead() > quarrySignRange || !g.isHeld(on) {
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

// QuarrySign returns the party's estimate of the distance to the quarry, or nil if the party sees no signs of it.
func (v *View) QuarrySign() *Sign { return v.game.quarrySign(v.pursuit()) }

// HunterSign returns the party's estimate of the distance to its hunter, or nil if it knows of no active hunter.
func (v PartyView) HunterSign() *Sign { return v.game.hunterSign() }
