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

// several finds the animals that a command is for: the one whose button was pressed, those named in the option,
// or else all of the user's that are present.
var several = engine.Finding(func(c *engine.Context) ([]store.Mount, error) {
	if c.Route.Target != 0 {
		m, err := toHurt.Find(c)
		return []store.Mount{m}, err
	}
	all := c.Tx.Mounts(c.Campaign.ID)
	if c.Given(group) {
		return pickNamed(c, all)
	}
	animals := keep(keep(all, isPresent), handledBy(c))
	if len(animals) == 0 {
		return nil, engine.Refuse("No animal of yours is present", "`/mount list` shows the stable.", nounFor(c).HowTo)
	}
	return animals, nil
})

// pickNamed finds every animal of a list, in its order. One bad name refuses them all.
func pickNamed(c *engine.Context, all []store.Mount) (animals []store.Mount, err error) {
	byKey := make(map[string]store.Mount, len(all))
	for _, m := range all {
		byKey[names.Key(m.Name)] = m
	}
	picked := map[store.MountID]bool{}
	for _, wanted := range splitNames(group.Get(c), byKey) {
		m, exact := byKey[names.Key(wanted)]
		if !exact {
			m, err = nounFor(c).PickTyped(wanted, group, all)
		}
		switch {
		case err != nil:
			return nil, err
		case isAbsent(m):
			return nil, needPresent(m)
		case picked[m.ID]:
			return nil, engine.Refuse("Named twice", card.F("**%s** is in the list twice. Name it once.", m.Name))
		}
		picked[m.ID], animals = true, append(animals, m)
	}
	if animals == nil {
		return nil, noun.Question(group, "", suggestPresent(c)).
			Refuse("Which mounts?", "Give names with commas, as in `mounts:Rex, Bess`.")
	}
	return animals, nil
}

// splitNames cuts a list at its commas, but not at one that is part of a known name.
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

// An outcome is what became of one animal of a group, in plain text.
type outcome struct{ name, mark, what string }

// The most animals that a card lists, the most characters that they may take, and the most that a history entry lists.
const linesOnCard, lengthOnCard, linesInHistory = 20, 2800, 6

// addOutcomes adds a line for each animal. If they do not all fit, a file has the whole list.
func addOutcomes(on *card.Card, outcomes []outcome) {
	var file strings.Builder
	fitted, length := 0, 0
	for i, o := range outcomes {
		fmt.Fprintf(&file, "%s: %s\n", o.name, o.what)
		line := card.Join(" ", card.Plain(o.mark), card.F("**%s** %s", o.name, o.what))
		length += utf8.RuneCountInString(string(line))
		if i < linesOnCard && length <= lengthOnCard {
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

// summarizeGroup writes one line of history for all the animals that were saved.
func summarizeGroup(c *engine.Context, heading string, outcomes []outcome) {
	parts := []string{heading}
	for _, o := range outcomes[:min(len(outcomes), linesInHistory)] {
		parts = append(parts, o.name+": "+o.what)
	}
	if more := len(outcomes) - linesInHistory; more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	c.Summarize(strings.Join(parts, partSeparator))
}

// partAbout returns the part of a group's history entry that is about one animal, or the heading if none is.
func partAbout(m store.Mount, summary string) string {
	for part := range strings.SplitSeq(summary, partSeparator) {
		if strings.HasPrefix(part, m.Name+": ") {
			return part
		}
	}
	return Headline(summary)
}

// Headline is a group's line of history without its animals.
func Headline(summary string) string {
	heading, _, _ := strings.Cut(summary, partSeparator)
	return heading
}

func saveInGroup(c *engine.Context, m *store.Mount) {
	c.Tx.SaveMount(m)
	c.Entry.Concern(m.Owner.ID)
}
