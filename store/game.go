package store

import (
	"maps"
	"reflect"
	"slices"

	"spoor/rules/hunt"
	"spoor/rules/secret"
)

// maxListedTrails limits how many of a place's newest trails a Game loads. Only an import can add more.
const maxListedTrails = 100

// A Game is a hunt.Game with the rows that it was loaded from, so that Save can write only what has changed.
type Game struct {
	*hunt.Game
	tx       *Tx
	campaign *Campaign
	home     Home

	// apart records which characters had left the party. The game changes nothing else about a character.
	apart  map[hunt.CharacterID]bool
	events []Event
	// mounts is in the same order as the game's animals.
	mounts   []huntMount
	trails   map[hunt.TrailID]*Trail
	attempts map[hunt.AttemptID]*Attempt
}

// gameTrails selects the open trails that a Game needs: a place's newest ones, the party's own tracks, and any in the
// campaign on which time may be passing. The caller limits that last group to two more than hunt.MaxRunning, which is
// enough to detect that there are too many.
const gameTrails = `id IN (
	SELECT id FROM (SELECT id FROM trails INDEXED BY trails_open_by_place
		WHERE place_id=?1 AND campaign_id=?2 AND NOT ended AND NOT of_party ORDER BY id DESC LIMIT ?3+0)
	UNION ALL SELECT id FROM trails WHERE campaign_id=?2 AND of_party AND NOT ended
	UNION ALL SELECT id FROM (SELECT id FROM trails INDEXED BY trails_open WHERE campaign_id=?2 AND NOT ended
		AND (posted OR elapsed>0 OR hunter<>'' OR EXISTS (SELECT 1 FROM attempts WHERE trail_id=trails.id AND roll>0))
		LIMIT ?4+0)
) ORDER BY id`

// Game loads a campaign's hunt, for a user who is playing in the given place. Saving the game updates the campaign
// too.
func (tx *Tx) Game(campaign *Campaign, home Home, user UserID, isDM bool) *Game {
	g := &Game{
		tx: tx, campaign: campaign, home: home,
		mounts: all[huntMount](tx, "campaign_id=? ORDER BY name_key", campaign.ID),
		apart:  map[hunt.CharacterID]bool{},
		trails: map[hunt.TrailID]*Trail{}, attempts: map[hunt.AttemptID]*Attempt{},
	}
	state := hunt.State{Clock: campaign.Clock, Edition: campaign.Edition.Rules(), Party: campaign.Party}
	state.Events = g.loadEvents()
	for _, ch := range tx.Characters(campaign.ID) {
		g.apart[hunt.CharacterID(ch.ID)] = ch.Apart
		state.Characters = append(state.Characters, ch.InHunt())
	}
	for _, m := range g.mounts {
		state.Animals = append(state.Animals, hunt.Animal{Name: m.name, Rider: hunt.CharacterID(m.rider), Animal: m.animal})
	}
	for _, t := range g.loadTrails(gameTrails, home.Here, campaign.ID, maxListedTrails, hunt.MaxRunning+2) {
		if g.trails[t.ID].OfParty {
			state.Tracks = t
		} else {
			state.Trails = append(state.Trails, t)
		}
	}
	g.Game = hunt.NewGame(state, hunt.Actor{Player: hunt.PlayerID(user), Place: hunt.PlaceID(home.Here), IsDM: isDM})
	return g
}

// Find returns the view of any trail of the campaign, and loads the trail if need be. It returns nil if there is
// none with that ID. Only a DM may be told of one that is not posted.
func (g *Game) Find(id hunt.TrailID) *hunt.View {
	if g.trails[id] == nil {
		g.include("id=? AND campaign_id=?", id, g.campaign.ID)
	}
	return g.View(id)
}

// LoadEndedTracks adds the party's own tracks to the game, if their hunt has ended.
func (g *Game) LoadEndedTracks() { g.include("campaign_id=? AND of_party AND ended", g.campaign.ID) }

func (g *Game) include(where string, args ...any) {
	for _, t := range g.loadTrails(where, args...) {
		g.Include(t, g.trails[t.ID].OfParty)
	}
}

