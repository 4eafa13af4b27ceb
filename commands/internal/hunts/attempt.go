package hunts

import (
	"fmt"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/trackers"
	"spoor/commands/internal/values"
	"spoor/rules/tracking"
	"spoor/store"
)

// trackTrail plays a tracker's one roll on a laid trail. It never opens the trail's facts.
func trackTrail(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	e, spot := c.Edition(), h.Spot(scene.Of(c).World())
	c.Dice.Expect(e.Die)
	ch, err := characters.OwnTracker(c, tracker)
	if err != nil {
		return card.Card{}, err
	}
	characters.Mention(c, ch)
	rejoins := ch.Apart && h.Posted
	if rejoins {
		ch.Apart = false
		c.Tx.SaveCharacter(&ch)
	}
	before, tried := heldTo(h.Attempts(), ch, c.IsDM())
	if !tried && len(h.Attempts()) >= values.TrackersOnTrail {
		return card.Card{}, engine.Refuse("Too many trackers",
			card.F("A trail keeps at most %d rolls.", values.TrackersOnTrail))
	}
	if err := h.RoomToRun(); err != nil {
		return card.Card{}, err
	}
	t := h.Tracker(claim(c, before, h, ch, spot), spot)
	t.Standing = spot.Roll(&t.Attempt.Attempt, t.Figures, edge.Get(c), c.Dice)
	t.Attempt.TableDice = t.Attempt.TableDice || c.TableDiceUsed()
	h.Keep(&t.Attempt)
	if party := &c.Campaign.Party; party.OffTrail && h.Posted && t.Holds() {
		party.OffTrail = false
		c.Tx.SaveCampaign(&c.Campaign)
	}

	figure := trackers.Figure(e, t.Figures)
	summary := fmt.Sprintf("Tracking as %s, %s, on %s: %s", t.Name, figure, h.Name, t.Title())
	if t.Attempt.Roll != 0 {
		summary += fmt.Sprintf(", on a %d", t.Attempt.Roll)
	}
	c.Summarize(summary)
	shown := trackers.RollCard(c, h.Name, t, before.Roll != 0)
	shown.Add(card.If(t.Attempt.Character != ch.ID,
		card.F("A player gets one roll on a trail, so this one stands for %s too.", ch.Name)),
		card.If(t.Attempt.Character == ch.ID && figure != trackers.Figure(e, characters.WithTypedFigures(c, ch.Tracker())),
			card.F("This try keeps the %s that it was made with.", figure)),
		card.If(rejoins, card.F("%s joins the party again.", ch.Name)), h.HeldBack(spot))
	offerAfterRoll(h, t, &shown)
	return shown, nil
}

// claim makes an attempt the character's, with their figures, if a fresh roll is due. Otherwise it keeps the
// figures that it has, even with no die rolled, so that nobody can probe a trail by trying other figures.
func claim(c *engine.Call, a store.Attempt, h *scene.Hunt, ch store.Character, at tracking.Spot) store.Attempt {
	if a.ID == 0 || a.Roll == 0 && h.Tracker(a, at).Standing.Outcome == tracking.Unrolled {
		a.Trail, a.Player, a.Character, a.Ranger = h.ID, ch.Player.ID, ch.ID, ch.Name
		a.SetFigures(characters.WithTypedFigures(c, ch.Tracker()))
	}
	return a
}

func offerAfterRoll(h *scene.Hunt, t trackers.Tracker, on *card.Card) {
	about := func(button card.Button) card.Button {
		return button.With(attemptID.Spec().Name, strconv.FormatInt(t.Attempt.ID, 10))
	}
	h.OfferSteps(on)
	if t.Holds() && h.Posted && !h.Progress().Caught {
		on.Offer(about(engine.Button("Give chase", "trail chase", h.ID)))
	}
	on.Offer(about(engine.Button("Peek", "trail peek", h.ID)))
}

// heldTo finds the attempt that stands for a character.
func heldTo(attempts []store.Attempt, ch store.Character, byDM bool) (_ store.Attempt, found bool) {
	claims := make([]tracking.Claim, len(attempts))
	for i, a := range attempts {
		claims[i] = tracking.Claim{SameCharacter: a.Character == ch.ID, SamePlayer: a.Player == ch.Player.ID}
	}
	if at := tracking.HeldTo(claims, byDM); at >= 0 {
		return attempts[at], true
	}
	return store.Attempt{}, false
}
