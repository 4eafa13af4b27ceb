package huntcards

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Screen draws the cards that only a DM may see.
type Screen struct {
	Table
	Witness secret.Witness // Reading a secret through Witness makes the reply private.
}

// Trail returns the DM's card for a trail, which summarizes the whole hunt. The news lines say what has just changed.
func (s Screen) Trail(trail *hunt.View, title string, news ...card.Text) card.Card {
	v := trail.DMView(s.Witness)
	if v.IsPartyTracks() {
		return s.partyHunterCard(v, title, news)
	}
	shown := card.New(card.Neutral, v.Name(), title, news...)
	shown.Add(s.timeAndPlaceLine(v.View), leadLine(v), lairLine(v), s.forecastLines(v))
	if !v.IsRolled() && !v.IsHunted() && v.IsUnderWay() {
		shown.Add(obstacleLines(s.Edition().AssessForAnyone(v.Facts().Conditions, false))...)
	}
	shown.Buttons, shown.Menus = s.trailButtons(v), s.trailMenus(v)
	shown.AddPage(s.followerLines(v), s.pageRoute("trail show", v.View))
	shown.Add(s.quarryLine(v), "The tracks here: "+conditionWords(v), nextLegLine(v))
	if tracks := s.Tracks(s.Witness); tracks != nil && tracks.IsUnderWay() && !v.IsHunted() {
		shown.Add(partysHunterLine(tracks))
		shown.Offer(hunterButton)
	}
	shown.Menus = shown.Menus[:min(len(shown.Menus), shown.RoomForMenus())]
	return shown
}

// TrailLaid returns the DM's card for a trail that has just been laid.
func (s Screen) TrailLaid(v *hunt.View) card.Card {
	shown := s.Trail(v, "Trail laid")
	shown.Add("The players know nothing yet. **Post** shows them only its name.")
	if !v.IsIndoors() {
		shown.Footer = s.marchLengthFooter()
	}
	return shown
}

// LegChanged returns the DM's card after a leg is set or removed. leadWas is the quarry's lead before the change.
func (s Screen) LegChanged(trail *hunt.View, title string, change card.Text, leadWas hunt.Distance) card.Card {
	v := trail.DMView(s.Witness)
	leadNow := card.Join(" ", leadLine(v), card.If(v.Truth.Lead() != leadWas, card.F("(was %s)", leadWas)))
	shown := card.New(card.Neutral, v.Name(), title, change, leadNow, lairLine(v), s.forecastLines(v))
	shown.Add(card.If(endsInWater(v.Truth.Legs), "The water goes on until the next leg. Add one for the far bank."))
	shown.Footer = "A leg is a change that lies further along the trail"
	shown.Offer(postButton(trail)...)
	return shown.With(addLegButton(v), screenButton(trail))
}

// endsInWater reports whether the last of the legs that change the ground changes it to water.
func endsInWater(legs []hunt.Leg) bool {
	var last tracking.Ground
	for _, leg := range legs {
		last = cmp.Or(leg.Ground, last)
	}
	return last == tracking.Water
}

// Details returns the DM's card with a trail's modifiers, what a tracker can read from it, and every leg ahead.
func (s Screen) Details(trail *hunt.View) card.Card {
	v, e := trail.DMView(s.Witness), s.Edition()
	facts := v.Facts()
	assessed := e.AssessForAnyone(facts.Conditions, v.IsHeld())
	lines := slices.Concat(obstacleLines(assessed), modifierLines(e, assessed, facts.Conditions, tracking.Tracker{}),
		[]card.Text{
			whoCanReadLine(e, facts), clueText(tracking.Direction, facts.Direction), clueText(tracking.Pace, facts.Pace),
			clueText(tracking.Build, facts.Build), clueText(tracking.Riders, facts.Riders),
		})
	for _, leg := range v.Truth.Legs {
		lines = append(lines, "Change at "+Leg(leg))
	}
	shown := card.New(card.Neutral, v.Name(), "Details")
	if !v.IsIndoors() {
		shown.Footer = s.marchLengthFooter()
	}
	shown.Offer(screenButton(trail))
	shown.AddPage(lines, s.Route)
	return shown
}

// RollWorking returns the DM's card that lists the modifiers of one tracker's roll on a laid trail.
func (s Screen) RollWorking(trail *hunt.View, tracker hunt.Tracker) card.Card {
	v := trail.DMView(s.Witness)
	shown := Roll{s.Edition(), s.Clock().Now, tracker}.WithWorking(v.Facts(), false)
	shown.Add(leadLine(v), s.forecastLines(v))
	shown.Footer = "As the trail now stands"
	return shown.With(screenButton(trail))
}

// NotPosted returns a card that lists the party's hunter, the secret events and the unposted trails. The card has no
// lines if there are none.
func (s Screen) NotPosted(prepared []*hunt.View, mostButtons int) card.Card {
	shown := card.New(card.Neutral, "", "Not posted")
	if tracks := s.Tracks(s.Witness); tracks != nil && tracks.IsUnderWay() {
		shown.Add(partysHunterLine(tracks))
		shown.Offer(hunterButton)
	}
	shown.Add(s.Events().Lines...)
	for i, v := range prepared {
		shown.Add(card.Facts(card.Bold(v.Name()), card.If(v.IsHunted(), "a hunter is on it")))
		if i < mostButtons {
			shown.Offer(openButton(v))
		}
	}
	return shown
}

