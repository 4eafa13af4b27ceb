package hunts

import (
	"cmp"
	"errors"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/huntcards"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

var (
	hunterName    = engine.Text("name", "Who hunts: wolves, or the sheriff's posse", input.Name).Required()
	hunterLead    = engine.Distance("lead", "How many miles behind the party it starts (6)")
	hunterMove    = engine.Move("move", `Its move as your book prints it, such as 18 or 3"/48" (its listed one)`)
	hunterTravels = travels.Help("When it is on the move (day)")
	hunterSigns   = engine.Distance("signs", "The party notices it within this many miles; 0 for never (3)")
	removeHunter  = engine.Bool("remove", "Call it off")

	hunterDetails = options{
		hunterMove, hunterTravels, characters.Level.Help("Its level as a ranger; with no figure it follows by scent"),
		characters.Wisdom, characters.Survival, removeHunter, engine.TableDice.Help("Its three rolls, made at a real table"),
	}
)

var errNoHunter = engine.Refuse("No such hunter", "`/campaign show` lists the hunters here, for a DM.")

// onHunter makes a handler for a hunter's button. It looks in the whole campaign, since a hunter can stop the
// clock from another channel.
func onHunter(act func(*session, *hunt.View) (card.Card, error)) engine.Handler {
	return withGame(func(s *session) (card.Card, error) {
		trail := s.game.Find(hunt.TrailID(s.Route.Target))
		if trail == nil || !trail.IsHunted() {
			return card.Card{}, errNoHunter
		}
		return act(s, trail)
	})
}

// hunterOn returns a copy of the hunter on a trail, or nil.
func (s *session) hunterOn(trail *hunt.View) *hunt.Hunter { return trail.DMView(s).Truth.Hunter }

// readHunterOrder reads the options that describe a hunter.
func readHunterOrder(c *engine.Context) hunt.HunterOrder {
	order := hunt.HunterOrder{
		Name: hunterName.Get(c), Stats: characters.WithTypedStats(c, tracking.Tracker{}), Travels: hunterTravels.Get(c),
		Signs: hunterSigns.Pointer(c),
	}
	engine.ApplyMoves(c, hunterMove, &order.Stats.Move, &order.Fly)
	listed := creatures.List(c).Read(order.Name).Creature
	order.ListedMove, order.ListedFly = listed.Move, listed.Fly
	return order
}

func setTrailHunter(s *session) (card.Card, error) {
	isNamed := func(v *hunt.View) bool { return s.hunterOn(v).IsCalled(hunterName.Get(s.Context)) }
	trail, err := s.pickTrail(func(v *hunt.View) bool { return !v.IsPosted() }, isNamed)
	if err != nil {
		return card.Card{}, err
	}
	if removeHunter.Get(s.Context) {
		return s.callOffByName(trail.DMView(s))
	}
	before := s.hunterOn(trail)
	s.Dice.Expect(s.Edition().Die)
	switch err := s.game.HuntTrail(trail.ID(), readHunterOrder(s.Context), s.Dice); {
	case errors.Is(err, hunt.ErrOtherHunter):
		return refuse("That trail has a hunter", card.F("**%s** is on it, and a trail has only one.", before.Name),
			"Call it off with `remove:true`, or lay another trail for this one.")
	case errors.Is(err, hunt.ErrIndoors):
		return refuse("That trail is indoors", "A hunter follows by the mile, so it needs a trail outdoors.",
			"Type `/trail update ground:soft`, or play it out with `/chase start`.")
	case err != nil:
		return s.refuse(err, trail)
	}
	return s.saveAndShowHunter(trail, before), nil
}

func setPartyHunter(s *session) (card.Card, error) {
	s.game.LoadEndedTracks()
	tracks := s.game.PartyView().Tracks(s)
	if removeHunter.Get(s.Context) {
		return s.callOffByName(tracks)
	}
	order := readHunterOrder(s.Context)
	var before *hunt.Hunter
	if tracks != nil && tracks.IsUnderWay() && tracks.Truth.Hunter.IsCalled(order.Name) {
		before = tracks.Truth.Hunter
	}
	s.Dice.Expect(s.Edition().Die)
	switch err := s.game.HuntParty(order, readRoute(s.Context), hunterLead.Pointer(s.Context), s.Dice); {
	case errors.Is(err, hunt.ErrOtherHunter):
		return card.Card{}, engine.RefuseWith(s.screen().PartyHasHunter())
	case err != nil:
		return s.refuseRoute(err)
	}
	s.Note(card.If(before == nil && order.ListedMove+order.ListedFly == 0 && !s.Given(hunterMove),
		"It is not listed, so it goes as fast as a human. If not, type it again with `move`."))
	return s.saveAndShowHunter(s.game.PartyView().Tracks(s).View, before), nil
}

func sendHunterOn(s *session, trail *hunt.View) (card.Card, error) {
	s.Dice.Expect(s.Edition().Die)
	if err := s.game.SendOn(trail.ID(), hunterLead.Pointer(s.Context), s.Dice); err != nil {
		return s.refuse(err, trail)
	}
	return s.saveAndShowHunter(trail, nil), nil
}

// saveAndShowHunter saves the game and draws the hunter's screen. If before is not nil, the screen lists what changed.
func (s *session) saveAndShowHunter(trail *hunt.View, before *hunt.Hunter) card.Card {
	s.game.Save()
	now := s.hunterOn(trail)
	s.Summarize("Sent " + now.Name + " along " + trail.Name())
	return s.screen().HunterSent(trail, card.Plain(card.Changes(s.hunterFields(cmp.Or(before, now)), s.hunterFields(now))))
}

func (s *session) hunterFields(h *hunt.Hunter) []card.Field {
	return []card.Field{
		card.Words("tracks by", string(card.Either(h.ByScent(), "scent", huntcards.Stat(s.Edition(), h.Stats)))),
		card.Words("move", creatures.Rate(s.Context, h.Stats.Move)),
		card.Words("flying move", cmp.Or(creatures.Rate(s.Context, h.Fly), "none")),
		card.Words("travels", string(cmp.Or(h.Travels, hunt.ByDay))), card.Words("signs", h.Signs.String()),
	}
}

// callOffByName calls off a trail's hunter, if that is the hunter that the DM named. The trail may be nil.
func (s *session) callOffByName(trail *hunt.DMView) (card.Card, error) {
	if trail == nil || !trail.Truth.Hunter.IsCalled(hunterName.Get(s.Context)) {
		return card.Card{}, errNoHunter
	}
	return callOffHunter(s, trail.View)
}

func callOffHunter(s *session, trail *hunt.View) (card.Card, error) {
	const title = "Hunter called off"
	s.Summarize("Called " + s.hunterOn(trail).Name + " off " + trail.Name())
	var lastPicture card.Card
	ofParty := trail.IsPartyTracks()
	if ofParty {
		lastPicture = s.keepChart(trail)
		lastPicture.Title = title
	}
	s.game.CallOff(trail.ID())
	s.game.Save()
	if ofParty {
		return lastPicture, nil
	}
	return s.screen().Trail(trail, title), nil
}
