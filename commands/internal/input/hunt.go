package input

import (
	"slices"

	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// The limits of hunts.
const (
	TrailsOfRemoved = 500 // A character who has rolled on more trails than this cannot be removed or renamed.
	StopsInLog      = 300 // A log shows at most this many stops, which keeps its picture readable.
)

// The choices of a hunt.
var (
	// Outdoors lists the grounds that the party can travel over. Grounds adds the indoor floors.
	Outdoors = Choices[tracking.Ground]{
		{tracking.Road, "Road"},
		{tracking.Plain, "Plain"},
		{tracking.Forest, "Forest: 3/4 speed"},
		{tracking.Hills, "Hills: 3/4 speed"},
		{tracking.Desert, "Desert: 3/4 speed"},
		{tracking.Snow, "Snow: half speed"},
		{tracking.Swamp, "Swamp: half speed"},
		{tracking.Jungle, "Jungle: half speed"},
		{tracking.Mountain, "Mountain: half speed"},
		{tracking.Water, "Water: waded at 1/4 speed"},
		{tracking.Soft, "Outdoors: mud or snow"},
		{tracking.Brush, "Outdoors: grass or brush"},
		{tracking.Hard, "Outdoors: bare rock"},
		{tracking.Trackless, "Outdoors: next to no trace"},
	}
	Grounds = append(slices.Clip(Outdoors), Choices[tracking.Ground]{
		{tracking.Dust, "Indoors: dirt or dust"},
		{tracking.Wood, "Indoors: wooden floor"},
		{tracking.Stone, "Indoors: stone floor"},
	}...)
	Travels = Choices[hunt.Travels]{
		{hunt.ByDay, "By day"}, {hunt.ByNight, "By night"}, {hunt.Always, "Day and night"}, {hunt.Never, "Stays put"},
	}
)
