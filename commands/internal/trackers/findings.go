package trackers

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/bestiary"
	"spoor/rules/ranger"
	"spoor/rules/tracking"
)

var clueWords = map[tracking.Clue]struct{ known, untold card.Text }{
	tracking.What:      {"**%s**", "what they are"},
	tracking.Direction: {"heading **%s**", "their direction"},
	tracking.Number:    {"**%s** in number", "their number"},
	tracking.Pace:      {"pace **%s**", "their pace"},
	tracking.Age:       {"Passed **%s** ago", "how long ago they passed"},
	tracking.Build:     {"build **%s**", "the build of any humans"},
	tracking.Riders:    {"riders **%s**", "any riders"},
}

// Clue words one thing that tracks can tell, or nothing if it is blank.
func Clue(clue tracking.Clue, finding string) card.Text {
	return card.If(finding != "", card.F(clueWords[clue].known, finding))
}

// Findings words what a tracker has learned, and when that was if game time has passed since.
func Findings(c *engine.Call, a tracking.Attempt) card.Text {
	known, untold := findings(c, a)
	return card.Join("\n", known, untold)
}

// Gist is Findings for a card that is seen at each step. It leaves out what the DM tells, unless that is all.
func Gist(c *engine.Call, a tracking.Attempt) card.Text { return cmp.Or(findings(c, a)) }

func findings(c *engine.Call, a tracking.Attempt) (known, untold card.Text) {
	var forTheDM []card.Text
	for _, clue := range tracking.Clues() {
		if finding, earned := a.Learned[clue]; earned && finding == "" {
			forTheDM = append(forTheDM, clueWords[clue].untold)
		}
	}
	clue := func(clue tracking.Clue) card.Text { return Clue(clue, a.Learned[clue]) }
	who := card.Facts(clue(tracking.What), clue(tracking.Number))
	if a.Learned[tracking.What] != "" && a.Learned[tracking.Number] != "" {
		who = card.F("%s **×%s**", clue(tracking.What), a.Learned[tracking.Number])
	}
	facts := card.Facts(who, clue(tracking.Direction), clue(tracking.Pace), clue(tracking.Build), clue(tracking.Riders))
	known = card.Join("\n", card.If(facts != "", "🐾 "+facts), clue(tracking.Age))
	if a.ReadAt != c.Campaign.Clock.Now {
		return card.If(known != "", known+card.F(" (read %s)", a.ReadAt)), ""
	}
	return known, card.If(forTheDM != nil, "For the DM to tell: "+card.Join(", ", forTheDM...))
}

// LevelToRead says who can read the tracks of a creature of this rarity.
func LevelToRead(rarity bestiary.Rarity) card.Text {
	level, ever := tracking.LevelToRead(rarity)
	if !ever {
		return "no ranger can read an unknown creature's tracks"
	}
	return card.F("these tracks (%s) take level %d to read", rarity, level)
}

func (t Tracker) readingRoll() card.Text {
	verb := card.Either(t.Standing.Read, "reads", "fails to read")
	return card.If(t.Attempt.Reading != 0, card.F("🎲 **%d** %s the tracks", t.Attempt.Reading, verb))
}

func (t Tracker) foeBonus(e *tracking.Edition, giantClass bool) card.Text {
	bonus := ranger.BonusAgainst(bestiary.Creature{GiantClass: giantClass}, t.Figures.Level)
	return card.If(e.FoeBonus && bonus > 0, card.F("⚔️ Giant class: **+%d damage**", bonus))
}

// readGiantClass goes by what the tracker has learned, and not by the facts.
func (t Tracker) readGiantClass() bool {
	if t.Attempt.Class == "" {
		return bestiary.FirstBook().Read(t.Attempt.Learned[tracking.What]).Creature.GiantClass
	}
	return t.Attempt.Class == tracking.GiantClass
}
