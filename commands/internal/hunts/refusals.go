package hunts

import (
	"errors"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/rules/hunt"
)

// leaderAccess allows a DM and, while the players lead, anyone with a character in the party.
var leaderAccess = engine.Only("leader", func(c *engine.Context) error {
	switch err := loadSession(c).game.CheckCanLead(); {
	case errors.Is(err, hunt.ErrDMLeads):
		return c.ForDMOnly("move the party, until they hand over with `/party set led-by:players`")
	case err != nil && len(c.DMs()) == 0:
		return c.ForDMOnly("move a party that they have no character in")
	case err != nil:
		return engine.Refuse("You are not in the party", "Only those who have a character in it can move it.",
			"Make one with **My character** in `/help`, or ask the DM to have yours join.", characters.Elsewhere(c))
	}
	return nil
})

// refusals maps the game's errors to the replies that all commands share.
var refusals = map[error]error{
	hunt.ErrHunted: engine.Refuse("A hunter is on that trail", "A trail has the party or one hunter on it, never both.",
		"The hunter moves whenever time passes. To call it off: `/trail hunter` with `remove:true`."),
	hunt.ErrHalted: engine.Refuse("Over to the DM", "The clock has stopped, and only a DM can move the party now."),
	hunt.ErrOnOtherTrail: engine.Refuse("The party is on another trail",
		"While that hunt runs, only a DM can move the party to this one."),
	hunt.ErrTooManyAttempts: engine.Refuse("Too many trackers",
		card.F("A trail keeps at most %d rolls.", hunt.MaxAttempts)),
	hunt.ErrTooManyLegs: engine.Refuse("Too many legs", card.F("At most %d legs can lie ahead on a trail.", hunt.MaxLegs),
		"Make room with `/trail leg` and `remove:true`."),
	hunt.ErrNoLairChance: lairChance.Asks("What is the chance?").
		Among("5", "10", "15", "20", "25", "30", "35", "40", "45", "50", "60", "70", "75", "80", "90", "100").
		OrTyped("A percentage, such as 33").
		Refuse("What is the chance?",
			"I have no chance in lair for this quarry. Give a percentage: `/trail lair chance:20`."),
	hunt.ErrNotPosted: engine.Refuse("That trail is not posted", "A chase is public. Press Post in `/trail show` first."),
	hunt.ErrOutOfReach: engine.Refuse("They are not in reach",
		"A chase starts where one side has caught up with the other.", "To start a chase all the same: `/chase start`."),
	hunt.ErrPartyHasTrail: engine.Refuse("The party has that trail",
		"This is for one non-player after another, on a trail that is not posted.",
		"To hunt the party itself: `/party hunter name:wolves`."),
}

// refuse turns an error of the game into a refusal for the user. The trail is nil if the action was about none.
// Any other error is returned as it is.
func (s *session) refuse(err error, on *hunt.View) (card.Card, error) {
	if refusal, ok := refusals[err]; ok {
		return card.Card{}, refusal
	}
	if refusal, ok := s.cards().CannotGo(err, on, s.IsDM()); ok {
		return card.Card{}, engine.RefuseWith(refusal)
	}
	if tooMany, ok := errors.AsType[*hunt.TooManyRunningError](err); ok {
		return refuse("Too many trails are running",
			card.F("Time passes on at most %d trails in a campaign: those that are posted, rolled on or hunted.",
				hunt.MaxRunning),
			"A DM makes room with End hunt on an old one's screen, or with `/trail clear`.",
			card.If(s.IsDM(), card.F("Start with **%s**, in <#%s>.", tooMany.Oldest, tooMany.Place)))
	}
	if errors.Is(err, hunt.ErrWrongStat) {
		return card.Card{}, characters.StatQuestion(s.Context).Refuse("What does it roll on?",
			card.F("In %s a hunter rolls on `%s`.", s.Edition().Title, s.Edition().Needs),
			"Give that, or no figure at all for one that follows by scent.")
	}
	return card.Card{}, err
}

// refuse returns a handler's results for a refusal.
func refuse(title string, lines ...card.Text) (card.Card, error) {
	return card.Card{}, engine.Refuse(title, lines...)
}
