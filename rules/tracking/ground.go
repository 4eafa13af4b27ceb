package tracking

// Ground is what a trail runs over. It is either a row of the tracking tables, such as Soft, or a kind of
// country, such as Forest. A country is tracked as one of the rows, and may slow those who cross it.
type Ground string

// The rows of the tracking tables: four outdoors, and then three indoors.
const (
	Soft      Ground = "soft"
	Brush     Ground = "brush"
	Hard      Ground = "hard"
	Trackless Ground = "trackless"
	Dust      Ground = "dust"
	Wood      Ground = "wood"
	Stone     Ground = "stone"
)

// The kinds of country.
const (
	Road     Ground = "road"
	Plain    Ground = "plain"
	Forest   Ground = "forest"
	Hills    Ground = "hills"
	Desert   Ground = "desert"
	Snow     Ground = "snow"
	Swamp    Ground = "swamp"
	Jungle   Ground = "jungle"
	Mountain Ground = "mountain"
	Water    Ground = "water"
)

// countries gives each kind of country's tracking ground and speed. The speeds come from OSRIC, except for water. That
// speed and all the tracking grounds are our own house rules.
var countries = map[Ground]struct {
	trackedAs Ground
	speed     Fraction
}{
	Road: {Hard, Full}, Plain: {Brush, Full},
	Forest: {Brush, Fraction{3, 4}}, Hills: {Hard, Fraction{3, 4}}, Desert: {Hard, Fraction{3, 4}},
	Snow: {Soft, Half}, Swamp: {Soft, Half}, Jungle: {Brush, Half}, Mountain: {Hard, Half},
	Water: {Hard, Quarter},
}

// Indoors reports whether the ground is a floor.
func (g Ground) Indoors() bool { return g == Dust || g == Wood || g == Stone }

// Country returns the ground if it is a kind of country, and otherwise the empty Ground.
func (g Ground) Country() Ground {
	if _, ok := countries[g]; ok {
		return g
	}
	return ""
}

// TrackedAs returns the row of the tracking tables that applies on this ground.
func (g Ground) TrackedAs() Ground {
	if country, ok := countries[g]; ok {
		return country.trackedAs
	}
	return g
}

// SpeedFactor returns the fraction of their speed that travellers make on this ground.
func (g Ground) SpeedFactor() Fraction {
	if country, ok := countries[g]; ok {
		return country.speed
	}
	return Full
}

// Slows reports whether travellers make less than their full speed on this ground.
func (g Ground) Slows() bool { return g.SpeedFactor() != Full }
