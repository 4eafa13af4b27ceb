package creatures

import (
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/bestiary"
	"spoor/rules/names"
	"spoor/store"
)

var noun = engine.Noun[store.Creature]{
	Word: "creature", Name: func(stored store.Creature) string { return stored.Name },
	HowTo: "Add one of your own with `/creature set name:Marsh strider like:mastodon`.",
}

// loadOwn loads the campaign's own creatures. They are secret, so this makes the reply and its history entry private.
func loadOwn(c *engine.Context) []store.Creature {
	c.SawSecret()
	return c.Tx.Creatures(c.Campaign.ID)
}

func suggestOwn(c *engine.Context) []string {
	if !c.IsDM() {
		return nil
	}
	return noun.Names(loadOwn(c))
}

// findByName finds the creature with exactly the typed name, or else one whose name differs only by punctuation or a
// plural.
func findByName(typed string, among []store.Creature) (store.Creature, bool) {
	key := names.Key(typed)
	at := slices.IndexFunc(among, func(stored store.Creature) bool { return names.Key(stored.Name) == key })
	if at < 0 {
		at = slices.IndexFunc(among, func(stored store.Creature) bool { return stored.IsCalled(typed) })
	}
	if at < 0 {
		return store.Creature{}, false
	}
	return among[at], true
}

func setCreature(c *engine.Context) (card.Card, error) {
	all := loadOwn(c)
	stored, exists := findByName(name.Get(c), all)
	before := stored.Creature
	var source card.Text
	switch {
	case exists && !c.Given(figures...):
		return card.Card{}, engine.Refuse("Nothing to change",
			card.F("**%s** is here already. Say what is different, as in `hd:9`.", stored.Name))
	case !exists && len(all) >= input.CreaturesInCampaign:
		return card.Card{}, engine.Refuse("The list is full",
			card.F("A campaign holds at most %d creatures of its own.", input.CreaturesInCampaign),
			"Make room with `/creature remove`.")
	case !exists:
		stored.Campaign = c.Campaign.ID
		stored.Creature, source = newCreature(c)
	}
	if c.Given(like) {
		model := List(c).Read(like.Get(c))
		if !model.Listed {
			return card.Card{}, NotListed(c, like, model, card.New(card.Muted, "", "Like what?", Note(like.Get(c), model),
				"Pick `like` from the suggestions, or leave it out and give the figures."))
		}
		source = card.F("Its figures start from **%s**.", model.Creature.Name)
		model.Creature.Name = stored.Name
		stored.Creature = model.Creature
	}
	if source != "" {
		CheckMove(c, move, stored.Move)
	}
	applyStats(c, &stored.Creature)
	c.Tx.SaveCreature(&stored)

	title, changes := "Creature added", ""
	c.Summarize("Added the creature " + stored.Name)
	if exists {
		title, changes = "Creature changed", card.Changes(creatureFields(c, before), creatureFields(c, stored.Creature))
		c.Summarize("Changed the creature " + stored.Name)
	}
	shown := card.New(card.Neutral, stored.Name, title, card.If(changes != "", card.F("Changed: %s.", changes)))
	shown.Add(sheetLines(c, stored.Creature, 0)...)
	shown.Add(source, card.If(exists, keepsStatsLine))
	shown.Footer = ownFooter(c, stored.Creature)
	return shown, nil
}

const keepsStatsLine = "Trails and mounts keep the figures that they were made with."

// newCreature returns a creature with the typed name. If a built-in creature matches the name, its statistics are
// copied, and source is a line that says so.
func newCreature(c *engine.Context) (_ bestiary.Creature, source card.Text) {
	typed := name.Get(c)
	reading := builtInBestiary(c).Read(typed)
	creature := reading.Creature
	if !reading.Listed {
		creature.Name, creature.Traces = typed, bestiary.NormalTraces
		return creature, ""
	}
	source = card.F("Its figures start from the book's **%s**.", creature.Name)
	if isPlural := creature.IsCalled(typed) && !overridesBuiltIn(c, typed, creature); !isPlural {
		creature.Name = typed
	}
	return creature, source
}

// overridesBuiltIn reports whether a campaign's creature called ownName would replace the built-in creature listed.
func overridesBuiltIn(c *engine.Context, ownName string, listed bestiary.Creature) bool {
	return builtInBestiary(c).With([]bestiary.Creature{{Name: ownName}}).Read(listed.Name).Own
}

func applyStats(c *engine.Context, creature *bestiary.Creature) {
	hitDice.Apply(c, &creature.HitDice)
	rarity.Apply(c, &creature.Rarity)
	traces.Apply(c, &creature.Traces)
	riding.Apply(c, &creature.Riding)
	origin.Apply(c, &creature.Origin)
	lair.Apply(c, &creature.Lair)
	giantClass.Apply(c, &creature.GiantClass)
	if is, given := mindless.Lookup(c); given {
		creature.SetMindless(is)
	}
	ApplyMoves(c, move, &creature.Move, &creature.Fly, &creature.Flying)
	creature.SetFlying(flying.Or(c, creature.Flying))
}

func listCreatures(c *engine.Context) (card.Card, error) {
	all := loadOwn(c)
	lines := card.Each(all, func(stored store.Creature) card.Text {
		return card.Facts(card.Bold(stored.Name), hitDiceLine(stored.Creature, 0),
			Speeds(c, stored.Move, stored.Fly, stored.Flying))
	})
	if lines == nil {
		return card.New(card.Muted, "", "No creatures of your own yet", noun.HowTo,
			"`/creature show` looks up those of the book."), nil
	}
	listed := card.New(card.Neutral, "", fmt.Sprintf("Your own: %s", card.Count(len(lines), "creature")))
	from, to := listed.AddPage(lines, c.Route)
	listed.Menus = []card.Menu{noun.Opener("creature show", asked, all[from:to])}
	return listed, nil
}

func removeCreature(c *engine.Context, stored store.Creature) (card.Card, error) {
	c.Tx.RemoveCreature(stored.ID)
	c.Summarize("Removed the creature " + stored.Name)
	return card.New(card.Muted, stored.Name, "Creature removed", keepsStatsLine, "`/undo` brings it back."), nil
}

// toRemove finds the campaign's own creature to remove. The name of a built-in creature is refused, and is never
// matched as the prefix of an own creature's name.
var toRemove = engine.Finding(func(c *engine.Context) (store.Creature, error) {
	all, typed := loadOwn(c), own.Get(c)
	if stored, ok := findByName(typed, all); ok {
		return stored, nil
	}
	if listed := builtInBestiary(c).Read(typed); listed.Listed && listed.Creature.IsCalled(typed) {
		return store.Creature{}, engine.Refuse("That one is the book's",
			card.F("**%s** cannot be removed. `/creature list` has your own.", listed.Name))
	}
	return noun.Pick(c, own, all)
})
