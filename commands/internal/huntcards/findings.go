package huntcards

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/rules/bestiary"
	"spoor/rules/clock"
	"spoor/rules/hunt"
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

// clueText formats one fact that a tracker has read from the tracks. It returns "" if finding is empty.
func clueText(clue tracking.Clue, finding string) card.Text {
	return card.If(finding != "", card.F(clueWords[clue].known, finding))
}

// allFindingsText returns the lines about what a tracker has learned, and what the DM has yet to tell them.
func allFindingsText(a tracking.Attempt, now clock.Time) card.Text {
	known, untold := findingLines(a, now)
	return card.Join("\n", known, untold)
}

// latestFindingsText returns what the trackers last learned from a trail. If they have learned nothing, it lists what
// the DM must tell them instead.
func (t Table) latestFindingsText(v *hunt.View) card.Text {
	return cmp.Or(findingLines(v.LatestReading(), t.Clock().Now))
}

// findingLines returns what a tracker knows, and what the DM has yet to tell them. If game time has passed since
// the tracks were read, it gives the time of that reading instead of the second part.
func findingLines(a tracking.Attempt, now clock.Time) (known, untold card.Text) {
	var forTheDM []card.Text
	for _, clue := range tracking.Clues() {
		if finding, earned := a.Learned[clue]; earned && finding == "" {
			forTheDM = append(forTheDM, clueWords[clue].untold)
		}
	}
	clue := func(clue tracking.Clue) card.Text { return clueText(clue, a.Learned[clue]) }
	who := card.Facts(clue(tracking.What), clue(tracking.Number))
	if a.Learned[tracking.What] != "" && a.Learned[tracking.Number] != "" {
		who = card.F("%s **×%s**", clue(tracking.What), a.Learned[tracking.Number])
	}
	facts := card.Facts(who, clue(tracking.Direction), clue(tracking.Pace), clue(tracking.Build), clue(tracking.Riders))
	known = card.Join("\n", card.If(facts != "", "🐾 "+facts), clue(tracking.Age))
	if a.ReadAt != now {
		return card.If(known != "", known+card.F(" (read %s)", a.ReadAt)), ""
	}
	return known, card.If(forTheDM != nil, "For the DM to tell: "+card.Join(", ", forTheDM...))
}

// levelToReadWords returns a phrase that gives the ranger level needed to read the tracks of a creature of this
// rarity.
func levelToReadWords(rarity bestiary.Rarity) card.Text {
	level, ever := tracking.LevelToRead(rarity)
	if !ever {
		return "no ranger can read an unknown creature's tracks"
	}
	return card.F("these tracks (%s) take level %d to read", rarity, level)
}
