package values

import (
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// The choices of a hunt.
var (
	Grounds = Choices[tracking.Ground]{
		{tracking.Soft, "Outdoors: mud or snow"},
		{tracking.Brush, "Outdoors: grass or brush"},
		{tracking.Hard, "Outdoors: rock or water"},
		{tracking.Trackless, "Outdoors: next to no trace"},
		{tracking.Dust, "Indoors: dirt or dust"},
		{tracking.Wood, "Indoors: wooden floor"},
		{tracking.Stone, "Indoors: stone floor"},
	}
	Travels = Choices[hunt.Travels]{
		{hunt.ByDay, "By day"}, {hunt.ByNight, "By night"}, {hunt.Always, "Day and night"}, {hunt.Never, "Stays put"},
	}
)
