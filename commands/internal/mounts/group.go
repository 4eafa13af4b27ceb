package mounts

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/names"
	"spoor/store"
)

// groupFinder finds the animals for a command that acts on several at once. It takes the animal whose button was
// pressed, or else those in the "mounts" option, or else all the user's animals that are present.
var groupFinder = engine.Finding(func(c *engine.Context) ([]store.Mount, error) {
	if c.Route.Target != 0 {
		m, err := presentMountFinder.Find(c)
		return []store.Mount{m}, err
	}
	all := c.Tx.Mounts(c.Campaign.ID)
	if c.Given(mountNames) {
		return pickNamedMounts(c, all)
	}
	animals := filterMounts(filterMounts(all, isPresent), handledBy(c))
	if len(animals) == 0 {
		return nil, engine.Refuse("No animal of yours is present", "`/mount list` shows the stable.",
			nounWithChannelHint(c).HowTo)
	}
	return animals, nil
})

// pickNamedMounts returns the animals that the "mounts" option names, in the order typed. It returns a refusal if any
// name is unknown or repeated, or belongs to an absent animal.
func pickNamedMounts(c *engine.Context, all []store.Mount) (animals []store.Mount, err error) {
	byKey := make(map[string]store.Mount, len(all))
	for _, m := range all {
		byKey[names.Key(m.Name)] = m
	}
	picked := map[store.MountID]bool{}
	for _, wanted := range splitNames(mountNames.Get(c), byKey) {
		m, exact := byKey[names.Key(wanted)]
		if !exact {
			m, err = nounWithChannelHint(c).PickTyped(wanted, mountNames, all)
		}
		switch {
		case err != nil:
			return nil, err
		case isAbsent(m):
			return nil, requirePresent(m)
		case picked[m.ID]:
			return nil, engine.Refuse("Named twice", card.F("**%s** is in the list twice. Name it once.", m.Name))
		}
		picked[m.ID], animals = true, append(animals, m)
	}
	if animals == nil {
		return nil, noun.Question(mountNames, "", suggestPresent(c)).
			Refuse("Which mounts?", "Give names with commas, as in `mounts:Rex, Bess`.")
	}
	return animals, nil
}

// splitNames splits a comma-separated list of names. A comma that is part of a known mount's name is kept.
func splitNames(typed string, known map[string]store.Mount) (listed []string) {
	for pieces := strings.Split(typed, ","); len(pieces) > 0; {
		take := 1
		for n, joined := 2, pieces[0]; n <= len(pieces) && len(joined) <= utf8.UTFMax*names.MaxLength; n++ {
			joined += "," + pieces[n-1]
			if _, ok := known[names.Key(joined)]; ok {
				take = n
			}
		}
		if one := strings.TrimSpace(strings.Join(pieces[:take], ",")); names.Key(one) != "" {
			listed = append(listed, one)
		}
		pieces = pieces[take:]
	}
	return listed
}

// An animalOutcome is one animal's result in a command that acts on several: its name, an emoji, and a description in
// plain text.
type animalOutcome struct{ name, mark, what string }

// These limit how much of a list of animals goes on a card and into a history entry.
const maxLinesOnCard, maxCharsOnCard, maxAnimalsInHistory = 20, 2800, 6

// addOutcomeLines adds a line to the card for each animal. If some lines do not fit, it attaches the whole list as a
// file.
func addOutcomeLines(on *card.Card, outcomes []animalOutcome) {
	var file strings.Builder
	fitted, length := 0, 0
	for i, o := range outcomes {
		fmt.Fprintf(&file, "%s: %s\n", o.name, o.what)
		line := card.Join(" ", card.Plain(o.mark), card.F("**%s** %s", o.name, o.what))
		length += utf8.RuneCountInString(string(line))
		if i < maxLinesOnCard && length <= maxCharsOnCard {
			on.Add(line)
			fitted++
		}
	}
	if fitted < len(outcomes) {
		on.Add(card.F("And %d more: the file has every animal.", len(outcomes)-fitted))
		on.File = &card.File{Name: "animals.txt", Data: []byte(file.String())}
	}
}

const partSeparator = "; "

// summarizeGroup writes the history summary of a command that acted on several animals: a heading, and then the
// results of the first few animals.
func summarizeGroup(c *engine.Context, heading string, outcomes []animalOutcome) {
	parts := []string{heading}
	for _, o := range outcomes[:min(len(outcomes), maxAnimalsInHistory)] {
		parts = append(parts, o.name+": "+o.what)
	}
	if more := len(outcomes) - maxAnimalsInHistory; more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	c.Summarize(strings.Join(parts, partSeparator))
}

// summaryPartAbout extracts one animal's result from a history summary that covers several animals. It returns the
// summary's heading if the animal is not listed.
func summaryPartAbout(m store.Mount, summary string) string {
	for part := range strings.SplitSeq(summary, partSeparator) {
		if strings.HasPrefix(part, m.Name+": ") {
			return part
		}
	}
	return Headline(summary)
}

// Headline returns the heading of a history summary that covers several animals, without each animal's result.
func Headline(summary string) string {
	heading, _, _ := strings.Cut(summary, partSeparator)
	return heading
}

func saveInGroup(c *engine.Context, m *store.Mount) {
	c.Tx.SaveMount(m)
	c.Entry.Concern(m.Owner.ID)
}
