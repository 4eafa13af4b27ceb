package engine

import (
	"cmp"
	"errors"
	"slices"

	"spoor/commands/internal/card"
)

// An Access says who may use a command, or give an option. Dispatch enforces it, and the
// reference prints it. The zero Access lets anyone through, and every Access lets a DM through
// unless its own check says otherwise.
type Access struct {
	who          string
	dmOnly       bool
	dmWhenStrict bool
	check        func(*Context) error
}

// The kinds of access that depend on nothing but the campaign.
var (
	Anyone = Access{}
	DM     = Access{who: "DM", dmOnly: true}
	Strict = Anyone.Strict()
)

// Only lets through those whom check does not refuse, and whom who describes. The check must change nothing.
func Only(who string, check func(*Context) error) Access { return Access{who: who, check: check} }

// OwnerOf lets through a DM, and those whom mayUse does not refuse the thing that the command is about.
func OwnerOf[T any](thing *Finder[T], mayUse func(*Context, T) error) Access {
	return thing.Only("owner", mayUse)
}

// Strict returns a copy that takes a DM under the house rule strict.
func (a Access) Strict() Access {
	a.dmWhenStrict = true
	return a
}

// Who says in words whom it lets through at a trusted table.
func (a Access) Who() string { return cmp.Or(a.who, "anyone") }

// NeedsDM reports whether it is sure to refuse everyone but a DM.
func (a Access) NeedsDM(strict bool) bool { return a.dmOnly || a.dmWhenStrict && strict }

func (a Access) enforce(c *Context, action func() card.Text) error {
	if a.NeedsDM(c.Campaign.Strict) && !c.HasDMRight() {
		return c.ForDMOnly(action() + card.If(!a.dmOnly, " under the house rule `strict`"))
	}
	if a.check != nil {
		return a.check(c)
	}
	return nil
}

// authorize enforces the access of the command, and of each option that was given.
// A request that asks someone else takes a DM, and is judged in full when it is rehearsed.
func (c *Context) authorize() error {
	if c.Given(Ask) {
		return DM.enforce(c, func() card.Text { return "give `ask`" })
	}
	err := c.command.Access.enforce(c, func() card.Text {
		return card.Either(c.Pressed, "press that button", card.F("use `/%s`", c.command.Path))
	})
	for _, option := range c.command.Options {
		if spec := option.Spec(); err == nil && spec.restricts(c.Route) {
			err = spec.Access.enforce(c, func() card.Text { return card.F("give `%s`", spec.Name) })
			if refusal, ok := errors.AsType[*Refusal](err); ok && !c.Pressed {
				refusal.Card.Add(card.F("Or type it again without `%s`.", spec.Name))
			}
		}
	}
	return err
}

// needsDM reports whether a route is sure to be refused to everyone but a DM.
func (c *Context) needsDM(route card.Route) bool {
	command, ok := c.bot.commands[route.Path]
	if !ok {
		return false
	}
	return command.Access.NeedsDM(c.Campaign.Strict) || slices.ContainsFunc(command.Options, func(o Declared) bool {
		return o.Spec().restricts(route) && o.Spec().Access.NeedsDM(c.Campaign.Strict)
	})
}

// errNoDM asks dispatch to answer with an "I am the DM" button.
var errNoDM = errors.New("the campaign has no DM")

// ForDMOnly is the error of an Access for a user who is no DM. If the campaign has none, they are offered
// the role, or told why they cannot take it.
func (c *Context) ForDMOnly(action card.Text) error {
	if len(c.DMs()) == 0 {
		return cmp.Or(c.MayFillSeat(), errNoDM)
	}
	return Refuse("That is for the DM", card.F("Only a DM can %s. Ask %s.", action, Names(c.DMs())))
}

// DMs lists the campaign's DMs as the call found them.
func (c *Context) DMs() []User {
	if c.dms == nil {
		c.dms = new(c.Tx.DMs(c.Campaign.ID))
	}
	return *c.dms
}

// IsDM reports whether the user is a DM of the campaign, and so may see its secrets.
func (c *Context) IsDM() bool { return c.Host || Among(c.User.ID, c.DMs()) }

// HasDMRight reports whether the call may do what a DM may: a DM made it, or asked for it.
func (c *Context) HasDMRight() bool { return c.asked || c.IsDM() }

// Among reports whether a user is one of the users.
func Among(user UserID, users []User) bool {
	return slices.ContainsFunc(users, func(other User) bool { return other.ID == user })
}

// Names lists users by the names that were stored for them.
func Names(users []User) card.Text {
	return card.Join(", ", card.Each(users, func(user User) card.Text { return card.Plain(user.Name) })...)
}
