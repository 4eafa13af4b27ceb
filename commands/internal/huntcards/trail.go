package huntcards

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
	"spoor/rules/names"
)

// statusWords describes each status of a trail that the party is no longer following.
var statusWords = map[hunt.Status]struct{ sentence, brief card.Text }{
	hunt.Caught:  {"The quarry is just ahead. Unless there is a chase, the hunt ends here.", "caught up"},
	hunt.InChase: {"A chase is deciding it.", "in a chase"},
	hunt.Ended:   {"This hunt is over.", "ended"},
}

// Trail returns the public card for a trail, with the title and any news lines.
func (t Table) Trail(v *hunt.View, title string, news ...card.Text) card.Card {
	shown := card.New(card.Neutral, v.Name(), title, t.timeAndPlaceLine(v))
	shown.Add(news...)
	if standings := v.Standings(); !v.IsUnderWay() {
		shown.Add(statusWords[v.Status()].sentence)
	} else {
		shown.Add(t.standingLines(v, standings, !v.IsTooDark())...)
		shown.Add(card.If(standings.Trackers == nil, "Nobody has rolled yet."), t.latestFindingsText(v))
	}
	if v.IsPosted() && !v.IsRolled() && v.IsUnderWay() {
		shown.Offer(card.PrimaryFor("Track", "track", v.ID()))
	}
	t.addStepsAndPeek(v, &shown)
	return shown
}

// TrailResumed returns the public card for a trail, with a Track button for anyone who has not rolled yet.
func (t Table) TrailResumed(v *hunt.View) card.Card {
	shown := t.Trail(v, "How the trail stands")
	if v.IsRolled() && v.IsUnderWay() {
		shown.Offer(card.ButtonFor("Track", "track", v.ID()))
	}
	return shown
}

// TrailPosted returns the card that announces a trail to the players.
func (t Table) TrailPosted(v *hunt.View) card.Card {
	const title = "A trail to follow"
	if v.IsRolled() {
		return t.Trail(v, title)
	}
	shown := card.New(card.Neutral, v.Name(), title,
		card.F("Press Track to pick it up. Each %s gets one roll.", card.Either(t.Edition().RangersOnly, "ranger", "player")))
	shown.Offer(card.PrimaryFor("Track", "track", v.ID()))
	t.addNextSteps(v, &shown)
	return shown
}

// TrailFollowed returns the card that reports how far the party followed a trail, and why it stopped.
func (t Table) TrailFollowed(v *hunt.View, order hunt.Order, report hunt.Report) card.Card {
	title, tone := headline(report)
	if v.IsGuessing() && title == endings[hunt.Lost].title { // The party is making progress, so that would mislead.
		title, tone = "Going by a guess", card.Mixed
	}
	shown := card.New(tone, v.Name(), title, t.timeAndPlaceLine(v), card.Quote(report.Note), reportLines(report))
	if !v.IsUnderWay() {
		shown.Add(card.Either(report.AtLair, "The trail ends at **their lair**, and the hunt is over.",
			statusWords[v.Status()].sentence))
	} else {
		shown.Add(card.If(report.OnAGuess, "They went by a guess, at full speed."))
		shown.Add(t.standingLines(v, report.Standings, order.Torches || !v.IsTooDark())...)
		shown.Add(t.latestFindingsText(v))
	}
	t.addStepsAndPeek(v, &shown)
	return shown
}

// TrailSearched returns the card that reports a search for a lost trail.
func (t Table) TrailSearched(v *hunt.View, report hunt.Report) card.Card {
	title, tone := "Trail lost", card.Bad
	if v.IsHeld() {
		title, tone = "Trail found", card.Good
	}
	if stopped, stoppedTone := headline(report); stopped != "" {
		title, tone = stopped, stoppedTone
	}
	shown := t.Trail(v, title, reportLines(report), Rerolls(report))
	shown.Tone = tone
	return shown
}

// Rerolls returns a line with the dice rolled in a search. It returns "" if a hunter cut the search short.
func Rerolls(report hunt.Report) card.Text {
	const most = 10
	rolls := card.Each(report.Rerolls[:min(len(report.Rerolls), most)], func(tracker hunt.Tracker) card.Text {
		return card.F("%s by %s", diceWords(tracker.Attempt.Attempt, 0), tracker.Name)
	})
	return card.If(report.Searched, cmp.Or(card.Facts(rolls...), "By then, no roll could find it."))
}

// WhatIsKnown returns a card that lists what each tracker has learned of a trail.
func (t Table) WhatIsKnown(v *hunt.View) card.Card {
	lines := card.Each(v.Standings().Trackers, func(tracker hunt.Tracker) card.Text {
		return card.Join("\n", card.F("**%s** %s", tracker.Name, StandingWords(tracker, false)),
			allFindingsText(tracker.Attempt.Attempt, t.Clock().Now))
	})
	shown := card.New(card.Neutral, v.Name(), "What is known", t.timeAndPlaceLine(v),
		card.If(lines == nil, "Nobody has rolled yet."))
	if shown.Add(statusWords[v.Status()].sentence); v.IsUnderWay() {
		shown.Offer(card.PrimaryFor("Track", "track", v.ID()))
	}
	shown.AddPage(lines, t.pageRoute("trail show", v))
	return shown
}

