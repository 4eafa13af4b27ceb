package tracking

import "spoor/rules/clock"

// Travel is an edition's rules for going across country.
type Travel struct {
	March clock.Minutes // how long a day's march lasts
	Rest  clock.Minutes // how long a halt must last for a party to be rested
	// OnLand and Flying return the miles of a day's march, for a move in inches.
	OnLand, Flying func(move int) Fraction

	// Saves means that a forced march calls for the players' own saving throws. Otherwise one d100 decides it.
	Saves bool
	// HousePace means that the book gives no length for a day's march, so the speed is a house number.
	HousePace bool
}

func twiceTheMove(move int) Fraction { return Fraction{2 * move, 1} }
