package huntcards

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// hunterButton opens the screen of the party's hunter.
var hunterButton = card.ButtonTo("Hunter", "party screen")

var sendHunterButton = card.ButtonTo("Send a hunter", "party hunter").AsForm()

// partysHunterLine describes the party's hunter in one line.
func partysHunterLine(tracks *hunt.DMView) card.Text {
	h := tracks.Truth.Hunter
	return card.Facts(card.F("Hunting the party: **%s**, %s miles behind", h.Name, tracks.Truth.Lead()),
		card.If(h.HasCaughtUp(), "caught up"), card.If(h.HasGivenUp(), "gave up"))
}

// HunterSent returns the DM's screen for a hunter that has just been sent.
func (s Screen) HunterSent(trail *hunt.View, changes card.Text) card.Card {
	shown := s.Trail(trail, "Hunter sent", changes)
	if !trail.HasBegun() && shown.Footer == "" {
		byScent := trail.DMView(s.Witness).Truth.Hunter.ByScent()
		shown.Footer = string(card.Facts(card.Text(s.marchLengthFooter()),
			card.If(!byScent, "House rule: a hunter has three rolls")))
	}
	return shown
}

// PartyHasHunter returns the card that refuses a second hunter for the party.
func (s Screen) PartyHasHunter() card.Card {
	tracks := s.Tracks(s.Witness)
	refusal := card.New(card.Muted, "", "The party has a hunter", partysHunterLine(tracks),
		"It can have only one. Call this one off, and type the command again.")
	return refusal.With(card.ButtonFor("Call off", "trail call-off", tracks.ID()))
}

// PartyHunter returns the DM's screen behind the Peek button of the party's card. That button is there even if the
// party has no hunter, so it reveals nothing to the players.
func (s Screen) PartyHunter() card.Card {
	if tracks := s.Tracks(s.Witness); tracks != nil {
		return s.partyHunterCard(tracks, "The party's hunter", nil)
	}
	shown := card.New(card.Neutral, "", "Nothing hunts the party", TimeAndSky(s.Clock()), s.PartyRoute())
	if at, arrives := s.Arrival(); arrives {
		shown.Add(s.arrivalLines(at, ""))
	} else {
		shown.Add(s.countdownLines(s.AllEvents().Open(s.Witness))...)
	}
	shown.Offer(layTrailButton, sendHunterButton)
	return s.withPartyControls(shown)
}

// partyHunterCard returns the DM's screen for the party's hunter. Here the party is the quarry, so there is no lair.
func (s Screen) partyHunterCard(v *hunt.DMView, title string, news []card.Text) card.Card {
	h, p := v.Truth.Hunter, s.Party()
	shown := card.New(card.Neutral, h.Name, title, news...)
	if v.Status() == hunt.Ended {
		shown.Add(calledOffLine(v))
		shown.Offer(card.ButtonFor("Send on", "trail send", v.ID()), pictureButton(v), sendHunterButton)
		return s.withPartyControls(shown)
	}
	shown.Add(TimeAndSky(s.Clock()), leadLine(v), s.hunterForecastLines(v),
		"Hunter: "+s.hunterStatsLine(v), s.hunterActivityLine(v), noticeLine(h),
		"The tracks where it stands: "+conditionWords(v),
		card.Facts("Party: "+s.partyMilesWords(v), card.If(p.Hiding, "hiding")), goalLine(p))
	shown.Offer(hunterButtons(v)...)
	if v.Truth.InReach() {
		shown.Menus = append(shown.Menus, headStartMenu(v))
	}
	shown.Offer(card.ButtonTo("Post", "party show"))
	if v.HasBegun() && h.State != hunt.HunterFollowing {
		shown.Offer(pictureButton(v))
	}
	return s.withPartyControls(shown.With(card.ButtonFor("Call off", "trail call-off", v.ID())))
}

func pictureButton(tracks *hunt.DMView) card.Button {
	return card.ButtonFor("Picture", "party picture", tracks.ID())
}

func (s Screen) partyMilesWords(v *hunt.DMView) card.Text {
	day, ground := v.PartysDay()
	if m := s.Movement(s.Followed()); m.Afloat || m.Flying && s.Followed() == nil {
		ground = ""
	}
	return milesADayWords(day, ground)
}

