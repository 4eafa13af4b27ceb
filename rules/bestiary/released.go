package bestiary

// Names lists every creature, mounts first.
//
// Deprecated: Use [List.Names], of the [Book].
func Names() []string { return Book().Names() }

// Find looks a creature up by its name, singular or plural. It never guesses.
//
// Deprecated: Use [List.Read], which also knows a name as the books print it.
func Find(name string) (Creature, bool) {
	if reading := Book().readExact(name); reading.Listed {
		return reading.Creature, true
	}
	return Creature{}, false
}
