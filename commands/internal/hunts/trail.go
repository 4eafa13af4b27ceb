// Package hunts is the table's side of a hunt: finding its trail, a step of the clock, and the news of it.
// Nothing here puts a trail's facts on a public card.
package hunts

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/tracks"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/tracking"
	"spoor/store"
)

// A Trail is a stored trail, with those who have tried to track it.
type Trail struct {
	store.Hunt
	Trackers []tracks.Tracker
}

// World is the campaign's clock and edition.
func World(c *engine.Call) hunt.World {
	return hunt.World{Clock: c.Campaign.Clock, Edition: c.Edition()}
}

// Load adds the trackers to a stored trail.
func Load(c *engine.Call, stored store.Hunt) Trail {
	trail, spot := Trail{Hunt: stored}, stored.Spot(World(c))
	for _, attempt := range c.Tx.Attempts(stored.ID) {
		tracker := tracks.Of(c, attempt, spot)
		tracker.InTheDark = trail.inTheDark(c)
		trail.Trackers = append(trail.Trackers, tracker)
	}
	return trail
}

func (t Trail) inTheDark(c *engine.Call) bool {
	return !t.Progress().Indoors && hunt.SkyLight(c.Campaign.Clock) == tracking.Darkness
}

// Benighted reports whether they are on the trail, but cannot go on before dawn.
func (t Trail) Benighted(c *engine.Call) bool { return t.Rolled() && !t.Held() && t.inTheDark(c) }

// Held reports whether anyone's roll holds.
func (t Trail) Held() bool { return slices.ContainsFunc(t.Trackers, tracks.Tracker.Holds) }

// Rolled reports whether anyone has rolled.
func (t Trail) Rolled() bool {
	return slices.ContainsFunc(t.Trackers, func(tracker tracks.Tracker) bool { return tracker.Attempt.Roll != 0 })
}

// Followers gives the trackers as the rules of the hunt take them.
func (t Trail) Followers() (followers []hunt.Follower) {
	for _, tracker := range t.Trackers {
		followers = append(followers, hunt.Follower{Tracker: tracker.Figures, Roll: tracker.Attempt.Roll})
	}
	return followers
}

// Learned is the latest and fullest reading that anyone has made.
func (t Trail) Learned() (best tracking.Attempt) {
	for _, tracker := range t.Trackers {
		a := tracker.Attempt.Attempt
		if len(a.Learned) > 0 && (a.ReadAt > best.ReadAt || a.ReadAt == best.ReadAt && len(a.Learned) > len(best.Learned)) {
			best = a
		}
	}
	return best
}

// Noun finds trails by name.
var Noun = engine.Noun[store.Hunt]{
	Word: "trail", Name: func(t store.Hunt) string { return t.Name },
	HowTo: "A DM lays one with `/trail set`, then presses Post. For a one-off roll, give `/track` a `ground`.",
}

// Named is the option that names a trail here.
var Named = engine.Text("trail", "Which trail", values.Name).Suggest(func(c *engine.Call) []string {
	if c.IsDM() {
		return Noun.Names(c.Tx.Hunts(c.Home()).Open(c))
	}
	return Noun.Names(c.Tx.PostedHunts(c.Home()))
})

// Known lists the trails here that the user may know of. It leaves no mark, so the caller must
// call Mark for each one that its reply tells of.
func Known(c *engine.Call) (known []store.Hunt) {
	if !c.IsDM() {
		return c.Tx.PostedHunts(c.Home())
	}
	c.Unmarked(func() { known = c.Tx.Hunts(c.Home()).Open(c) })
	return known
}

// Mark makes the reply private if any of the trails is not posted.
func Mark(c *engine.Call, trails ...store.Hunt) {
	if slices.ContainsFunc(trails, func(t store.Hunt) bool { return !t.Posted }) {
		c.SawSecret()
	}
}

// Pick finds the trail of the button that was pressed, or the one that is named. With none named, each
// preference in turn narrows the choice, unless no trail meets it. The reply is private if the trail is not posted.
func Pick(c *engine.Call, preferences ...func(store.Hunt) bool) (store.Hunt, error) {
	among := Known(c)
	if c.Route.Target != 0 {
		trail, err := Pressed(c, among)
		if err == nil {
			Mark(c, trail)
		}
		return trail, err
	}
	if !c.Given(Named) {
		among = engine.Narrow(among, preferences...)
	}
	trail, err := Noun.Pick(c, Named, among)
	if err != nil {
		Mark(c, among...)
		return trail, err
	}
	Mark(c, trail)
	return trail, nil
}

// Pressed finds the trail of the button that was pressed. It leaves no mark.
func Pressed(c *engine.Call, among []store.Hunt) (store.Hunt, error) {
	at := indexOf(store.TrailID(c.Route.Target), among)
	if at < 0 {
		return store.Hunt{}, Noun.Gone()
	}
	return among[at], nil
}

func indexOf(id store.TrailID, among []store.Hunt) int {
	return slices.IndexFunc(among, func(t store.Hunt) bool { return t.ID == id })
}

// Posted is a preference for Pick.
func Posted(t store.Hunt) bool { return t.Posted }

// HeldIn gives a preference for Pick: trails that someone holds.
func HeldIn(c *engine.Call) func(store.Hunt) bool {
	return func(t store.Hunt) bool { return Load(c, t).Held() }
}

// HouseNote owns up to the house number on a card that counts miles.
func HouseNote(c *engine.Call) string {
	return "House pace: " + c.Edition().Scale.Format(6) + " is a mile an hour"
}

// few gives the first few of some lines, and says how many more there are.
func few(lines []card.Text, most int) []card.Text {
	if len(lines) <= most {
		return lines
	}
	return append(lines[:most-1:most-1], card.F("and %d more", len(lines)-most+1))
}

// Reload loads a trail again, after time has passed on it.
func Reload(c *engine.Call, trail Trail) Trail {
	known := Known(c)
	return Load(c, known[indexOf(trail.ID, known)])
}

// Crowded reports whether any place has more trails than it may, or two of one name.
// Only taking back a move between places can bring that about.
func Crowded(c *engine.Call) (crowded bool) {
	c.Unmarked(func() {
		counts, named := map[store.ChannelID]int{}, map[[2]string]bool{}
		for _, trail := range c.Tx.CampaignTrails(c.Campaign.ID).Open(c) {
			key := [2]string{string(trail.Here), names.Key(trail.Name)}
			counts[trail.Here]++
			crowded = crowded || named[key] || counts[trail.Here] > values.TrailsInChannel
			named[key] = true
		}
	})
	return crowded
}
