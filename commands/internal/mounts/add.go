package mounts

import (
	"cmp"
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/bestiary"
	"spoor/rules/mount"
	"spoor/store"
)

func addMount(c *engine.Context) (card.Card, error) {
	if c.Tx.Census(c.Campaign.ID).Mounts >= input.MountsInCampaign {
		return card.Card{}, engine.Refuse("The stable is full",
			card.F("A campaign holds at most %d mounts.", input.MountsInCampaign), "Make room with `/mount release`.")
	}
	if err := requireUnusedName(c, name.Get(c), 0); err != nil {
		return card.Card{}, err
	}
	reading := readKind(c)
	creature := reading.Creature
	creature.HitDice = cmp.Or(hitDice.Get(c).dice, creature.HitDice)
	if creature.HitDice == "" {
		return card.Card{}, askForKind(c, reading)
	}
	origin.Apply(c, &creature.Origin)

	p := mountAndRider{Mount: store.Mount{
		Campaign: c.Campaign.ID, Name: name.Get(c), Kind: reading.Name, Owner: c.User, Animal: mount.Of(creature),
	}}
	p.HitPoints = cmp.Or(reading.HitPoints, p.HitPoints)
	applyStats(c, &p.Animal)
	creatures.CheckMove(c, move, creature.Move)
	if err := seatFirstRider(c, &p); err != nil {
		return card.Card{}, err
	}
	p.save(c)
	c.Summarize(fmt.Sprintf("Added the mount %s: %s HD, morale %d", p.Name, p.HitDice, p.Morale))
	return sheetCard(c, p, "Mount added"), nil
}

// askForKind returns the refusal for a new animal whose hit dice are unknown. The refusal asks the user for the
// animal's kind or its hit dice.
func askForKind(c *engine.Context, reading bestiary.Reading) error {
	const howTo = "Name a kind that Spoor knows, such as pony, or give its hit dice (`hd`), such as 3+3."
	if !c.Given(kind) {
		return kind.Asks("Which kind?").Among(creatures.Animals(c)...).OrTyped("Any creature, such as giant lizard").
			Refuse("What kind is it?", howTo)
	}
	refusal := card.New(card.Muted, "", "What are its hit dice?", creatures.Note(kind.Get(c), reading), howTo)
	howMany := hitDice.Asks("How many hit dice?").Numbers("%d HD", input.Range{Min: 1, Max: 20}).OrTyped("3+3")
	if reading.Listed {
		return engine.RefuseAsking(refusal, howMany)
	}
	return creatures.NotListed(c, kind, reading, refusal, howMany)
}

// seatFirstRider gives a new mount the rider that the user named, or else the user's active character. If a DM names
// no rider, the mount gets none, because a DM adds animals for other people.
func seatFirstRider(c *engine.Context, p *mountAndRider) error {
	switch {
	case namesNoRider(c):
	case c.Given(rider):
		return p.assignRider(c)
	case p.Ridden() && !c.IsDM():
		p.seatRider(c, characters.Active(c))
	}
	return nil
}

// requireUnusedName refuses a name that another mount has. self is the mount being named, or 0 for a new one.
func requireUnusedName(c *engine.Context, wanted string, self store.MountID) error {
	if other, ok := c.Tx.MountNamed(c.Campaign.ID, wanted); ok && other.ID != self {
		return noun.Taken(wanted, []store.Mount{other})
	}
	return nil
}

// readKind looks up the creature that the "kind" option names. It returns a zero Reading if the option was not given.
func readKind(c *engine.Context) (reading bestiary.Reading) {
	if c.Given(kind) {
		reading = creatures.Read(c, kind)
		c.Note(card.If(reading.Count > 1, "This is one of them: each takes its own `/mount add`."))
	}
	return reading
}

// applyStats copies the stats that the user gave to the animal. It handles the options that /mount add and /mount edit
// share.
func applyStats(c *engine.Context, a *mount.Animal) {
	printed := hitDice.Get(c)
	a.HitDice = cmp.Or(printed.dice, a.HitDice)
	a.SetHitPoints(hitPoints.Or(c, cmp.Or(printed.points, a.HitPoints)))
	riding.Apply(c, &a.Riding)
	morale.Apply(c, &a.Morale)
	modifier.Apply(c, &a.Modifier)
	c.Note(card.If(printed.typed != string(printed.dice), card.F("%s is read as **%s HD**%s.", engine.Echo(printed.typed),
		printed.dice, card.If(printed.points > 0, " and "+card.Count(printed.points, "hit point")))))
	creatures.ApplyMoves(c, move, &a.Move, &a.Fly, &a.Flying)
	flying.Apply(c, &a.Flying)
}

// printedHitDice are hit dice as a book prints them, which may give hit points too.
type printedHitDice struct {
	typed  string
	dice   bestiary.HitDice
	points int
}

func readHitDice(text string) (printedHitDice, error) {
	dice, points, err := bestiary.ReadHitDice(text)
	return printedHitDice{text, dice, points}, err
}