// AfterChase adds to a chase's final card a line about the effect on the hunt, and buttons for the party's next
// choices.
func (t Table) AfterChase(v *hunt.View, aftermath hunt.Aftermath, shown *card.Card) {
	var next card.Card
	switch {
	case aftermath == hunt.NothingToTell:
	case aftermath == hunt.HuntOver:
		next.Add("The hunt is over.")
		if v.IsPartyTracks() {
			next.Offer(card.ButtonTo("Party", "party show"))
		}
	case aftermath == hunt.HunterBehind:
		next.Add(card.F("The party gets away by %s miles (a house rule).", hunt.HunterSetback))
		t.addPartyChoices(t.Followed(), &next)
	case v.IsHere():
		next.Add(card.Either(v.IsIndoors(), "The trail goes on.", "The quarry gets a mile's start (a house rule)."))
		t.addNextSteps(v, &next)
	}
	shown.Append(next)
}

// TrailList returns a card that lists trails. The card must be private if any trail is not posted.
func (t Table) TrailList(trails []*hunt.View) card.Card {
	const mostButtons = 10
	shown := card.New(card.Neutral, "", "Trails here")
	lines := make([]card.Text, len(trails))
	for i, v := range trails {
		state := cmp.Or(card.If(v.IsHunted(), "a hunter is on it"), card.If(!v.IsPosted(), "not posted"))
		lines[i] = card.Facts(card.Bold(v.Name()), state)
		if len(trails) <= mostButtons {
			shown.Offer(openButton(v))
		}
	}
	shown.AddPage(lines, t.Route)
	shown.Add(card.If(len(trails) > mostButtons, "To see one, name it with `trail` on `/trail show`."))
	return shown
}

// openButton returns a button that is labelled with a trail's name, and shows that trail.
func openButton(v *hunt.View) card.Button {
	return card.ButtonFor(names.Clip(v.Name(), maxNameInLabel), "trail show", v.ID())
}

// TrailSummary returns a line that says how a posted trail stands, and a button that posts its card.
func (t Table) TrailSummary(v *hunt.View) (card.Text, card.Button) {
	how := cmp.Or(statusWords[v.Status()].brief, cmp.Or(t.standingLines(v, v.Standings(), false)...), "nobody has rolled")
	mile := card.If(v.HasBegun() && !v.IsIndoors(), card.F("Mile %s", v.Mile()))
	return card.Facts(card.Bold(v.Name()), mile, how),
		card.ButtonFor("Trail: "+names.Clip(v.Name(), maxNameInLabel), "trail resume", v.ID())
}

// timeAndPlaceLine gives the game time, the mile and the sky in one line.
func (t Table) timeAndPlaceLine(v *hunt.View) card.Text {
	return card.Facts(card.F("**%s**", t.Clock().Now),
		card.If(v.HasBegun() && !v.IsIndoors(), card.F("**Mile %s**", v.Mile())),
		card.Either(v.IsIndoors(), "indoors", skyWords(t.Clock())))
}

// addNextSteps adds to a card the buttons that carry on the hunt from where it stands.
func (t Table) addNextSteps(v *hunt.View, shown *card.Card) {
	switch {
	case v.Status() == hunt.Ended:
		shown.Add(t.deadlineLines()...)
		shown.Offer(card.ButtonFor("Log", "trail log", v.ID()), layTrailButton)
	case v.IsHunted():
		shown.Offer(t.waitButton())
	case v.Status() == hunt.InChase:
		shown.Offer(card.PrimaryFor("Show the chase", "trail its-chase", v.ID()))
	case v.Status() == hunt.Caught && v.IsPosted():
		shown.Offer(card.PrimaryFor("Give chase", "trail catch", v.ID()), card.ButtonFor("Log", "trail log", v.ID()))
		_, exhausted := t.Fatigue(v).Exhausted()
		shown.Add(card.If(exhausted, "The party is **exhausted**."), t.hunterSignLine())
		shown.Add(t.deadlineLines()...)
	default:
		washingOut := t.Clock().Raining() && !v.IsIndoors() && t.Edition().CountsRain()
		shown.Add(card.If(washingOut, "Each hour of rain makes the tracks harder to follow."))
		t.addPartyChoices(v, shown)
		// Indoors, it is the DM who says when the party catches up.
		if v.IsIndoors() && v.IsUnderWay() && v.IsPosted() && v.IsHeld() && !v.NeedsDMToFollow() {
			shown.Offer(card.ButtonFor("Give chase", "trail chase", v.ID()))
		}
	}
}

// addStepsAndPeek is like addNextSteps, and also adds the Peek button that opens the DM's screen.
func (t Table) addStepsAndPeek(v *hunt.View, shown *card.Card) {
	t.addNextSteps(v, shown)
	shown.Offer(card.ButtonFor("Peek", "trail screen", v.ID()))
}

// standingLines says who can follow the trail and who cannot. Trackers with the same result share a line.
func (t Table) standingLines(v *hunt.View, s hunt.Standings, withSpeed bool) (lines []card.Text) {
	left := slices.Clone(s.Trackers)
	slices.SortStableFunc(left, func(a, b hunt.Tracker) int { return int(b.Standing.Outcome - a.Standing.Outcome) })
	for len(left) > 0 {
		first := left[0]
		var alike []card.Text
		left = slices.DeleteFunc(left, func(other hunt.Tracker) bool {
			same := StandingWords(other, false) == StandingWords(first, false)
			if same {
				alike = append(alike, card.Bold(other.Name))
			}
			return same
		})
		lines = append(lines, card.F("%s %s", card.Join(", ", card.Few(4, alike)...), StandingWords(first, len(alike) > 1)))
	}
	if speed := t.trailSpeedLine(v, s.Pace); withSpeed && speed != "" {
		lines = append(lines, speed)
	}
	return lines
}
