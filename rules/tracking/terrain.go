package tracking

import "cmp"

// A Terrain is what people give as `ground`: one of the Grounds, or a kind of country.
type Terrain string

// The kinds of country.
const (
	Road     Terrain = "road"
	Plain    Terrain = "plain"
	Forest   Terrain = "forest"
	Hills    Terrain = "hills"
	Desert   Terrain = "desert"
	Snow     Terrain = "snow"
	Swamp    Terrain = "swamp"
	Jungle   Terrain = "jungle"
	Mountain Terrain = "mountain"
)

// The fractions are OSRIC's. Which Ground each is tracked as is a ruling.
var countries = map[Terrain]struct {
	trackedAs Ground
	going     Share
}{
	Road: {Hard, Share{1, 1}}, Plain: {Brush, Share{1, 1}},
	Forest: {Brush, Share{3, 4}}, Hills: {Hard, Share{3, 4}}, Desert: {Hard, Share{3, 4}},
	Snow: {Soft, Share{1, 2}}, Swamp: {Soft, Share{1, 2}}, Jungle: {Brush, Share{1, 2}}, Mountain: {Hard, Share{1, 2}},
}

// Split gives the Ground that it is tracked as, and the country, which is empty if it is only a Ground.
func (t Terrain) Split() (_ Ground, country Terrain) {
	if c, ok := countries[t]; ok {
		return c.trackedAs, t
	}
	return Ground(t), ""
}

// Going is the part of their move that all who cross it make.
func (t Terrain) Going() Share { return cmp.Or(countries[t].going, Share{1, 1}) }

// Slows reports whether the going is less than full.
func (t Terrain) Slows() bool { return t.Going() != Share{1, 1} }

// Terrain is the country, or else the ground.
func (c Conditions) Terrain() Terrain { return cmp.Or(c.Country, Terrain(c.Ground)) }
