package values

import (
	"slices"

	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// The limits of hunts, which bound what one step of the clock can cost.
const (
	RunningInCampaign = 100 // trails on which time passes
	TrailsOfRemoved   = 500 // that a character may be on, and still be removed
	StopsInLog        = 300 // that are shown, which keeps a picture readable
	TrackersOnTrail   = 400 // those of removed characters included
)

// The choices of a hunt.
var (
	// Outdoors is where the party can travel. Grounds is all that `ground` takes.
	Outdoors = Choices[tracking.Terrain]{
		{tracking.Road, "Road"},
		{tracking.Plain, "Plain"},
		{tracking.Forest, "Forest: 3/4 speed"},
		{tracking.Hills, "Hills: 3/4 speed"},
		{tracking.Desert, "Desert: 3/4 speed"},
		{tracking.Snow, "Snow: half speed"},
		{tracking.Swamp, "Swamp: half speed"},
		{tracking.Jungle, "Jungle: half speed"},
		{tracking.Mountain, "Mountain: half speed"},
		{tracking.Terrain(tracking.Soft), "Outdoors: mud or snow"},
		{tracking.Terrain(tracking.Brush), "Outdoors: grass or brush"},
		{tracking.Terrain(tracking.Hard), "Outdoors: rock or water"},
		{tracking.Terrain(tracking.Trackless), "Outdoors: next to no trace"},
	}
	Grounds = append(slices.Clip(Outdoors), Choices[tracking.Terrain]{
		{tracking.Terrain(tracking.Dust), "Indoors: dirt or dust"},
		{tracking.Terrain(tracking.Wood), "Indoors: wooden floor"},
		{tracking.Terrain(tracking.Stone), "Indoors: stone floor"},
	}...)
	Travels = Choices[hunt.Travels]{
		{hunt.ByDay, "By day"}, {hunt.ByNight, "By night"}, {hunt.Always, "Day and night"}, {hunt.Never, "Stays put"},
	}
)
