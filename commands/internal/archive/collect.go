package archive

import (
	"cmp"
	"slices"
	"time"

	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

// Collect gathers a whole campaign for one of its DMs. It leaves out other people's
// private rolls, and the history of the commands that are passed over.
func Collect(tx *store.Tx, from store.Campaign, reader store.UserID, w secret.Witness, passedOver ...string) *Campaign {
	c := &Campaign{
		Format: formatName, Version: version, Rules: houseRules{from.House.Exotic, from.House.Unbroken, from.Strict},
		DMs: []user{}, Characters: []character{}, Mounts: []animal{}, Trails: []trail{}, Chases: []pursuit{}, History: []entry{},
	}
	for _, dm := range tx.DMs(from.ID) {
		c.DMs = append(c.DMs, user(dm))
	}
	slices.SortFunc(c.DMs, func(a, b user) int { return cmp.Compare(a.ID, b.ID) })
	characters, mounts := map[store.CharacterID]string{}, map[store.MountID]string{}
	for _, ch := range tx.Characters(from.ID) {
		characters[ch.ID] = ch.Name
		active, _ := tx.ActiveCharacter(from.ID, ch.Player.ID)
		c.Characters = append(c.Characters, character{ch.Name, user(ch.Player), ch.ID == active.ID, ch.Level, ch.Ranger, ch.Dex, ch.Move})
	}
	for _, m := range tx.Mounts(from.ID) {
		mounts[m.ID] = m.Name
		c.Mounts = append(c.Mounts, collectMount(tx, m, characters))
	}
	for _, t := range tx.CampaignTrails(from.ID).Open(w) {
		c.Trails = append(c.Trails, collectTrail(tx, t, characters, w))
	}
	for _, ch := range tx.CampaignChases(from.ID, false) {
		c.Chases = append(c.Chases, collectChase(tx, ch, w))
	}

	newestFirst := tx.History(store.HistoryQuery{Campaign: from.ID, Reader: reader, ReaderDM: true, Limit: maxHistory + 1})
	if c.OlderHistoryLeftOut = len(newestFirst) > maxHistory; c.OlderHistoryLeftOut {
		newestFirst = newestFirst[:maxHistory]
	}
	for _, e := range slices.Backward(newestFirst) {
		if !slices.Contains(passedOver, e.Command) {
			collected := collectEntry(e, w)
			collected.Mount, collected.Character = mounts[e.Mount], characters[e.Character]
			c.History = append(c.History, collected)
		}
	}
	return c
}

func collectMount(tx *store.Tx, m store.Mount, characters map[store.CharacterID]string) animal {
	a := animal{
		Name: m.Name, Kind: m.Kind, Owner: user(m.Owner), OwnerSettled: m.OwnerSettled, Rider: characters[m.Rider],
		HitDice: m.HitDice, Riding: m.Riding, Flying: m.Flying, Modifier: m.Modifier, Obeys: m.Obeys, Morale: m.Morale,
		Tamed: m.Tamed, Unbroken: m.Unbroken, Devoted: m.Devoted, InControl: m.InControl, Afoot: m.Afoot, Rolls: m.Rolls,
	}
	for _, p := range tx.Partnerships(m.ID) {
		a.Partnerships = append(a.Partnerships, partnership{characters[p.Character], p.Bond, p.Practice})
	}
	return a
}

func collectTrail(tx *store.Tx, from store.Trail, characters map[store.CharacterID]string, w secret.Witness) trail {
	f := from.Facts.Open(w)
	t := trail{
		Name: from.Name, Posted: from.Posted, Ground: f.Ground, Quarry: f.Quarry, Count: f.Count, Age: spanText(f.Age), Rain: spanText(f.Rain),
		Hidden: f.Hidden, Door: f.Door, Crossed: f.Crossed, Unfamiliar: f.Unfamiliar, Light: f.Light, Traces: f.Traces, Scent: f.Scent,
		Rarity: f.Rarity, Modifier: f.Modifier, Anyway: f.Anyway,
		Direction: f.Direction, Pace: f.Pace, Build: f.Build, Riders: f.Riders, QuarryMove: f.QuarryMove,
	}
	for _, a := range tx.Attempts(from.ID) {
		t.Attempts = append(t.Attempts, attempt{
			Ranger: cmp.Or(characters[a.Character], a.Ranger), Removed: a.Character == 0, Player: a.Player, Level: a.OwnLevel,
			Roll: a.Roll, Reading: a.Reading, TableDice: a.TableDice, Learned: a.Learned,
		})
	}
	return t
}

func spanText(s tracking.Span) string {
	if s == 0 {
		return ""
	}
	return s.String()
}

func collectChase(tx *store.Tx, ch store.Chase, w secret.Witness) pursuit {
	clock := ch.Clock.Open(w)
	p := pursuit{
		Name: ch.Name, Quarry: ch.Quarry, Pursuers: ch.Pursuers, AnyoneRolls: ch.AnyoneRolls, Die: ch.Die, Run: ch.Run,
		Edge: ch.Lasting, EdgeReason: ch.EdgeReason, PursuersEarned: ch.Earned.Pursuers, QuarryEarned: ch.Earned.Quarry, AnyOne: ch.AnyOne,
		SecretClock: !ch.Clock.Shown, SafeIn: clock.SafeIn, Haven: clock.Haven, MoraleAfter: clock.MoraleAfter, Morale: clock.Morale, Ending: ch.Ending,
	}
	for _, r := range tx.Rounds(ch.ID) {
		p.Rounds = append(p.Rounds, round{r.Die, r.Edge, r.Kept, r.Dropped, r.Morale.Open(w), !r.Morale.Shown, r.TableDice, r.Note})
	}
	return p
}

func collectEntry(e store.Entry, w secret.Witness) entry {
	collected := entry{
		At: time.Unix(e.At, 0).UTC(), User: user(e.User), Command: e.Command, Summary: e.Summary.Open(w), Cover: e.Cover,
		Rolled: e.Rolled, TableDice: e.TableDice, Undone: e.Undone, Undelivered: e.Undelivered,
		Concerns: slices.DeleteFunc(e.Concerns(), func(id store.UserID) bool { return id == e.User.ID }),
	}
	switch {
	case e.RollerOnly:
		collected.SeenBy = roller
	case e.ThreadOnly: // its thread is left behind
		collected.SeenBy, collected.Cover = dmsOnly, ""
	case !e.Summary.Shown:
		collected.SeenBy = dmsOnly
	}
	return collected
}
