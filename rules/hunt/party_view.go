package hunt

import (
	"spoor/rules/clock"
	"spoor/rules/mount"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A PartyView tells what players may know of the party and the clock. It changes nothing, and always shows the game as
// it is now. A method that takes a View assumes that the party is on that trail, or on no trail if the View is nil.
type PartyView struct{ game *Game }

// PartyView returns the view of the game's party.
func (g *Game) PartyView() PartyView { return PartyView{g} }

// Clock returns the time and the sky.
func (v PartyView) Clock() clock.Clock { return v.game.state.Clock }

// Edition returns the rules that the campaign plays by.
func (v PartyView) Edition() *tracking.Edition { return v.game.state.Edition }

// Party returns the party's settings, its goal and its march.
func (v PartyView) Party() Party { return v.game.state.Party }

// Roster lists everyone who walks or rides with the party. The caller must not change it.
func (v PartyView) Roster() Roster { return v.game.roster }

// Fled names the animals that have run from the party and are not back. It leaves out a mount whose rider has left.
func (v PartyView) Fled() (fled []string) {
	for _, a := range v.game.state.Animals {
		if a.Fled && a.Status == mount.Present && !v.game.characters[a.Rider].Apart {
			fled = append(fled, a.Name)
		}
	}
	return fled
}

// Posted lists the posted trails in the actor's channel, except those that have ended.
func (v PartyView) Posted() []*View { return v.game.viewsOf(v.game.postedHere()) }

// Followed returns the trail that the party is on, or nil if that trail is not in the actor's channel.
func (v PartyView) Followed() *View {
	if t := v.game.followed(); t != nil && t.Place == v.game.actor.Place {
		return v.game.viewOf(t)
	}
	return nil
}

// Choices lists what the party can do, with the likeliest first.
func (v PartyView) Choices(on *View) []Choice { return v.game.choices(on.pursuit()) }

// Movement returns the party's speed and ground, before any tracker slows it.
func (v PartyView) Movement(on *View) Movement { return v.game.movement(on.pursuit()) }

// Fatigue returns how tired the party is. A party in a boat counts as rested.
func (v PartyView) Fatigue(on *View) Fatigue { return v.game.fatigueOn(on.pursuit()) }

// CampEnds returns the time until which the party would camp.
func (v PartyView) CampEnds() clock.Time { return v.Clock().After(v.game.campLength()).Now }

// AwaitsDM reports whether the players lead the party but cannot move it until a DM responds. This is no secret,
// because the players can see that the clock has stopped.
func (v PartyView) AwaitsDM() bool {
	return v.Party().PlayersLead && v.game.isHalted()
}

// Catches lists the trails on which a hunter has caught up and no DM has responded yet.
func (v PartyView) Catches(w secret.Witness) []*DMView {
	return dmViews(v.game.viewsOf(v.game.pendingCatches()), w)
}

// Tracks returns the party's own tracks, or nil if the game has none. Their hunt may have ended. Even whether
// there are any is a secret.
func (v PartyView) Tracks(w secret.Witness) *DMView {
	w.SawSecret()
	if v.game.state.Tracks == nil {
		return nil
	}
	return v.game.viewOf(v.game.state.Tracks).DMView(w)
}
