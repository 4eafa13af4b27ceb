package bestiary

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"spoor/rules/internal/number"
	"spoor/rules/names"
)

var (
	orWords     = regexp.MustCompile(`(?i),? or |, `)
	withWord    = regexp.MustCompile(`(?i),? (?:with|w/|carrying) `)
	ridingWords = regexp.MustCompile(`(?i),? \(?(?:(?:mounted|riding|flying) )?(?:on|upon|riding|astride|atop) `)
	andWords    = regexp.MustCompile(
		`(?i),? (?:and|plus|(?:led|accompanied|escorted) by|leading|escorting|guarding) | ?[&+;] ?`)
	singularPrefix = regexp.MustCompile(`(?i)^(?:an?|one|1) `)

	// captives are the words that mean people when they follow "with". Any other unknown word there is assumed to be
	// equipment.
	captives = vocabularyOf("captive", "hostage", "prisoner", "slave", "villager", "man", "woman", "child", "children")
)

// readAlternatives reads a line of an equipment list, such as "Donkey or mule", if it names only one listed creature.
func (l List) readAlternatives(typed string) (found Reading) {
	if !strings.Contains(strings.ToLower(typed), " or ") {
		return Reading{}
	}
	for _, name := range orWords.Split(typed, -1) {
		row := l.findPrinted(name)
		switch {
		case row == nil && len(wordsOf(name)) > 1, row != nil && found.Listed && row.Creature != found.Creature:
			return Reading{}
		case row != nil:
			found = row.readAs(row.Name)
		}
	}
	return found
}

// readGroup reads several kinds of creature that travel together, and riders with their mounts. The group takes its
// name and stats from the most numerous known kind, and its movement rate from the slowest.
func (l List) readGroup(typed string) (_ Reading, isGroup bool) {
	var members []Reading
	parts := 0
	for i, side := range withWord.Split(typed, 2) {
		for _, part := range andWords.Split(side, -1) {
			if _, rest, err := number.Cut(names.Plain(part)); part == "" || err == nil && rest == "" {
				return Reading{}, false // as in "a hundred and twenty orcs"
			}
			for _, member := range l.readMembers(part) {
				if parts++; i == 0 || member.Listed || isPeople(member.Name) {
					members = append(members, member)
				}
			}
		}
	}
	known := slices.ContainsFunc(members, func(m Reading) bool { return m.Listed || m.MoveOf != "" })
	if parts == 1 && !members[0].Group || !known && members[0].Count < 2 {
		return Reading{}, false
	}
	return combineGroup(members), true
}

func isPeople(name string) bool {
	words := wordsOf(name)
	last := words[max(len(words)-1, 0):]
	return captives.has(last...) || ranks.has(last...)
}

// readMembers splits "6 orcs, 2 ogres" at its commas, but not "Wolf, Dire".
func (l List) readMembers(typed string) (members []Reading) {
	whole := l.readRider(typed)
	if whole.Listed && !whole.Group {
		return []Reading{whole}
	}
	for part := range strings.SplitSeq(typed, ", ") {
		member := l.readRider(part)
		riding := ridingWords.FindStringIndex(" " + part) // as in "goblins, mounted on wolves"
		if riding != nil && riding[0] == 0 || !singularPrefix.MatchString(part) && member.Count < 2 && !isPlural(part) {
			return []Reading{whole}
		}
		members = append(members, member)
	}
	return members
}

func isPlural(name string) bool { return len(singulars(name)) > 1 }

// readRider reads one kind of creature and its mount, if any. A rider takes the mount's movement rates and traces. A
// singular name with no number has a count of one.
func (l List) readRider(typed string) Reading {
	parts := ridingWords.Split(typed, 2)
	if l.readCounted(typed).Listed { // as in "3 riding horses"
		parts = []string{typed}
	}
	rider := l.readCounted(parts[0])
	if rider.Count == 0 && (singularPrefix.MatchString(parts[0]) || !isPlural(parts[0])) {
		rider.Count = 1
	}
	if rider.Group = len(parts) == 2; !rider.Group || looseKey(parts[1]) == "foot" {
		return rider
	}
	mount := l.readCounted(strings.TrimSuffix(strings.TrimSuffix(parts[1], ")"), "back")) // as in "on horseback"
	if !mount.Listed {
		rider.UnlistedMount = parts[1]
		return rider
	}
	c, m := &rider.Creature, mount.Creature
	c.Move, c.Fly, c.Flying, c.Traces = m.Move, m.Fly, m.Flying, m.Traces
	rider.MoveOf, rider.Secret = m.Name, cmp.Or(rider.Secret, mount.Secret)
	return rider
}

// combineGroup merges the members of a group into one Reading. If the main kind of creature has no count, the group has
// none either.
func combineGroup(members []Reading) Reading {
	group, total := members[0], 0
	for _, member := range members {
		if member.Listed && (!group.Listed || group.Count > 0 && member.Count > group.Count) {
			group = member
		}
	}
	for _, member := range members {
		total += member.Count
		c, m := &group.Creature, member.Creature
		if m.Move > 0 && (m.Move < c.Move || c.Move == 0) {
			c.Move, group.MoveOf = m.Move, cmp.Or(member.MoveOf, m.Name)
		}
		if member.Listed {
			c.Fly, c.Flying = min(c.Fly, m.Fly), c.Flying && m.Flying
			if c.Traces == NoTraces {
				c.Traces = m.Traces
			}
		}
		group.Secret = cmp.Or(group.Secret, member.Secret)
		group.UnlistedMount = cmp.Or(group.UnlistedMount, member.UnlistedMount)
	}
	if group.Group = true; group.Count > 0 {
		group.Count = min(total, maxCount)
	}
	return group
}
