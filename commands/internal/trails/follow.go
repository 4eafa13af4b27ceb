package trails

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/rules/hunt"
)

var (
	length    = engine.Duration("for", "How long (until dusk, or something happens)")
	guess     = engine.Bool("guess", "Go by a road or a guide: full move, with no roll or light")
	partyMove = engine.Move("move", "The party's move, from now on (the tracker's own)")
)

func follow(c *engine.Call) (card.Card, error) {
	stored, err := hunts.Pick(c, hunts.Posted, hunts.HeldIn(c))
	if err != nil {
		return card.Card{}, err
	}
	trail := hunts.Load(c, stored)
	if c.Outdated(c.Campaign.Stamp) {
		return card.Card{}, hunts.RefuseOutdated(trail.Card(c, "How the trail stands"))
	}
	party := hunt.Party{Followers: trail.Followers(), Guess: guess.Get(c)}
	if c.Given(length) {
		party.For, err = hunts.Length(length.Get(c))
		if err != nil {
			return card.Card{}, err
		}
	}
	if err := mayFollow(c, trail, party); err != nil {
		return card.Card{}, err
	}
	move := trail.Progress().PartyMove
	moveNote, err := engine.ApplyMove(c, partyMove, &move)
	if err != nil {
		return card.Card{}, err
	}
	trail.SetPartyMove(move)

	stop, aside := hunts.Follow(c, &trail, party)
	c.Summarize(fmt.Sprintf("Followed %s, %s → %s: %s at mile %s",
		trail.Name, stop.Began, stop.Time(), hunts.Title(stop.Ending), stop.Mile()))
	shown := trail.News(c, stop, party)
	shown.Add(moveNote)
	shown.Aside = aside
	return shown, nil
}

var errHunted = engine.Refuse("A hunter is on that trail", "A trail has the party or one hunter on it, never both.",
	"The hunter moves with `/time pass`. To call it off: `/trail hunter` with `remove:true`.")

func mayFollow(c *engine.Call, trail hunts.Trail, party hunt.Party) error {
	var refusal card.Card
	switch progress := trail.Progress(); {
	case progress.Hunted:
		return errHunted
	case progress.Indoors:
		return engine.Refuse("That trail is indoors", "Indoors a trail only ages, and is not followed by the mile.",
			"Type `/time pass for:10 min`, or take it outdoors with `/trail update ground:soft`.")
	case progress.Caught:
		refusal = card.New(card.Muted, trail.Name, "They have caught up already",
			"If the quarry gets away, say how far: `/trail update lead:2`.")
	case party.Guess || trail.Held():
		return nil
	case !trail.Rolled():
		refusal = card.New(card.Muted, trail.Name, "Nobody holds the trail", "Someone must `/track` first.")
	case trail.Benighted(c):
		refusal = card.New(card.Muted, trail.Name, "Too dark to follow",
			"Camp until dawn, or light torches: `/time set night:poor`.")
	default:
		refusal = card.New(card.Muted, trail.Name, "Nobody holds the trail", "To allow a fresh try: `/trail update retry:`.")
	}
	refusal.Add(card.If(!trail.Progress().Caught, "To go by a road or a guide: `/trail follow guess:true`."))
	trail.Offer(c, &refusal)
	return engine.RefuseWith(refusal)
}
