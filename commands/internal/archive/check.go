package archive

import (
	"math"
	"slices"

	"spoor/commands/internal/values"
	"spoor/rules/bestiary"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/rules/tracking"
)

// summaryLength has room for two names, a note and a dice expression.
const summaryLength values.Length = 1000

var (
	endings = values.Choices[chase.Ending]{
		{Value: chase.Caught}, {Value: chase.Escaped}, {Value: chase.Safe}, {Value: chase.GaveUp}, {Value: chase.CalledOff},
	}
	audiences = values.Choices[audience]{{Value: dmsOnly}, {Value: roller}}
)

func (file *Campaign) check() (err error) {
	c, characters, mounts := checker{err: &err}, roster{}, roster{}
	c.in("rules").number("exotic", file.Rules.Exotic, values.HouseModifier)
	c.in("rules").number("unbroken", file.Rules.Unbroken, values.HouseModifier)
	each(c, "dms", file.DMs, values.DMsInCampaign, func(c checker, dm *user) {
		c.id("id", dm.ID)
		c.text("name", &dm.Name, values.Name)
	})
	each(c, "characters", file.Characters, values.CharactersInCampaign, func(c checker, ch *character) {
		c.text("name", &ch.Name, values.Name)
		c.unique("name", ch.Name, characters)
		c.user("player", &ch.Player)
		c.number("level", ch.Level, values.Level)
		c.optionalNumber("dex", ch.Dex, values.Dex)
		c.number("move", ch.Move, values.Move)
	})
	each(c, "mounts", file.Mounts, values.MountsInCampaign, func(c checker, a *animal) {
		a.check(c, characters)
		c.unique("name", a.Name, mounts)
	})
	each(c, "trails", file.Trails, maxThings, func(c checker, t *trail) { t.check(c, characters) })
	each(c, "chases", file.Chases, maxThings, func(c checker, p *pursuit) { p.check(c) })
	each(c, "history", file.History, maxHistory, func(c checker, e *entry) {
		c.need("at", e.At.Unix() > 0 && e.At.UTC().Year() <= 9999, "give a time such as 2026-01-31T20:00:00Z")
		c.user("by", &e.User)
		c.text("command", &e.Command, values.Name)
		c.text("summary", &e.Summary, summaryLength)
		optionalChoice(c, "seen_by", &e.SeenBy, audiences)
		c.optionalText("cover", &e.Cover, values.Note)
		c.need("cover", e.Cover == "" || e.SeenBy == dmsOnly, "only a line for the DMs has one")
		c.optionalKnown("mount", e.Mount, mounts)
		c.optionalKnown("character", e.Character, characters)
		c.need("concerns", len(e.Concerns) <= 2*values.CharactersInCampaign, "list fewer users")
		for _, id := range e.Concerns {
			c.id("concerns", id)
		}
	})
	return err
}

func (a *animal) check(c checker, characters roster) {
	c.text("name", &a.Name, values.Name)
	c.optionalText("kind", &a.Kind, values.Name)
	c.user("owner", &a.Owner)
	c.optionalKnown("rider", a.Rider, characters)
	var err error
	a.HitDice, err = bestiary.ParseHitDice(string(a.HitDice))
	c.fail("hd", err)
	choice(c, "riding", &a.Riding, values.Ridings)
	c.number("modifier", a.Modifier, values.Modifier)
	choice(c, "obeys", &a.Obeys, values.Obediences)
	c.number("morale", a.Morale, values.Morale)
	c.number("rolls", a.Rolls, values.Range{Max: math.MaxInt32})
	partners := roster{}
	each(c, "partnerships", a.Partnerships, maxThings, func(c checker, p *partnership) {
		c.known("character", p.Character, characters)
		c.unique("character", p.Character, partners)
		c.number("bond", p.Bond, values.Bond)
		c.number("practice", p.Practice, values.Practice)
	})
}

