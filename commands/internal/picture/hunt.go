package picture

import (
	"fmt"
	"strings"

	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// A Hunt is a chart of a hunt, with miles plotted against time. It shows no names. It shows the quarry's position only
// for the steps in which Add was given that position.
type Hunt struct {
	Hunted  bool // Hunted is true if a hunter, not the party, is following the trail.
	OfParty bool // OfParty is true if the trail being followed is the party's own.
	points  []point
	places  []place
}

// A place is a landmark or the lair, which the chart marks at its mile of the trail.
type place struct {
	mile hunt.Distance
	lair bool
}

// MarkPlace marks a landmark or the lair on the chart. Call it after the last Add, because it ignores a place beyond
// the farthest mile added so far.
func (h *Hunt) MarkPlace(mile hunt.Distance, lair bool) {
	if mile <= h.farthestMile() {
		h.places = append(h.places, place{mile, lair})
	}
}

// A point is one moment of a hunt. It also records whether it was night or raining since the previous point.
type point struct {
	elapsed      clock.Minutes // elapsed counts from the start, and ignores corrections to the game's clock.
	time         clock.Time
	mile, quarry hunt.Distance
	quarryKnown  bool
	endsStep     bool // endsStep is true for the last point of each call to Add.
	night, rain  bool
}

// Add adds to the chart one step of the hunt, which started at the time began. quarry holds the quarry's mile at each
// mark, or is nil if its position is secret.
func (h *Hunt) Add(began clock.Time, marks []hunt.Mark, quarry []hunt.Distance) {
	var before clock.Minutes
	if len(h.points) > 0 {
		before = h.lastPoint().elapsed
	}
	for i, mark := range marks {
		p := point{
			elapsed: before + mark.After, time: began + clock.Time(mark.After), mile: mark.Mile,
			quarryKnown: quarry != nil, endsStep: i == len(marks)-1, night: mark.Night, rain: mark.Rain,
		}
		if len(h.points) > 0 { // Old imported logs may be out of order, so keep time from running backwards.
			p.elapsed = max(p.elapsed, h.lastPoint().elapsed)
		}
		if p.quarryKnown {
			p.quarry = quarry[i]
		}
		h.points = append(h.points, p)
	}
}

func (h Hunt) lastPoint() point { return h.points[len(h.points)-1] }

// farthestMile returns the greatest distance that the chart must show, which is at least one mile.
func (h Hunt) farthestMile() hunt.Distance {
	farthest := hunt.Mile
	for _, p := range h.points {
		farthest = max(farthest, p.mile, p.quarry)
	}
	return farthest
}

func (h Hunt) followerLabel() string {
	if h.Hunted {
		return "hunter"
	}
	return "party"
}

func (h Hunt) quarryLabel() string {
	if h.OfParty {
		return "party"
	}
	return "quarry"
}

// Text implements card.Picture. It draws one row for each of the most recent steps of the hunt.
func (h Hunt) Text() string {
	const columns, maxRows = 36, 12
	var rows []string
	farthest, legend := h.farthestMile(), "> "+h.followerLabel()
	for i, p := range h.points {
		if i > 0 && !p.endsStep {
			continue
		}
		row := []byte(strings.Repeat("=", int(p.mile*columns/farthest)) + ">")
		if ahead := int(p.quarry*columns/farthest) - len(row); p.quarryKnown {
			row = fmt.Appendf(row, "%s*", strings.Repeat(".", max(ahead, 0)))
			legend = "> " + h.followerLabel() + ", * " + h.quarryLabel()
		}
		rows = append(rows, fmt.Sprintf("%12s |%s", p.time, row))
	}
	rows = append(rows[max(len(rows)-maxRows, 0):], legend)
	for _, at := range h.places {
		if at.lair {
			rows = append(rows, fmt.Sprintf("lair at mile %s", at.mile))
		}
	}
	return strings.Join(rows, "\n")
}