// Stamp returns the stamp of a trail that the game has.
func (g *Game) Stamp(id hunt.TrailID) Stamp { return g.trails[id].Stamp }

// loadTrails loads the trails that a WHERE clause selects, with their attempts.
func (g *Game) loadTrails(where string, args ...any) (loaded []*hunt.Trail) {
	for _, row := range all[Trail](g.tx, where, args...) {
		t := row.unpack()
		row.Pack(t) // Save compares the trail with the row in this form.
		g.trails[t.ID], loaded = &row, append(loaded, t)
	}
	g.loadAttempts(loaded)
	return loaded
}

// loadAttempts gives each of the trails its attempts, oldest first.
func (g *Game) loadAttempts(of []*hunt.Trail) {
	if len(of) == 0 {
		return
	}
	byID := make(map[hunt.TrailID]*hunt.Trail, len(of))
	for _, t := range of {
		byID[t.ID] = t
	}
	ids := slices.Collect(maps.Keys(byID))
	for _, a := range all[Attempt](g.tx, "trail_id"+inList("?")+" ORDER BY id", asJSON(&ids)) {
		a.Try.ID = a.ID
		t := byID[a.Trail]
		g.attempts[a.ID], t.Attempts = &a, append(t.Attempts, a.Try)
	}
}

// Save writes whatever has changed since the game was loaded or last saved, and gives IDs to what is new.
func (g *Game) Save() {
	state := *secret.Inside(new(g.State()))
	if c := g.campaign; c.Clock != state.Clock || c.Party != state.Party || c.Edition != state.Edition.Name {
		c.Clock, c.Party, c.Edition = state.Clock, state.Party, state.Edition.Name
		g.tx.SaveCampaign(c)
	}
	for _, ch := range state.Characters {
		if g.apart[ch.ID] != ch.Apart {
			row, _ := g.tx.Character(CharacterID(ch.ID)) // Its sheet may have been changed since the game was loaded.
			row.Apart = ch.Apart
			g.tx.SaveCharacter(&row)
			g.apart[ch.ID] = ch.Apart
		}
	}
	for _, id := range slices.Sorted(maps.Keys(g.trails)) {
		if g.View(id) == nil {
			g.tx.remove(trails, "id=?", id)
			delete(g.trails, id)
		}
	}
	for _, t := range state.AllTrails() {
		g.saveTrail(t, t == state.Tracks)
		g.saveAttempts(t)
		g.saveLog(t)
	}
	g.saveEvents(state.Events)
	for i, a := range state.Animals {
		if m := &g.mounts[i]; m.animal != a.Animal {
			row, _ := g.tx.Mount(g.campaign.ID, m.id)
			row.Animal, m.animal = a.Animal, a.Animal
			g.tx.SaveMount(&row)
		}
	}
}

func (g *Game) saveTrail(t *hunt.Trail, ofParty bool) {
	row := Trail{OfParty: ofParty}
	if stored := g.trails[t.ID]; stored != nil {
		row = *stored
	}
	if row.Pack(t); hunt.PlaceID(row.Here) != t.Place {
		row.Home = g.home
	}
	if !reflect.DeepEqual(&row, g.trails[t.ID]) {
		save(g.tx, &row.Row, &row)
		t.ID, g.trails[row.ID] = row.ID, &row
	}
}

func (g *Game) saveAttempts(t *hunt.Trail) {
	for i, a := range t.Attempts {
		row := g.attempts[a.ID]
		if row == nil {
			row = &Attempt{Trail: t.ID}
		}
		if !reflect.DeepEqual(row.Try, a) {
			row.Try = a
			save(g.tx, &row.Row, row)
			row.Try.ID, t.Attempts[i].ID, g.attempts[row.ID] = row.ID, row.ID, row
		}
	}
}

func (g *Game) saveLog(t *hunt.Trail) {
	if t.LogCleared {
		g.tx.clearStops(t.ID)
	}
	for _, stop := range t.NewStops {
		g.tx.addStop(t.ID, stop)
	}
	t.LogCleared, t.NewStops = false, nil
}
