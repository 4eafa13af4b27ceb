package archive

import (
	"spoor/rules/chase"
	"spoor/rules/mount"
	"spoor/rules/names"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

// A loader turns the file's names back into IDs.
type loader struct {
	tx         *store.Tx
	home       store.Home
	characters map[string]store.CharacterID // by the name's key
	mounts     map[string]store.MountID
	renamed    int
}

// Load stores an unpacked file in an empty campaign, with its chases and trails in
// one home. It returns how many of those had to be numbered to keep their names apart.
func (c *Campaign) Load(tx *store.Tx, into *store.Campaign, home store.Home) (renamed int) {
	into.House, into.Strict = mount.House{Exotic: c.Rules.Exotic, Unbroken: c.Rules.Unbroken}, c.Rules.Strict
	tx.SaveCampaign(into)
	for _, dm := range c.DMs {
		tx.AddDM(into.ID, store.User(dm))
	}

	l := loader{tx: tx, home: home, characters: map[string]store.CharacterID{}, mounts: map[string]store.MountID{}}
	for _, ch := range c.Characters {
		stored := store.Character{
			Campaign: into.ID, Name: ch.Name, Player: store.User(ch.Player), Active: ch.Active, Level: ch.Level, Ranger: ch.Ranger, Dex: ch.Dex, Move: ch.Move,
		}
		tx.SaveCharacter(&stored)
		l.characters[names.Key(ch.Name)] = stored.ID
	}
	for _, a := range c.Mounts {
		l.mount(a)
	}
	var trailNames, chaseNames names.Register
	for _, t := range c.Trails {
		t.Name = l.distinct(&trailNames, t.Name)
		l.trail(t)
	}
	var rounds []store.Round
	for _, p := range c.Chases {
		if p.Ending == chase.Running {
			p.Name = l.distinct(&chaseNames, p.Name)
		}
		rounds = append(rounds, l.chase(p)...)
	}
	tx.AddRounds(rounds...)
	history := make([]store.Entry, len(c.History))
	for i, e := range c.History {
		history[i] = l.entry(e)
	}
	tx.AddHistory(history)
	return l.renamed
}

func (l *loader) distinct(taken *names.Register, name string) string {
	free := taken.Add(name)
	if free != name {
		l.renamed++
	}
	return free
}

func (l *loader) mount(a animal) {
	m := store.Mount{
		Campaign: l.home.Campaign, Name: a.Name, Kind: a.Kind, Owner: store.User(a.Owner), OwnerSettled: a.OwnerSettled,
		Rider: l.characters[names.Key(a.Rider)], Rolls: a.Rolls,
		Animal: mount.Animal{
			HitDice: a.HitDice, Riding: a.Riding, Flying: a.Flying, Modifier: a.Modifier, Obeys: a.Obeys, Morale: a.Morale,
			Tamed: a.Tamed, Unbroken: a.Unbroken, Devoted: a.Devoted, InControl: a.InControl, Afoot: a.Afoot,
		},
	}
	l.tx.SaveMount(&m)
	l.mounts[names.Key(a.Name)] = m.ID
	for _, p := range a.Partnerships {
		l.tx.SavePartnership(&store.Partnership{
			Mount: m.ID, Character: l.characters[names.Key(p.Character)], Partnership: mount.Partnership{Bond: p.Bond, Practice: p.Practice},
		})
	}
}

func (l *loader) trail(t trail) {
	age, _ := tracking.ParseSpan(t.Age) // checked already; a blank gives 0
	rain, _ := tracking.ParseSpan(t.Rain)
	stored := store.Trail{Home: l.home, Name: t.Name, Posted: t.Posted}
	stored.Facts = secret.Hide(tracking.Facts{
		Conditions: tracking.Conditions{
			Ground: t.Ground, Quarry: t.Quarry, Count: t.Count, Age: age, Rain: rain, Hidden: t.Hidden, Door: t.Door, Crossed: t.Crossed,
			Unfamiliar: t.Unfamiliar, Light: t.Light, Traces: t.Traces, Scent: t.Scent, Rarity: t.Rarity, Modifier: t.Modifier, Anyway: t.Anyway,
		},
		Direction: t.Direction, Pace: t.Pace, Build: t.Build, Riders: t.Riders, QuarryMove: t.QuarryMove,
	})
	l.tx.SaveTrail(&stored)
	for _, a := range t.Attempts {
		made := store.Attempt{
			Trail: stored.ID, Player: a.Player, Ranger: a.Ranger, OwnLevel: a.Level, TableDice: a.TableDice,
			Attempt: tracking.Attempt{Roll: a.Roll, Reading: a.Reading, Learned: a.Learned},
		}
		if !a.Removed {
			made.Character = l.characters[names.Key(a.Ranger)]
		}
		l.tx.SaveAttempt(&made)
	}
}

func (l *loader) chase(p pursuit) []store.Round {
	stored := store.Chase{
		Home: l.home, Name: p.Name, Quarry: p.Quarry, Pursuers: p.Pursuers, AnyoneRolls: p.AnyoneRolls, EdgeReason: p.EdgeReason,
		Chase: chase.Chase{
			Die: p.Die, Played: len(p.Rounds), Run: p.Run, Lasting: p.Edge, Earned: chase.Edges{Pursuers: p.PursuersEarned, Quarry: p.QuarryEarned},
			AnyOne: p.AnyOne, Ending: p.Ending,
			Clock: secret.HideIf(p.SecretClock, chase.Clock{SafeIn: p.SafeIn, Haven: p.Haven, MoraleAfter: p.MoraleAfter, Morale: p.Morale}),
		},
	}
	l.tx.SaveChase(&stored)
	rounds := make([]store.Round, len(p.Rounds))
	for i, r := range p.Rounds {
		rounds[i] = store.Round{Chase: stored.ID, TableDice: r.TableDice, Note: r.Note, Round: chase.Round{
			Number: i + 1, Die: r.Die, Edge: r.Edge, Kept: r.Kept, Dropped: r.Dropped, Morale: secret.HideIf(r.SecretMorale, r.Morale),
		}}
	}
	return rounds
}

func (l *loader) entry(e entry) store.Entry {
	stored := store.Entry{
		Campaign: l.home.Campaign, Here: l.home.Here, At: e.At.Unix(), User: store.User(e.User), Command: e.Command,
		Summary: secret.HideIf(e.SeenBy != everyone, e.Summary), RollerOnly: e.SeenBy == roller, Cover: e.Cover,
		Rolled: e.Rolled, TableDice: e.TableDice, Undone: e.Undone, Undelivered: e.Undelivered,
	}
	if e.Mount != "" {
		stored.Mount = l.mounts[names.Key(e.Mount)]
	}
	if e.Character != "" {
		stored.Character = l.characters[names.Key(e.Character)]
	}
	for _, id := range e.Concerns {
		stored.Concern(id)
	}
	return stored
}
