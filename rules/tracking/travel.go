package tracking

import "spoor/rules/clock"

// Travel is an edition's rules for going across country.
type Travel struct {
	March clock.Minutes // March is the length of a day's march.
	Rest  clock.Minutes // Rest is how long a party must halt to be rested.
	// OnLand and Flying return the miles of a day's march, for a movement rate in inches.
	OnLand, Flying func(move int) Fraction

	// Saves means that a forced march calls for the players' own saving throws. Otherwise one d100 decides it.
	Saves bool
	// HousePace means that the book gives no length for a day's march, so the speed is our own house rule.
	HousePace bool
}

func twoMilesPerInch(move int) Fraction { return Fraction{2 * move, 1} }
