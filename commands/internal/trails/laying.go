package trails

import (
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

func lay(c *engine.Call) (card.Card, error) {
	others := known(c)
	if len(others) >= values.TrailsInChannel {
		return card.Card{}, engine.Refuse("Too many trails", card.F("A channel holds at most %d trails.", values.TrailsInChannel),
			"Make room with `/trail clear`.")
	}
	trail := store.Trail{Home: c.Home()}
	if err := describe(c, &trail, others); err != nil {
		return card.Card{}, err
	}
	c.Tx.SaveTrail(&trail)
	c.Summarize("Laid the trail " + trail.Name)
	return dmCard(c, trail, "Trail laid"), nil
}

func update(c *engine.Call) (card.Card, error) {
	trails := known(c)
	trail, err := pick(c, trailName, trails)
	if err != nil {
		return card.Card{}, err
	}
	if !c.Given(details...) && !c.Given(ground, retry, publicName) {
		return card.Card{}, engine.Refuse("Nothing to change", "Say what is different: `/trail update rain:1 age:+6h`.")
	}
	others := slices.DeleteFunc(trails, func(t store.Trail) bool { return t.ID == trail.ID })
	if err := describe(c, &trail, others); err != nil {
		return card.Card{}, err
	}
	c.Tx.SaveTrail(&trail)
	c.Summarize("Updated the trail " + trail.Name)
	if c.Given(retry) {
		if err := allowRetry(c, trail); err != nil {
			return card.Card{}, err
		}
	}
	return dmCard(c, trail, "Trail updated"), nil
}

// describe sets whatever was given of a trail.
func describe(c *engine.Call, trail *store.Trail, others []store.Trail) error {
	publicName.Apply(c, &trail.Name)
	if err := noun.Taken(trail.Name, others); err != nil {
		return err
	}
	facts := trail.Facts.Open(c)
	direction.Apply(c, &facts.Direction)
	pace.Apply(c, &facts.Pace)
	build.Apply(c, &facts.Build)
	riders.Apply(c, &facts.Riders)
	quarryMove.Apply(c, &facts.QuarryMove)
	err := applyConditions(c, &facts.Conditions)
	trail.Facts = secret.Hide(facts)
	return err
}

// allowRetry frees the character's roll, or else the one that its player is held to.
func allowRetry(c *engine.Call, trail store.Trail) error {
	ch, err := characters.Pick(c, retry)
	if err != nil {
		return err
	}
	attempt, ok := findAttempt(c.Tx.Attempts(trail.ID), ch, true)
	if !ok {
		return engine.Refuse("No roll to take again", card.F("**%s** has not rolled on this trail, and may simply `/track`.", ch.Name))
	}
	attempt.Retry()
	attempt.TableDice = false
	c.Tx.SaveAttempt(&attempt)
	return nil
}

func lair(c *engine.Call) (card.Card, error) {
	among := known(c)
	isFollowed := func(t store.Trail) bool { return slices.ContainsFunc(rangersOn(c, t), ranger.found) }
	if !c.Given(trailName) && slices.ContainsFunc(among, isFollowed) {
		among = slices.DeleteFunc(among, func(t store.Trail) bool { return !isFollowed(t) })
	}
	trail, err := pick(c, trailName, among)
	switch {
	case err != nil:
		return card.Card{}, err
	case !isFollowed(trail):
		return card.Card{}, engine.Refuse("Nobody is on that trail", "The lair roll is earned by a successful `/track`.")
	case trail.Facts.Open(c).Ground.Indoors():
		return card.Card{}, engine.Refuse("That trail is indoors", "The lair roll is for trails outdoors. To roll all the same: `/roll expression:d%`.")
	}
	roll, found := tracking.RollLair(lairChance.Get(c), c.Dice)
	shown := lairCard(trail, found, card.F("🎲 **%d** against **%d%%** in lair", roll, lairChance.Get(c)))
	c.Summarize(fmt.Sprintf("Lair roll on %s: %s, %d against %d%%", trail.Name, shown.Title, roll, lairChance.Get(c)))
	news := engine.Next("Post", "trail lair-news", trail.ID)
	news.Route = news.Route.With(inLair.Spec().Name, fmt.Sprint(found))
	shown.Offer(news)
	return shown, nil
}

func lairCard(trail store.Trail, found bool, roll card.Text) card.Card {
	if found {
		return card.New(card.Good, trail.Name, "In lair", roll, "The trail leads to a lair, a mile away.")
	}
	return card.New(card.Mixed, trail.Name, "No lair", roll, "The trail leads to no lair nearby.")
}
