package engine

import "spoor/commands/internal/card"

// A Finder loads the thing that a command is about, and caches it for the request, so that the
// access check and the handler share one lookup.
type Finder[T any] struct{ find func(*Context) (T, error) }

// Finding returns a Finder that loads its thing with find, which must change nothing.
func Finding[T any](find func(*Context) (T, error)) *Finder[T] { return &Finder[T]{find} }

// Find returns the thing, from the request's cache if it has been loaded already.
func (f *Finder[T]) Find(c *Context) (T, error) {
	if thing, has := c.found[f].(T); has {
		return thing, nil
	}
	thing, err := f.find(c)
	if err == nil {
		c.found[f] = thing
	}
	return thing, err
}

// Once returns a function that calls load at most once for each request. The cached value
// does not reflect later writes.
func Once[T any](load func(*Context) T) func(*Context) T {
	f := Finding(func(c *Context) (T, error) { return load(c), nil })
	return func(c *Context) T {
		thing, _ := f.Find(c)
		return thing
	}
}

// Only allows DMs, and any user for whom mayUse returns nil.
func (f *Finder[T]) Only(who string, mayUse func(*Context, T) error) Access {
	return Only(who, func(c *Context) error {
		thing, err := f.Find(c)
		if err != nil || c.HasDMRight() {
			return err
		}
		return mayUse(c, thing)
	})
}

// Then returns a Handler that finds the thing and passes it to act.
func (f *Finder[T]) Then(act func(*Context, T) (card.Card, error)) Handler {
	return func(c *Context) (card.Card, error) {
		thing, err := f.Find(c)
		if err != nil {
			return card.Card{}, err
		}
		return act(c, thing)
	}
}