// calledOffLine says that the party's hunter is no longer after it.
func calledOffLine(tracks *hunt.DMView) card.Text {
	behind := tracks.Truth.Lead()
	return card.F("The hunter (**%s**) is no longer after the party%s.", tracks.Truth.Hunter.Name,
		card.If(behind > 0, card.F(", and was %s miles behind", behind)))
}

// noticeLine says whether the party has seen signs of its hunter, or when it will.
func noticeLine(h *hunt.Hunter) card.Text {
	switch {
	case h.Noticed:
		return "The party has noticed it."
	case h.Signs == 0:
		return "The party will never notice it."
	}
	return card.F("The party notices it within %s miles%s.", h.Signs, card.If(h.Signs == hunt.DefaultSigns,
		" (a house default)"))
}

// hunterStatsLine returns a line with a hunter's movement rate, and whether it follows by scent or by a roll.
func (s Screen) hunterStatsLine(v *hunt.DMView) card.Text {
	e, h := s.Edition(), v.Truth.Hunter
	progress := v.HunterProgress()
	move := card.Either(progress.Flying, card.F("flies %s", s.formatMove(h.Fly)), card.Plain(s.formatMove(h.Stats.Move)))
	how := card.Either(h.Travels == hunt.Never, move+", but stays put",
		card.F("%s %s: %s", move, travelWords[h.Travels], milesADayWords(progress.Open, "")))
	if h.ByScent() || !h.CanFollow(e) {
		return card.Facts(how, card.If(h.ByScent(), "by scent"))
	}
	return card.Facts(how, rollAndTargetWords(e, h.Rolls[0], h.Stats, v.Facts().Conditions),
		card.If(h.SpareRolls() > 0, card.Count(h.SpareRolls(), "roll")+" left"))
}

// hunterActivityLine returns a line that says why a hunter has slowed, stopped or given up.
func (s Screen) hunterActivityLine(v *hunt.DMView) card.Text {
	h, t := v.Truth.Hunter, &v.Truth
	progress := v.HunterProgress()
	switch speed := milesADayWords(progress.Here, ""); progress.Activity {
	case hunt.Waiting:
		return "**Caught up**, and waits there until you send it on"
	case hunt.GivenUp:
		return "**Gave up**: it has lost the trail, with no roll left"
	case hunt.Unqualified:
		return card.F("Stuck: in this edition it needs `%s` and fresh rolls, so send it again", s.Edition().Needs)
	case hunt.AtTheDoor:
		return "Stuck: the trail goes indoors"
	case hunt.Resting:
		return card.If(h.Travels != hunt.Never, card.F("Resting until %s, when its next %s on the march begin",
			card.Either(h.Travels == hunt.ByNight, "dusk", "dawn"), s.Edition().Travel.March))
	case hunt.InTheDark:
		return "Stuck: too dark to track"
	case hunt.CastingAbout:
		return card.F("Casting about: its roll does not hold, and in %s it %s", hunt.SearchLength-h.Searching,
			card.Either(h.SpareRolls() == 0, "gives up", "takes the next"))
	case hunt.OnFaintScent:
		return card.F("Slowed to %s (a house rule): %s", speed, cmp.Or(card.If(t.Hidden, "the tracks are hidden"),
			card.If(t.Ground == tracking.Trackless, "the ground is trackless"), "rain has washed the scent"))
	default:
		why := card.Join(" and ", card.If(progress.SlowedByTracking, "tracking"),
			card.If(t.Ground.Slows() && !progress.Flying, groundWords(t.Ground)))
		return card.If(why != "", card.F("Slowed to %s by %s", speed, why))
	}
}

func hunterButtons(v *hunt.DMView) []card.Button {
	switch h, id := v.Truth.Hunter, v.ID(); {
	case h == nil || v.Status() == hunt.Ended:
	case v.Truth.InReach():
		return []card.Button{card.PrimaryFor("Give chase", "trail catch", id), card.ButtonFor("Send on", "trail send", id)}
	case h.HasCaughtUp():
		return []card.Button{card.PrimaryFor("Send on", "trail send", id)}
	case h.HasGivenUp():
		return []card.Button{card.ButtonFor("Send again", "trail send", id)}
	}
	return nil
}
