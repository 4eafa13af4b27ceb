package bestiary

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"spoor/rules/internal/number"
	"spoor/rules/names"
)

// A Reading is the result of looking up a typed creature name.
type Reading struct {
	Creature Creature // If Listed is false, Creature has only GiantClass and the movement rates of its mount.
	Listed   bool
	Own      bool // Own is true for a creature that the campaign added.
	// Name is the name to show, without any count. It is the bestiary's name, or the typed text if that is unknown or
	// includes a rank.
	Name    string
	Count   int    // Count is the 12 in "12 orcs", or 0 if no number was typed.
	Nearest string // Nearest is a built-in name to suggest if the typed name is unknown.

	HitPoints int // HitPoints is the creature's average. Only 5e creatures have it.

	// Secret is the name of one of the campaign's own creatures, if the text mentions any, even as a mount or in a
	// group.
	Secret string

	Group         bool   // Group is true if the text has several kinds of creature, or riders and mounts.
	MoveOf        string // MoveOf names the mount or slower companion that sets the movement rate, if any.
	UnlistedMount string // UnlistedMount is the typed name of a mount that is not in the bestiary.
}

const (
	maxCount = 10_000
	// maxTypedLength is the length of the longest text that is searched for a creature's name.
	maxTypedLength = 2 * names.MaxLength
)

// Read takes a name as the books print it: "Wolf, Dire", "Ghost*", "the ogres", "orcs (12)", "orc sergeant" or an
// alias. It also takes a group: "6 orcs and 3 prisoners", "5 goblins on wolves". A misspelt name never matches, but it
// may get a suggestion in Nearest.
func (l List) Read(typed string) Reading {
	reading := l.Identify(typed)
	if !reading.Listed && !l.exact && names.Length(names.Tidy(typed)) <= maxTypedLength {
		reading.Nearest = l.book.nearest(reading.Name)
	}
	return reading
}

// Identify is Read without the search for Nearest, which takes most of Read's time for a name that is not listed.
func (l List) Identify(typed string) Reading {
	typed = names.Tidy(typed)
	if l.exact {
		return l.readExact(typed)
	}
	if names.Length(typed) > maxTypedLength {
		return Reading{Name: typed}
	}
	reading := l.readCounted(typed)
	if reading.Listed {
		return reading
	}
	if either := l.readAlternatives(typed); either.Listed {
		return either
	}
	if group, isGroup := l.readGroup(typed); isGroup {
		return group
	}
	return reading
}

// readCounted reads the name of one kind of creature, with or without a count.
func (l List) readCounted(typed string) Reading {
	reading := l.readName(typed)
	if name, count, sure := cutCount(typed); count > 0 && !reading.Listed {
		if counted := l.readName(name); counted.Listed || sure {
			reading = counted
			reading.Count = count
		}
	}
	return reading
}

// readExact matches only a creature's name or its plural, including any punctuation.
func (l List) readExact(typed string) Reading {
	for _, key := range names.Singulars(typed) {
		if row := cmp.Or(l.own.named(key), l.book.named(key)); row != nil {
			return row.readAs(row.Name)
		}
	}
	return unlisted(typed)
}

func (row *entry) readAs(name string) Reading {
	reading := Reading{Creature: row.Creature, Listed: true, Own: row.own, Name: name, HitPoints: row.hitPoints}
	if row.own {
		reading.Secret = row.Name
	}
	return reading
}

func unlisted(name string) Reading {
	return Reading{Creature: Creature{GiantClass: isGiantClass(name)}, Name: name}
}

func (l List) readName(typed string) Reading {
	if row := l.findPrinted(typed); row != nil {
		return row.readAs(row.Name)
	}
	for _, order := range wordOrders(typed) {
		for words, more := withoutRank(withoutArticle(wordsOf(order))); more; words, more = withoutRank(words) {
			if row := l.find(strings.Join(words, " ")); row != nil {
				return row.readAs(typed)
			}
		}
	}
	return unlisted(typed)
}

// findPrinted looks a name up in any order, and with or without an article.
func (l List) findPrinted(typed string) *entry {
	bare := typed
	if first, rest, _ := strings.Cut(typed, " "); rest != "" && articles[looseKey(first)] {
		bare = rest
	}
	for _, name := range slices.Concat([]string{typed}, wordOrders(bare)) {
		if row := l.find(name); row != nil {
			return row
		}
	}
	// Accept a name followed by its own alias, as in "phase cat (displacer beast)".
	if parts := partsOf(bare); len(parts) == 2 && l.find(parts[0]) == l.find(parts[1]) {
		return l.find(parts[0])
	}
	return nil
}

var (
	// These match the text as typed, so that a name which is not listed keeps its spelling.
	trailingCount = regexp.MustCompile(
		`^(.+?)(?: ?[(（\[] ?[xX×]? ?(\p{Nd}+) ?[)）\]]|(?: [xX]| ?×) ?(\p{Nd}+)|[,:]? (\p{Nd}+))$`)
	leadingCount = regexp.MustCompile(`^(\p{Nd}+) ?(?:[xX] |× ?)(.+)$`)
)

// cutCount splits text into a name and the count that comes before or after it. The result sure is false when the
// number could be part of the name, as in "Squad 7" or "two headed thing".
func cutCount(typed string) (name string, count int, sure bool) {
	if match := trailingCount.FindStringSubmatch(typed); match != nil {
		return match[1], parseCount(match[2] + match[3] + match[4]), match[4] == ""
	}
	if match := leadingCount.FindStringSubmatch(typed); match != nil {
		return match[2], parseCount(match[1]), true
	}
	words := strings.Fields(typed)
	for length := min(2, len(words)-1); length > 0; length-- {
		name = strings.Join(words[length:], " ")
		amount, rest, err := number.Cut(strings.TrimPrefix(names.Plain(strings.Join(words[:length], " ")), "the "))
		if err == nil && rest == "" && amount == math.Trunc(amount) && amount <= maxCount {
			return name, int(amount), isPlural(name)
		}
	}
	return typed, 0, false
}

// parseCount returns the number in the digits, or 0 if it is invalid or over maxCount.
func parseCount(digits string) int {
	count, err := strconv.Atoi(names.Plain(digits))
	if err != nil || count > maxCount {
		return 0
	}
	return count
}
