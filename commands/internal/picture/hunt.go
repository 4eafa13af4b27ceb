package picture

import (
	"fmt"
	"strings"

	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// A Hunt is a chart of miles against time. It has no names, and the quarry's line only where the reader may see it.
type Hunt struct {
	Hunted  bool // those who follow are a hunter, not the party
	OfParty bool // those who are followed are the party
	points  []point
	places  []place
}

// A place is a mile of the trail that the picture marks: the lair, or else a landmark.
type place struct {
	mile hunt.Distance
	lair bool
}

// MarkPlace marks a landmark or the lair. Call it after the last Add: a place past the miles drawn is left out.
func (h *Hunt) MarkPlace(mile hunt.Distance, lair bool) {
	if mile <= h.farthest() {
		h.places = append(h.places, place{mile, lair})
	}
}

// A point is one moment of a hunt, with the sky since the point before.
type point struct {
	elapsed      clock.Minutes // corrections of the clock take no room
	time         clock.Time
	mile, quarry hunt.Distance
	seen, stop   bool // the quarry's mile is known; a step ended here
	night, rain  bool
}

// Add adds one step of the clock. The quarry's miles are nil if they are a secret.
func (h *Hunt) Add(began clock.Time, marks []hunt.Mark, quarry []hunt.Distance) {
	var before clock.Minutes
	if len(h.points) > 0 {
		before = h.last().elapsed
	}
	for i, mark := range marks {
		p := point{
			elapsed: before + mark.After, time: began + clock.Time(mark.After), mile: mark.Mile,
			seen: quarry != nil, stop: i == len(marks)-1, night: mark.Night, rain: mark.Rain,
		}
		if len(h.points) > 0 { // a log from before imports were checked may be out of order
			p.elapsed = max(p.elapsed, h.last().elapsed)
		}
		if p.seen {
			p.quarry = quarry[i]
		}
		h.points = append(h.points, p)
	}
}

func (h Hunt) last() point { return h.points[len(h.points)-1] }

// farthest is the last mile that the picture must hold, and at least 1.
func (h Hunt) farthest() hunt.Distance {
	farthest := hunt.Mile
	for _, p := range h.points {
		farthest = max(farthest, p.mile, p.quarry)
	}
	return farthest
}

func (h Hunt) followers() string {
	if h.Hunted {
		return "hunter"
	}
	return "party"
}

func (h Hunt) followed() string {
	if h.OfParty {
		return "party"
	}
	return "quarry"
}

// Text implements card.Picture, with a row for each of the latest stops.
func (h Hunt) Text() string {
	const columns, mostRows = 36, 12
	var rows []string
	farthest, legend := h.farthest(), "> "+h.followers()
	for i, p := range h.points {
		if i > 0 && !p.stop {
			continue
		}
		row := []byte(strings.Repeat("=", int(p.mile*columns/farthest)) + ">")
		if ahead := int(p.quarry*columns/farthest) - len(row); p.seen {
			row, legend = fmt.Appendf(row, "%s*", strings.Repeat(".", max(ahead, 0))), "> "+h.followers()+", * "+h.followed()
		}
		rows = append(rows, fmt.Sprintf("%12s |%s", p.time, row))
	}
	rows = append(rows[max(len(rows)-mostRows, 0):], legend)
	for _, at := range h.places {
		if at.lair {
			rows = append(rows, fmt.Sprintf("lair at mile %s", at.mile))
		}
	}
	return strings.Join(rows, "\n")
}