func (t *trail) check(c checker, characters roster) {
	c.text("name", &t.Name, values.Name)
	choice(c, "ground", &t.Ground, values.Grounds)
	c.optionalText("quarry", &t.Quarry, values.Name)
	c.optionalNumber("count", t.Count, values.Count)
	c.span("age", t.Age)
	c.span("rain", t.Rain)
	optionalChoice(c, "secret_door", &t.Door, values.Doors)
	optionalChoice(c, "light", &t.Light, values.Lights)
	optionalChoice(c, "traces", &t.Traces, values.Traces)
	optionalChoice(c, "rarity", &t.Rarity, values.Rarities)
	c.number("modifier", t.Modifier, values.Modifier)
	c.optionalText("direction", &t.Direction, values.Note)
	c.optionalText("pace", &t.Pace, values.Note)
	c.optionalText("build", &t.Build, values.Note)
	c.optionalText("riders", &t.Riders, values.Note)
	c.optionalNumber("quarry_move", t.QuarryMove, values.Move)
	rangers := roster{}
	each(c, "attempts", t.Attempts, maxThings, func(c checker, a *attempt) {
		c.text("ranger", &a.Ranger, values.Name)
		if a.Removed {
			c.number("level", a.Level, values.Level)
		} else {
			c.known("ranger", a.Ranger, characters)
			c.unique("ranger", a.Ranger, rangers)
			c.optionalNumber("level", a.Level, values.Level)
		}
		c.id("player", a.Player)
		c.optionalNumber("roll", a.Roll, values.Percent)
		c.optionalNumber("reading", a.Reading, values.Percent)
		for clue, finding := range a.Learned {
			c.need("learned", slices.Contains(tracking.Clues(), clue), "it has a clue that tracks cannot tell")
			c.optionalText("learned", &finding, values.Note)
			a.Learned[clue] = finding
		}
	})
}

func (c checker) span(field, text string) {
	if text != "" {
		_, err := tracking.ParseSpan(text)
		c.fail(field, err)
	}
}

func (p *pursuit) check(c checker) {
	c.text("name", &p.Name, values.Name)
	c.text("quarry", &p.Quarry, values.Name)
	c.optionalText("pursuers", &p.Pursuers, values.Name)
	c.die("die", p.Die)
	optionalChoice(c, "edge", &p.Edge, values.Sides)
	c.optionalText("edge_reason", &p.EdgeReason, values.Note)
	c.number("safe_in", p.SafeIn, values.Clock)
	c.optionalText("haven", &p.Haven, values.Name)
	c.number("morale_after", p.MoraleAfter, values.Clock)
	c.number("morale", p.Morale, values.Morale)
	optionalChoice(c, "ending", &p.Ending, endings)
	c.number("run", p.Run, values.Range{Max: chase.RunToEscape})
	if p.Ending == chase.Running {
		c.need("run", p.Run < chase.RunToEscape, "that many top faces would have ended the chase")
		c.need("safe_in", p.SafeIn == 0 || p.SafeIn > len(p.Rounds), "that round is past, and would have ended the chase")
	}
	each(c, "rounds", p.Rounds, maxRounds, func(c checker, r *round) {
		c.die("die", r.Die)
		optionalChoice(c, "edge", &r.Edge, values.Sides)
		c.need("kept", r.Die.Has(r.Kept), "give a face of the round's die")
		c.need("dropped", r.Die.Has(r.Dropped) == (r.Edge != chase.Neither) && (r.Dropped == 0 || r.Die.Has(r.Dropped)),
			"give a face of the round's die if a side had the edge, and otherwise none")
		c.need("morale", r.Morale == dice.Pair{} || dice.D6.Has(r.Morale[0]) && dice.D6.Has(r.Morale[1]), "give two faces of a d6")
		c.optionalText("note", &r.Note, values.Note)
	})
}

func (c checker) die(field string, d dice.Die) {
	ladder := chase.Ladder()
	c.need(field, slices.Contains(ladder[:], d), "give 4, 6, 8, 10 or 12")
}