func whoCanReadLine(e *tracking.Edition, facts tracking.Facts) card.Text {
	switch rarity := facts.QuarryRarity(); {
	case !e.Reads:
		return "A success tells direction and number."
	case rarity == "":
		return "The quarry has no `rarity`, so you decide what a ranger can tell from its tracks."
	default:
		return card.F("Reading: %s.", levelToReadWords(rarity))
	}
}

// leadLine says how far the quarry is ahead. It is empty indoors.
func leadLine(v *hunt.DMView) card.Text {
	followers := card.Either(v.IsHunted(), "the hunter", "the party")
	return card.If(!v.IsIndoors(), card.F("**Lead %s miles** over %s", v.Truth.Lead(), followers))
}

// lairLine says where the quarry will stop for good, and whether the DM chose that or Spoor did.
func lairLine(v *hunt.DMView) card.Text {
	mile, found := v.Truth.Lair()
	return card.If(found, card.F("**Lair at mile %s**%s", mile, card.If(v.Truth.LairAhead != 0, " (a house default)")))
}

func (s Screen) quarryLine(v *hunt.DMView) card.Text {
	t := &v.Truth
	who := card.Plain(cmp.Or(t.Quarry, "the quarry")) + card.If(t.Count > 1, card.F(" ×%d", t.Count))
	move, assumed := t.Move()
	how := card.F("%s%s %s: %s", s.formatMove(move), card.If(assumed, " (assumed)"), travelWords[t.Travels],
		milesADayWords(v.QuarrysDay(), ""))
	if !t.IsTravelling() {
		how = card.Either(t.Travels == hunt.Never, "stays put", "in its lair")
	}
	return "🐾 " + card.Facts(who, card.If(!v.IsIndoors(), how), card.Plain(t.Direction))
}

func conditionWords(v *hunt.DMView) card.Text {
	t := &v.Truth
	return card.Join(", ", groundWords(t.Ground),
		card.If(t.Age > 0, card.F("%s old", t.Age)), card.If(t.Rain > 0, card.F("%s of rain", t.Rain)),
		card.If(t.Hidden, "hidden"), card.If(t.Crossed, "crossed"), card.If(t.Scent, "a scent"),
		card.If(t.Light == tracking.PoorLight, "poor light"), card.If(t.Light == tracking.Darkness, "dark"))
}

func (s Screen) followerLines(v *hunt.DMView) (lines []card.Text) {
	if h := v.Truth.Hunter; h != nil {
		return []card.Text{card.Facts("Hunter: "+card.Bold(h.Name), s.hunterStatsLine(v)), s.hunterActivityLine(v)}
	}
	e, standings := s.Edition(), v.Standings()
	for _, t := range standings.Trackers {
		stat := Stat(e, t.Stats)
		lines = append(lines, card.Facts(card.F("**%s** %s", t.Name, StandingWords(t, false)),
			rollAndTargetWords(e, t.Attempt.Roll, t.Stats, v.VisibleFacts().Conditions),
			card.If(stat != Stat(e, t.Sheet), "at "+stat)))
	}
	return append(lines, s.trailSpeedLine(v.View, standings.Pace))
}

// rollAndTargetWords formats a die roll beside the number that it needs, or beside the reason why no roll could
// succeed.
func rollAndTargetWords(e *tracking.Edition, face int, t tracking.Tracker, c tracking.Conditions) card.Text {
	assessed := e.Assess(c, t)
	return card.Facts(diceWords(tracking.Attempt{Roll: face}, assessed.Bonus),
		cmp.Or(targetWords(e, assessed), firstObstacleWords(assessed)))
}

// nextLegLine describes the nearest leg, unless that is only the lair, which has its own line.
func nextLegLine(v *hunt.DMView) card.Text {
	legs := slices.DeleteFunc(slices.Clone(v.Truth.Legs), func(leg hunt.Leg) bool {
		return leg == hunt.Leg{Mile: leg.Mile, Lair: true}
	})
	if len(legs) == 0 {
		return ""
	}
	legs[0].Note = names.Clip(legs[0].Note, 30)
	return card.Facts("Next change at "+Leg(legs[0]), card.If(len(legs) > 1, card.F("%d more", len(legs)-1)))
}

// Leg returns a line that describes what changes at a leg of a trail.
func Leg(leg hunt.Leg) card.Text {
	flag := func(set *bool, word card.Text) card.Text {
		if set == nil {
			return ""
		}
		return card.If(!*set, "not ") + word
	}
	return card.Join(", ", card.F("mile %s", leg.Mile), card.If(leg.Lair, "**the lair**"), groundWords(leg.Ground),
		flag(leg.Hidden, "hidden"), flag(leg.Crossed, "crossed"), card.If(leg.Count > 0, card.F("×%d", leg.Count)),
		card.If(leg.Direction != "", card.F("heading %s", leg.Direction)), card.Quote(leg.Note))
}
