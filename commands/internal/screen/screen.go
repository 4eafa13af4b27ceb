// Package screen draws the DM's private cards for a trail: the screen, and the working behind it.
package screen

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/tracks"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/tracking"
)

// Card is the screen: the whole hunt at a glance. The notes say what has just changed.
func Card(c *engine.Call, trail hunts.Trail, title string, notes ...card.Text) card.Card {
	truth := trail.Truth.Open(c)
	facts := truth.Underfoot(c.Campaign.Clock)
	shown := card.New(card.Neutral, trail.Name, title, notes...)
	shown.Add(trail.Whereabouts(c), Lead(truth), noLead(truth), Forecast(c, trail),
		card.If(tooSwift(c, trail, truth), "A tracker on foot will not gain on it. "+slowIt))
	if !trail.Rolled() && truth.Hunter.Name == "" {
		shown.Add(tracks.Obstacles(tracks.ForAnyone(c.Edition(), facts.Conditions))...)
	}
	offerButtons(c, trail, truth, &shown)
	shown.AddPage(followers(c, trail, truth), engine.PagesOf(c, "trail show", trail.ID))
	shown.Add(quarry(c, truth), underfoot(truth), nextLeg(truth))
	if shown.Footer == "" && !facts.Ground.Indoors() {
		shown.Footer = hunts.HouseNote(c)
	}
	return shown
}

func offerButtons(c *engine.Call, trail hunts.Trail, truth hunt.Truth, on *card.Card) {
	switch {
	case truth.Hunter.Waiting && truth.InReach():
		on.Offer(engine.Next("Give chase", "trail catch", trail.ID), engine.Button("Send on", "trail send", trail.ID))
	case truth.Hunter.Waiting:
		on.Offer(engine.Next("Send on", "trail send", trail.ID))
	case truth.Hunter.Name != "":
	case trail.Posted:
		on.Offer(engine.Button("Post", "trail news", trail.ID))
	default:
		on.Offer(engine.Next("Post", "trail post", trail.ID))
	}
	on.Offer(trail.StepButtons(c)...)
	on.Offer(engine.Button("Working", "trail working", trail.ID))

	update := card.Route{Path: "trail update", Target: int64(trail.ID), InPlace: true}
	on.Menus = append(on.Menus, tracks.Ground.Menu("Ground", update))
	if truth.Hunter.Name != "" {
		on.Menus = append(on.Menus, tracks.Travels.Menu("Its quarry travels", update))
		return
	}
	if _, assumed := truth.Move(); isTravelling(truth) && (assumed || outpacesTrackers(c, truth)) {
		on.Menus = append(on.Menus, moveMenu(c, update))
	}
	if c.Edition().Reads && truth.Kind.Rarity == "" {
		on.Menus = append(on.Menus, tracks.Rarity.Menu("Rarity", update))
	}
}

func moveMenu(c *engine.Call, update card.Route) card.Menu {
	update.Menu = "quarry-move"
	menu := card.Menu{Label: "Quarry's move", Route: update}
	for i, like := range []string{"a crawl", "laden or wounded", "unhurried", "a human", "swift", "a wolf or a horse"} {
		move := c.Edition().Scale.Format(float64(3 * (i + 1)))
		menu.Choices = append(menu.Choices, card.Choice{Value: move, Label: move + ": " + like})
	}
	return menu
}

var travelWords = map[hunt.Travels]card.Text{
	"": "by day", hunt.ByDay: "by day", hunt.ByNight: "by night", hunt.Always: "day and night",
}

// Lead words how far the quarry is ahead, or nothing indoors.
func Lead(truth hunt.Truth) card.Text {
	return card.If(!truth.Ground.Indoors(), card.F("**Lead %s miles**", truth.Lead()))
}

func quarry(c *engine.Call, truth hunt.Truth) card.Text {
	who := card.Join(" ", card.Plain(cmp.Or(truth.Quarry, "the quarry")),
		card.If(truth.Count > 1, card.F("×%d", truth.Count)))
	move, assumed := truth.Move()
	how := card.F("%s%s %s", c.Edition().Scale.Format(float64(move)), card.If(assumed, " (assumed)"),
		travelWords[truth.Travels])
	if lair, ok := truth.Lair(); ok && lair == truth.QuarryMile {
		how = "in its lair"
	} else if truth.Travels == hunt.Never {
		how = "stays put"
	}
	return "🐾 " + card.Facts(who, card.If(!truth.Ground.Indoors(), how), card.Plain(truth.Direction))
}

