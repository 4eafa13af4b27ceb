package parties

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/trackers"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
	"spoor/rules/party"
)

var (
	goal   = engine.Text("to", "Where they are going (DM)", values.Name).For(engine.DM)
	miles  = engine.Miles("miles", "How far that is; 0 for nowhere (DM)").For(engine.DM)
	length = engine.Duration("for", "How long (until dusk, or they arrive); 0 only sets the way")
)

func travel(c *engine.Call) (card.Card, error) {
	s := scene.Of(c)
	if c.Outdated(c.Campaign.Stamp) {
		return card.Card{}, engine.RefuseOutdated(s.TravelCard("How things stand"))
	}
	applyRoute(c)
	if c.Given(length) && engine.Lapse(c, length).Span == 0 && c.Given(scene.PartyGround, goal, miles) {
		return prepareRoute(c), nil
	}
	order := party.Order{For: scene.Length(c, length)}
	done, err := s.Step(nil, func(j *party.Journey) (hunt.Step, error) { return j.Go(nil, order, c.Dice) })
	if err != nil {
		return card.Card{}, err
	}
	c.Summarize(fmt.Sprintf("Travelled %s miles, %s → %s: %s",
		done.Distance, done.Began, c.Campaign.Clock.Now, scene.Title(done.Ending)))
	return s.TravelNews(done), nil
}

func setGround(c *engine.Call) (card.Card, error) {
	applyRoute(c)
	saveRoute(c)
	return scene.Of(c).TravelCard("New ground"), nil
}

// prepareRoute is as secret as setting a hunter, so that a route which appears tells the players nothing.
func prepareRoute(c *engine.Call) card.Card {
	c.SawSecret()
	shown := card.New(card.Neutral, "", "The way is set", saveRoute(c))
	return shown.With(engine.Press("Post", "party show")).With(scene.Of(c).HandOver()...)
}

func saveRoute(c *engine.Call) card.Text {
	c.Tx.SaveCampaign(&c.Campaign)
	route := card.Facts(trackers.GroundWords(c.Campaign.Party.Ground()), scene.GoalLine(c.Campaign.Party))
	c.Summarize("Set the party's way: " + route.Unmarked())
	return route
}

// applyRoute sets whatever was given of the party's ground and goal. The caller stores the campaign.
func applyRoute(c *engine.Call) {
	p := &c.Campaign.Party
	if terrain, given := scene.PartyGround.Lookup(c); given && p.SetGround(terrain) != nil {
		c.Reject("That is indoors", "The party travels, and is hunted, by the mile.",
			"Give a country, such as `ground:forest`. Indoors, play it out with `/chase start`.")
	}
	var distance *hunt.Distance
	if c.Given(miles) {
		distance = new(hunt.Thousandths(miles.Get(c)))
	}
	if c.Given(goal, miles) && p.SetGoal(goal.Get(c), distance) != nil {
		c.Reject("How far is that?", card.F("Give the distance to **%s** too, as in `miles:12`.", goal.Get(c)))
	}
}
