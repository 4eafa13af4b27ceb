package bestiary

// Rarity sets the ranger level that can read a creature's tracks. Empty means not known.
type Rarity string

// The first four are rarities of woodland creatures.
const (
	Common   Rarity = "common"
	Uncommon Rarity = "uncommon"
	Rare     Rarity = "rare"
	VeryRare Rarity = "very-rare"
	Local    Rarity = "local"   // lives within 100 miles
	Seen     Rarity = "seen"    // the ranger has seen one
	Unknown  Rarity = "unknown" // no ranger can read it
)

// Traces is what a creature leaves behind.
type Traces string

// The kinds of traces.
const (
	NormalTraces  Traces = "normal"
	ObviousTraces Traces = "obvious"
	NoTraces      Traces = "none"
)

// Riding is how a creature takes to a rider.
type Riding string

// The kinds of mount.
const (
	Horse     Riding = "horse"
	Ordinary  Riding = "ordinary"
	Exotic    Riding = "exotic"
	NotRidden Riding = "none"
)

// Origin is how an animal came to its owner.
type Origin string

// The origins.
const (
	Bought   Origin = "bought"
	Captured Origin = "captured"
	Wild     Origin = "wild"
)

// Intelligence is the monster books' rating, such as animal, semi, low or genius. Empty means not known.
type Intelligence string

// Mindless is the lowest rating. Such a creature cannot be controlled.
const Mindless Intelligence = "non"

// Size is tiny, small, medium, large, huge or gigantic. Empty means not known.
type Size string
