package engine

import (
	"cmp"
	"errors"
	"fmt"
	"maps"

	"spoor/commands/internal/card"
	"spoor/rules/dice"
	"spoor/rules/names"
	"spoor/store"
)

// Ask is the option with which a DM asks a player to make a roll. A command gets it by declaring a Stake.
var Ask = Member("ask", "Have this player make the roll (DM)").For(DM)

// A Stake describes the roll that a player is asked to make. It is shown in public, so it must contain no secret.
type Stake struct {
	Subject string
	Lines   []card.Text
	Target  int64       // the ID of the row that the roll is about, such as a mount
	Stamp   store.Stamp // if set, the ask expires when that row changes
	Round   int64       // the round of a chase in which the roll must be made, or 0
	Secret  bool        // the options must not be read by players, so the DM is answered in private
}

// An askedCard is the public card of an ask whose options are secret. It is stored as JSON until the DM posts it.
type askedCard struct {
	Request store.PendingID `json:"request"`
	Player  UserID          `json:"player"`
	Card    card.Card       `json:"card"`
}

var pendingAskCard = Pending[askedCard]{Kind: store.PendingAskCard}

// storeAsAsk wraps a handler. The new handler rolls nothing, and stores the request for the asked player to run later.
func storeAsAsk(handler Handler) Handler {
	return func(c *Context) (card.Card, error) {
		player := c.playerAsked()
		route := c.Route
		route.Args = maps.Clone(route.Args)
		delete(route.Args, Ask.spec.Name)
		stake, about, err := c.dryRun(player, route, handler)
		if err != nil {
			return card.Card{}, err
		}
		route.Target, route.Stamp, route.Round = stake.Target, int64(stake.Stamp), stake.Round
		// The second line lets /forget-me find a request that names a user's character or mount.
		payload := fmt.Sprint(route.With(Ask.spec.Name, UserArg(player)), "\n", about.Concerns())
		pending := store.PendingAction{Campaign: c.Campaign.ID, User: player.ID, Kind: store.PendingAsk, Payload: payload}
		// Discord shows everyone the options of a command that gets a public reply.
		inPrivate := stake.Secret || c.sawSecret || c.RollsBlind()
		if !inPrivate {
			pending.AskedIn = c.Place.Here()
		}
		c.Tx.SavePendingUndoably(&pending)
		c.Dice = dice.NewTable(nil, c.bot.dice) // any table dice are stored with the request, not used now
		c.Entry.Subject = about
		c.Entry.Concern(player.ID)
		c.Summarize("Asked " + player.Name + " to roll" + string(card.If(!c.command.ButtonOnly, card.Text(" /"+route.Path))))

		asked := askedCard{pending.ID, player.ID, card.New(card.Mixed, stake.Subject, "Your roll", stake.Lines...)}
		asked.Card.Footer = "For " + player.Name + ", or a DM. It can wait."
		if inPrivate {
			return c.saveForPosting(asked), nil
		}
		return asked.withRollButton(), nil
	}
}

// AskToRoll asks a player to make another command's roll, as if the DM had sent the route with the option Ask.
func (c *Context) AskToRoll(player User, route card.Route) (card.Card, error) {
	defer func(own card.Route, command *Command) { c.Route, c.command = own, command }(c.Route, c.command)
	c.Route, c.command = route.With(Ask.spec.Name, UserArg(player)), c.bot.commands[route.Path]
	return storeAsAsk(c.command.Run)(c)
}

// AskButton returns a button with which a DM asks a player to make the route's roll.
func AskButton(route card.Route, player User) card.Button {
	const maxNameLength = 16
	label := "Ask " + names.Clip(player.Name, maxNameLength)
	return card.Button{Label: label, Route: route.With(Ask.spec.Name, string(player.ID))}
}

// playerAsked returns the player whom the option Ask names. An AskButton carries only the user's ID, because a name may
// not fit in a button's ID, so the name is then taken from their active character.
func (c *Context) playerAsked() User {
	player := Ask.Get(c)
	if c.Route.Args[Ask.spec.Name] == string(player.ID) {
		if ch, ok := c.Tx.ActiveCharacter(c.Campaign.ID, player.ID); ok {
			return ch.Player
		}
	}
	return player
}

var errDryRun = errors.New("a dry run is always rolled back")

// dryRun runs the request as the asked player and rolls it back, so that the DM learns now if it would be refused.
func (c *Context) dryRun(player User, route card.Route, handler Handler) (stake Stake, about store.Subject, err error) {
	trial := c.copyFor(player, route)
	err = c.Tx.Try(func() error {
		if err := trial.authorize(); err != nil {
			return err
		}
		var stakeErr error
		stake, stakeErr = c.command.Stake(trial)
		_, err := trial.run(handler)
		return cmp.Or(err, stakeErr, errDryRun)
	})
	if errors.Is(err, errDryRun) {
		err = nil
	}
	if trial.sawSecret { // the asked user is a DM, so the stake may contain secrets
		c.SawSecret()
		stake.Subject, stake.Lines = "", nil
	}
	for _, user := range trial.Entry.Concerns() {
		about.Concern(user)
	}
	return stake, about, err
}

// Asked reports whether the request is a roll that a DM asked for, or the dry run of one.
func (c *Context) Asked() bool { return c.asked }

// copyFor returns a copy of the Context that runs a route as the player. The copy has no cached lookups, and has seen
// no secret.
func (c Context) copyFor(player User, route card.Route) *Context {
	c.Route, c.command, c.found, c.sawSecret = route, c.bot.commands[route.Path], map[any]any{}, false
	c.actAs(player)
	return &c
}

// actAs makes the request run as the player. It has a DM's permissions, but may see only what the player may.
func (c *Context) actAs(player User) {
	c.User, c.Entry.User, c.Host, c.asked = player, player, false, true
}

func (a askedCard) withRollButton() card.Card {
	a.Card.Ping = a.Player
	return a.Card.With(card.PrimaryFor("Roll", askedButton, a.Request))
}

// saveForPosting shows the DM what the player will see, with a button that posts it.
func (c *Context) saveForPosting(asked askedCard) card.Card {
	pending := pendingAskCard.New(c, asked.Player, asked)
	c.Tx.SavePendingUndoably(&pending)
	ready := card.New(card.Neutral, asked.Card.Subject, "Ready to ask", asked.Card.Lines...)
	ready.Private, ready.Footer = true, "Post shows this much, and none of your options"
	return ready.With(card.PrimaryFor("Post", "asked post", pending.ID))
}

func postAsked(c *Context) (card.Card, error) {
	asked, _ := pendingAskCard.Load(c)
	if asked.Request == 0 {
		return card.Card{}, errRequestGone
	}
	c.Tx.PostAsk(asked.Request, c.Place.Here())
	return asked.withRollButton(), nil
}

var errRequestGone = Refuse("That request is gone", "It was undone or erased. The DM can ask again.")

// runAsked runs a stored ask as the player who was asked. That player or a DM may press its button.
func (c *Context) runAsked(pending store.PendingAction, handler Handler) (Reply, error) {
	player := Ask.Get(c)
	if c.User.ID != pending.User && !c.IsDM() {
		return Reply{}, Refuse("Not your roll", card.F("The DM asked %s for this one.", player.Name))
	}
	if c.User.ID == pending.User {
		player = c.User // use their present display name
	}
	delete(c.Route.Args, Ask.spec.Name)
	c.Tx.MarkPendingUsed(&pending)
	c.actAs(player)
	return c.runStages(handler)
}
