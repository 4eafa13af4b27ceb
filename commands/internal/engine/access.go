package engine

import (
	"cmp"
	"errors"
	"slices"

	"spoor/commands/internal/card"
)

// An Access says who may use a command or give an option. Dispatch enforces it, and the command reference prints it.
// The zero Access allows everyone. Every Access allows DMs, unless its own check refuses them.
type Access struct {
	who          string
	dmOnly       bool
	dmWhenStrict bool
	check        func(*Context) error
}

// These kinds of access depend only on the campaign, and not on what the command is about.
var (
	Anyone = Access{}
	DM     = Access{who: "DM", dmOnly: true}
	Strict = Anyone.Strict()
)

// Only allows any user for whom check returns nil. The check must change nothing. The argument who
// describes those users for the command reference.
func Only(who string, check func(*Context) error) Access { return Access{who: who, check: check} }

// OwnerOf allows DMs and the owner of the thing that the command is about. mayUse returns nil if the user is its owner.
func OwnerOf[T any](thing *Finder[T], mayUse func(*Context, T) error) Access {
	return thing.Only("owner", mayUse)
}

// Strict returns a copy that allows only DMs while the house rule strict is on.
func (a Access) Strict() Access {
	a.dmWhenStrict = true
	return a
}

// Who describes the users who are allowed while the house rule strict is off.
func (a Access) Who() string { return cmp.Or(a.who, "anyone") }

// NeedsDM reports whether the Access is certain to refuse everyone but a DM.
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

// authorize enforces the Access of the command, and of each option that was given. For a request with the option Ask,
// it checks only that the user is a DM. dryRun checks the other permissions, as the asked player.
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
				refusal.Card.Add(card.F("Or try again without `%s`.", spec.Name))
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

// ForDMOnly returns the error for a user who needs to be a DM and is not. If the campaign has no DM, the user
// is offered the role, or told why they cannot take it.
func (c *Context) ForDMOnly(action card.Text) error {
	if len(c.DMs()) == 0 {
		return cmp.Or(c.MayAppointFirstDM(), errNoDM)
	}
	return Refuse("That is for the DM", card.F("Only a DM can %s. Ask %s.", action, Names(c.DMs())))
}

// DMs lists the campaign's DMs. The list is loaded once for a request.
func (c *Context) DMs() []User {
	if c.dms == nil {
		c.dms = new(c.Tx.DMs(c.Campaign.ID))
	}
	return *c.dms
}

// IsDM reports whether the user is a DM of the campaign, and so may see its secrets.
func (c *Context) IsDM() bool { return c.Host || Among(c.User.ID, c.DMs()) }

// HasDMRight reports whether the request has a DM's permissions, because a DM made it or asked a player to make it.
func (c *Context) HasDMRight() bool { return c.asked || c.IsDM() }

// Among reports whether a user is one of the users.
func Among(user UserID, users []User) bool {
	return slices.ContainsFunc(users, func(other User) bool { return other.ID == user })
}

// Names lists users by the names that were stored for them.
func Names(users []User) card.Text {
	return card.Join(", ", card.Each(users, func(user User) card.Text { return card.Plain(user.Name) })...)
}
