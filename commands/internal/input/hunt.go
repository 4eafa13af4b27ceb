package input

import (
	"slices"

	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// The limits of hunts.
const (
	TrailsOfRemoved = 500 // that a character may be on, and still be removed
	StopsInLog      = 300 // that are shown, which keeps a picture readable
)

// The choices of a hunt.
var (
	// Outdoors is where the party can travel. Grounds is all that `ground` takes.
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
