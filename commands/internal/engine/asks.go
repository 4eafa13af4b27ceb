package engine

import (
	"maps"
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/dice"
	"spoor/store"
)

// newestAsks limits how many unanswered asks are loaded for a channel. An older ask still works through its button.
const newestAsks = 20

// An openAsk is a request for a roll that has been posted, and not answered.
type openAsk struct {
	pending store.PendingAction
	route   card.Route // without the option Ask
	player  User
}

// openAsks lists the unanswered asks of the request's channel or thread, oldest first. Some may be out of date.
var openAsks = Once(func(c *Context) (asks []openAsk) {
	for _, pending := range slices.Backward(c.Tx.LastAsked(c.Home(), newestAsks)) {
		route := pendingRoute(pending)
		player, _ := Ask.parse(route.Args[Ask.spec.Name]) // parsing a user never fails
		delete(route.Args, Ask.spec.Name)
		asks = append(asks, openAsk{pending, route, player})
	}
	return asks
})

// PendingRolls returns a line for each roll that a player is still asked to make here. The lines contain no secret.
func PendingRolls(c *Context) (lines []card.Text) {
	for _, ask := range openAsks(c) {
		command, ok := c.bot.commands[ask.route.Path]
		if !ok || command.Stake == nil {
			continue
		}
		look := c.copyFor(ask.player, ask.route)
		stake, err := command.Stake(look)
		if err != nil || int64(stake.Stamp) != ask.route.Stamp || stake.Round != ask.route.Round {
			continue
		}
		named := !look.sawSecret && stake.Subject != "" && stake.Subject != ask.player.Name
		lines = append(lines, card.Facts(card.F("🎲 Waiting for **%s**", ask.player.Name),
			card.If(!command.ButtonOnly, card.F("`/%s`", card.Text(command.Path))),
			card.If(named, card.Plain(stake.Subject))))
	}
	return lines
}

// asksOn lists the unanswered asks for a command that were made about a row while it had this stamp.
func (c *Context) asksOn(path string, target int64, stamp store.Stamp) []openAsk {
	return slices.DeleteFunc(slices.Clone(openAsks(c)), func(ask openAsk) bool {
		return ask.route.Path != path || ask.route.Target != target || ask.route.Stamp != int64(stamp)
	})
}

// AskedOf lists the players who were asked to run a command on a row while it had this stamp.
func (c *Context) AskedOf(path string, target int64, stamp store.Stamp) (players []User) {
	for _, ask := range c.asksOn(path, target, stamp) {
		if !Among(ask.player.ID, players) {
			players = append(players, ask.player)
		}
	}
	return players
}

// AnswerAsk treats a player's request as the answer to the newest ask of them about this row, if there is one.
// The options that the DM gave override the player's own.
func (c *Context) AnswerAsk(target int64, stamp store.Stamp) {
	if c.HasDMRight() {
		return
	}
	for _, ask := range slices.Backward(c.asksOn(c.command.Path, target, stamp)) {
		if ask.player.ID != c.User.ID {
			continue
		}
		c.Tx.MarkPendingUsed(&ask.pending)
		c.asked = !c.Given(TableDice) || TableDice.spec.givenIn(ask.route) // typed dice need the player's own right
		c.Route.Args, c.Route.Stamp = maps.Clone(c.Route.Args), ask.route.Stamp
		maps.Copy(c.Route.Args, ask.route.Args)
		c.Dice = dice.NewTable(TableDice.Get(c), c.bot.dice)
		return
	}
}
