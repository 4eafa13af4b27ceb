package hunts

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/tracking"
)

// A Watch remembers who held each trail that is posted here, before the clock changed.
type Watch struct {
	Trails []Trail
}

// StartWatch loads the posted trails.
func StartWatch(c *engine.Call) (w Watch) {
	for _, stored := range c.Tx.PostedHunts(c.Home()) {
		w.Trails = append(w.Trails, Load(c, stored))
	}
	return w
}

// Changes says who has lost or regained a trail since, but for the one that the card is about.
func (w Watch) Changes(c *engine.Call, but Trail) (lines []card.Text) {
	for i, stored := range c.Tx.PostedHunts(c.Home()) {
		var lost, regained []card.Text
		spot := stored.Spot(World(c))
		for _, was := range w.Trails[i].Trackers {
			holds := spot.Standing(was.Attempt.Attempt, was.Figures).Outcome == tracking.Found
			if name := card.F("**%s**", was.Name); holds && !was.Holds() {
				regained = append(regained, name)
			} else if was.Holds() && !holds {
				lost = append(lost, name)
			}
		}
		dark := card.If(w.Trails[i].inTheDark(c), " in the dark")
		news := card.Facts(card.If(lost != nil, "**lost**"+dark+" by "+card.Join(", ", few(lost, 3)...)),
			card.If(regained != nil, "regained by "+card.Join(", ", few(regained, 3)...)))
		if news != "" && stored.ID != but.ID && !w.Trails[i].Progress().Caught {
			lines = append(lines, card.F("%s: %s", stored.Name, news))
		}
	}
	return few(lines, 5)
}