func underfoot(truth hunt.Truth) card.Text {
	return "Here: " + card.Join(", ", tracks.GroundWords(truth.Ground),
		card.If(truth.Age > 0, card.F("%s old", truth.Age)), card.If(truth.Rain > 0, card.F("%s of rain", truth.Rain)),
		card.If(truth.Hidden, "hidden"), card.If(truth.Crossed, "crossed"), card.If(truth.Scent, "a scent"),
		card.If(truth.Light == tracking.PoorLight, "poor light"), card.If(truth.Light == tracking.Darkness, "dark"))
}

func followers(c *engine.Call, trail hunts.Trail, truth hunt.Truth) (lines []card.Text) {
	e, conditions := c.Edition(), truth.Underfoot(c.Campaign.Clock).Conditions
	if truth.Hunter.Name != "" {
		return []card.Text{hunter(e, truth.Hunter, conditions)}
	}
	for _, t := range trail.Trackers {
		a := t.Attempt
		typed := card.If(a.OwnLevel != 0 || a.OwnWisdom != 0 || a.OwnSurvival.Known, "at "+tracks.Figure(e, t.Figures))
		lines = append(lines, card.Facts(card.F("**%s** %s", t.Name, t.Verb(false)),
			roll(e, a.Attempt, t.Figures, conditions), typed))
	}
	return lines
}

// roll sets a roll against what is needed, or else says why nothing could succeed.
func roll(e *tracking.Edition, a tracking.Attempt, t tracking.Tracker, c tracking.Conditions) card.Text {
	assessed := e.Assess(c, t)
	a.Dropped = 0
	return card.Facts(tracks.Dice(a, assessed.Bonus), cmp.Or(tracks.Target(e, assessed), tracks.Why(assessed)))
}

func hunter(e *tracking.Edition, h hunt.Hunter, c tracking.Conditions) card.Text {
	how := card.F("%s %s", e.Scale.Format(float64(h.Move)), cmp.Or(travelWords[h.Travels], "but stays put"))
	by := card.Text("by scent")
	if !h.ByScent() {
		lost := card.If(!e.Assess(c, h.Tracker).Holds(h.Roll), "**lost** for now")
		by = card.Facts(roll(e, tracking.Attempt{Roll: h.Roll}, h.Tracker, c), lost)
	}
	if !h.ByScent() && !h.Has(e.Needs) {
		by = card.F("needs `%s` in this edition", e.Needs)
	}
	return card.Facts(card.F("Hunter: **%s**", h.Name), how, by, card.If(h.Waiting, "**Caught up**, and waits there"))
}

func nextLeg(truth hunt.Truth) card.Text {
	if len(truth.Legs) == 0 {
		return ""
	}
	next, later := truth.Legs[0], truth.Legs[1:]
	next.Note = names.Clip(next.Note, 30)
	more := card.If(len(later) > 0, card.F("%d more", len(later)))
	if at := slices.IndexFunc(later, func(leg hunt.Leg) bool { return leg.Lair }); at >= 0 {
		more = card.F("lair at mile %s", later[at].Mile)
	}
	return card.Facts("Next: "+Leg(next), more)
}

// Leg words what changes at a leg.
func Leg(leg hunt.Leg) card.Text {
	either := func(flag *bool, word card.Text) card.Text {
		if flag == nil {
			return ""
		}
		return card.If(!*flag, "not ") + word
	}
	return card.Join(", ", card.F("mile %s", leg.Mile), card.If(leg.Lair, "**the lair**"), tracks.GroundWords(leg.Ground),
		either(leg.Hidden, "hidden"), either(leg.Crossed, "crossed"), card.If(leg.Count > 0, card.F("×%d", leg.Count)),
		card.If(leg.Direction != "", card.F("heading %s", leg.Direction)), card.Quote(leg.Note))
}
