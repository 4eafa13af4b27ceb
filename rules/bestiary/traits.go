package bestiary

// Rarity determines the level that a ranger needs to read a creature's tracks. It is empty if unknown.
type Rarity string

// The first four are rarities of woodland creatures.
const (
	Common   Rarity = "common"
	Uncommon Rarity = "uncommon"
	Rare     Rarity = "rare"
	VeryRare Rarity = "very-rare"
	Local    Rarity = "local"   // The creature lives within 100 miles.
	Seen     Rarity = "seen"    // The ranger has seen such a creature.
	Unknown  Rarity = "unknown" // No ranger can read its tracks.
)

// Traces says how visible a trail a creature leaves.
type Traces string

// The kinds of traces.
const (
	NormalTraces  Traces = "normal"
	ObviousTraces Traces = "obvious"
	NoTraces      Traces = "none"
)

// Riding says what kind of mount a creature is, which affects the chance to control it.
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

// These are the ways to acquire an animal.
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
