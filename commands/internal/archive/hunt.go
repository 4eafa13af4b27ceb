package archive

import (
	"cmp"
	"errors"
	"slices"

	"spoor/commands/internal/values"
	"spoor/rules/clock"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

var hunts = describe("trails", func(it *item, h *store.Hunt) []field {
	f := secret.Inside(&h.Truth)
	return []field{
		text("name", &h.Name, values.Name),
		flag("party_tracks", &f.OfParty).then(func() error {
			if !f.OfParty {
				it.distinct(&h.Name)
				return nil
			}
			return need(it.claim("party tracks") == nil && f.Hunter.Name != "",
				"the party has one set of tracks, with a hunter on it")
		}),
		flag("posted", &h.Posted).always(),
		terrain("ground", &f.Ground, &f.Country),
		text("quarry", &f.Quarry, values.Name).optional(),
		number("count", &f.Count, values.Count).optional(),
		span("age", &f.Age),
		span("rain", &f.Rain),
		flag("hidden", &f.Hidden),
		choice("secret_door", &f.Door, values.Doors).optional(),
		flag("crossed", &f.Crossed),
		flag("unfamiliar", &f.Unfamiliar),
		choice("light", &f.Light, values.Lights).optional(),
		choice("traces", &f.Traces, values.Traces).optional(),
		flag("scent", &f.Scent),
		choice("rarity", &f.Rarity, values.Rarities).optional(),
		number("modifier", &f.Modifier, values.Modifier),
		flag("anyway", &f.Anyway),
		text("direction", &f.Direction, values.Note).optional(),
		text("pace", &f.Pace, values.Note).optional(),
		text("build", &f.Build, values.Note).optional(),
		text("riders", &f.Riders, values.Note).optional(),
		number("quarry_move", &f.QuarryMove, values.Move).optional(),
		kindFields(&f.Kind), courseFields(&f.Course), legFields("legs", &f.Legs, &f.Mile),
		hunterFields(f, &h.Posted),
	}
}, attempts.atMost(values.TrackersOnTrail), stops)

var classes = values.Choices[tracking.Class]{{Value: tracking.GiantClass}, {Value: tracking.OtherClass}}

var attempts = describe("attempts", func(it *item, a *store.Attempt) []field {
	// An attempt outlives its character, and then has only the name and level that it was made with.
	removed := a.Character == 0
	a.Ranger = cmp.Or(it.names.byID[idOf{characters, int64(a.Character)}], a.Ranger)
	findRanger := func() error {
		if removed {
			return nil
		}
		a.Character = store.CharacterID(it.names.number(characters, a.Ranger))
		return cmp.Or(need(a.Character != 0, noSuchName), it.claim(a.Ranger))
	}
	return []field{
		text("ranger", &a.Ranger, values.Name).then(findRanger),
		flag("removed", &removed),
		userID("player", &a.Player),
		number("level", &a.OwnLevel, values.Level).optional(),
		rule("level", func() bool { return !removed || a.OwnLevel != 0 }, "a removed ranger needs one"),
		number("wis", &a.OwnWisdom, values.Wisdom).optional(),
		skill("survival", &a.OwnSurvival),
		flag("no_ranger", &a.Untrained),
		number("dropped", &a.Dropped, values.Percent).optional(),
		number("roll", &a.Roll, values.Percent).optional(),
		number("reading", &a.Reading, values.Percent).optional(),
		flag("table_dice", &a.TableDice),
		findings("learned", &a.Learned),
		number("read_at", &a.ReadAt, anyMinutes).orElse(clock.Start),
		number("read_after", &a.ReadAfter, anyMinutes),
		choice("class", &a.Class, classes).optional(),
		choice("edition", &a.Edition, values.Editions).optional(),
		flag("held", &a.Held),
	}
})

func findings(key string, learned *tracking.Findings) field {
	return plain(key, learned).then(func() error {
		for clue, finding := range *learned {
			if !slices.Contains(tracking.Clues(), clue) {
				return errors.New("it has a clue that tracks cannot tell")
			}
			if err := text(key, &finding, values.Note).optional().check(); err != nil {
				return err
			}
			(*learned)[clue] = finding
		}
		return nil
	})
}

// terrain is a ground and its country, which a file has as the one word that people type.
func terrain(key string, ground *tracking.Ground, country *tracking.Terrain) field {
	word := cmp.Or(*country, tracking.Terrain(*ground))
	return choice(key, &word, values.Grounds).then(func() error {
		*ground, *country = word.Split()
		return nil
	})
}
