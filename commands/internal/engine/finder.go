package engine

import "spoor/commands/internal/card"

// A Finder loads the thing that a command is about. Its Access and its handler share one look.
type Finder[T any] struct{ find func(*Call) (T, error) }

// Finding returns a Finder. The function must change nothing.
func Finding[T any](find func(*Call) (T, error)) *Finder[T] { return &Finder[T]{find} }

// Find loads the thing, unless the call has it already.
func (f *Finder[T]) Find(c *Call) (T, error) {
	if thing, has := c.found[f].(T); has {
		return thing, nil
	}
	thing, err := f.find(c)
	if err == nil {
		c.found[f] = thing
	}
	return thing, err
}

// Once returns a function that loads a thing the first time that a call asks for it. It does not see later writes.
func Once[T any](load func(*Call) T) func(*Call) T {
	f := Finding(func(c *Call) (T, error) { return load(c), nil })
	return func(c *Call) T {
		thing, _ := f.Find(c)
		return thing
	}
}

// Only lets through a DM, and those whom mayUse does not refuse the thing.
func (f *Finder[T]) Only(who string, mayUse func(*Call, T) error) Access {
	return Only(who, func(c *Call) error {
		thing, err := f.Find(c)
		if err != nil || c.HasDMRight() {
			return err
		}
		return mayUse(c, thing)
	})
}

// Then returns a Handler that acts on the thing.
func (f *Finder[T]) Then(act func(*Call, T) (card.Card, error)) Handler {
	return func(c *Call) (card.Card, error) {
		thing, err := f.Find(c)
		if err != nil {
			return card.Card{}, err
		}
		return act(c, thing)
	}
}
