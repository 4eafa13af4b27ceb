package engine

import (
	"maps"
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/dice"
	"spoor/store"
)

// newestAsks is how many of a place's unanswered requests are looked at. An older one keeps its own button.
const newestAsks = 20

// An openAsk is a request for a roll that has been posted, and not answered.
type openAsk struct {
	pending store.PendingAction
	route   card.Route // without the option Ask
	player  User
}

// openAsks lists those of the call's place, oldest first. Some may be about things that have moved on.
var openAsks = Once(func(c *Context) (asks []openAsk) {
	for _, pending := range slices.Backward(c.Tx.LastAsked(c.Home(), newestAsks)) {
		route := pendingRoute(pending)
		player, _ := Ask.parse(route.Args[Ask.spec.Name]) // any text is a user
		delete(route.Args, Ask.spec.Name)
		asks = append(asks, openAsk{pending, route, player})
	}
	return asks
})

// PendingRolls lists the rolls that are still asked for here, and whose each is. The lines hold no secret.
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
			card.F("`/%s`", card.Text(command.Path)), card.If(named, card.Plain(stake.Subject))))
	}
	return lines
}

// asksOn lists the open requests for a command that were made of a row just as it stands.
func (c *Context) asksOn(path string, target int64, stamp store.Stamp) []openAsk {
	return slices.DeleteFunc(slices.Clone(openAsks(c)), func(ask openAsk) bool {
		return ask.route.Path != path || ask.route.Target != target || ask.route.Stamp != int64(stamp)
	})
}

// AskedOf lists the players who have been asked to run a command on a row as it stands.
func (c *Context) AskedOf(path string, target int64, stamp store.Stamp) (players []User) {
	for _, ask := range c.asksOn(path, target, stamp) {
		if !Among(ask.player.ID, players) {
			players = append(players, ask.player)
		}
	}
	return players
}

// AnswerAsk makes a player's call the answer to the newest such request of them, if there is one.
// The DM's options count, and the player's own fill in the rest.
func (c *Context) AnswerAsk(target int64, stamp store.Stamp) {
	if c.HasDMRight() {
		return
	}
	for _, ask := range slices.Backward(c.asksOn(c.command.Path, target, stamp)) {
		if ask.player.ID != c.User.ID {
			continue
		}
		c.Tx.MarkPendingUsed(&ask.pending)
		c.asked = !c.Given(TableDice) || TableDice.spec.givenIn(ask.route) // a player's own dice get no DM's right
		c.Route.Args, c.Route.Stamp = maps.Clone(c.Route.Args), ask.route.Stamp
		maps.Copy(c.Route.Args, ask.route.Args)
		c.Dice = dice.NewTable(TableDice.Get(c), c.bot.dice)
		return
	}
}
