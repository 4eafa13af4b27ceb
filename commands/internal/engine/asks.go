package engine

import (
	"maps"
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/dice"
	"spoor/store"
)

// maxLoadedAsks limits how many unanswered asks are loaded for a channel. An older ask still works through its button.
const maxLoadedAsks = 20

// An openAsk is a request for a roll that has been posted, and not answered.
type openAsk struct {
	pending store.PendingAction
	route   card.Route // the roll's command, with the option Ask removed
	player  User
}

// openAsks lists the unanswered asks of the request's channel or thread, oldest first. Some may be out of date.
var openAsks = Once(func(c *Context) (asks []openAsk) {
	for _, pending := range slices.Backward(c.Tx.LastAsked(c.Home(), maxLoadedAsks)) {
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
		asPlayer := c.copyFor(ask.player, ask.route)
		stake, err := command.Stake(asPlayer)
		if err != nil || int64(stake.Stamp) != ask.route.Stamp || stake.Round != ask.route.Round {
			continue
		}
		named := !asPlayer.sawSecret && stake.Subject != "" && stake.Subject != ask.player.Name
		lines = append(lines, card.Facts(card.F("🎲 Waiting for **%s**", ask.player.Name),
			card.If(!command.ButtonOnly, card.F("`/%s`", card.Text(command.Path))),
			card.If(named, card.Plain(stake.Subject))))
	}
	return lines
}

// asksOn lists the unanswered asks that match a command, a row and that row's stamp.
func (c *Context) asksOn(path string, target int64, stamp store.Stamp) []openAsk {
	return slices.DeleteFunc(slices.Clone(openAsks(c)), func(ask openAsk) bool {
		return ask.route.Path != path || ask.route.Target != target || ask.route.Stamp != int64(stamp)
	})
}

// AskedOf lists the players who have an unanswered ask that matches a command, a row and that row's stamp.
func (c *Context) AskedOf(path string, target int64, stamp store.Stamp) (players []User) {
	for _, ask := range c.asksOn(path, target, stamp) {
		if !Among(ask.player.ID, players) {
			players = append(players, ask.player)
		}
	}
	return players
}

// AnswerAsk checks whether a DM has asked this player for the same roll on this row. If so, it marks the newest such
// ask as answered, and the DM's options override the player's own.
func (c *Context) AnswerAsk(target int64, stamp store.Stamp) {
	if c.HasDMRight() {
		return
	}
	for _, ask := range slices.Backward(c.asksOn(c.command.Path, target, stamp)) {
		if ask.player.ID != c.User.ID {
			continue
		}
		c.Tx.MarkPendingUsed(&ask.pending)
		// An ask does not permit the player to type in dice, unless the DM gave the dice.
		c.asked = !c.Given(TableDice) || TableDice.spec.givenIn(ask.route)
		c.Route.Args, c.Route.Stamp = maps.Clone(c.Route.Args), ask.route.Stamp
		maps.Copy(c.Route.Args, ask.route.Args)
		c.Dice = dice.NewTable(TableDice.Get(c), c.bot.dice)
		return
	}
}
