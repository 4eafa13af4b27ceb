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

// A Reading is what a typed name was taken to mean.
type Reading struct {
	Creature Creature // if it is not Listed, only GiantClass is known, and the moves of what it rides
	Listed   bool
	Own      bool   // it is one of the campaign's own
	Name     string // what to call it: the listed name, or as typed for a rank or an unlisted one, less any count
	Count    int    // as in "12 orcs"; 0 if none was typed
	Nearest  string // the book's nearest name, after a near miss; never one of the campaign's own

	HitPoints int // its average; only the creatures of the 5th edition have one

	// Secret names one of the campaign's own creatures, if the text has any, even as a mount or a part of a group.
	Secret string

	Group         bool   // several kinds were typed, or riders and their mounts
	MoveOf        string // the mount or the slower companion whose move the Creature has, if any
	UnlistedMount string // what was typed as a mount, if it is not listed
}

const (
	maxCount = 10_000
	// Text any longer than this is no creature's name, and is not searched for one.
	maxTyped = 2 * names.MaxLength
)

// Read takes a name as the books print it: "Wolf, Dire", "Ghost*", "the ogres", "orcs (12)", "orc sergeant" or an
// alias. It also takes a group: "6 orcs and 3 prisoners", "5 goblins on wolves".
// It never takes a typo for a creature.
func (l List) Read(typed string) Reading {
	reading := l.Identify(typed)
	if !reading.Listed && !l.exact && names.Length(names.Tidy(typed)) <= maxTyped {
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
	if names.Length(typed) > maxTyped {
		return Reading{Name: typed}
	}
	reading := l.readCounted(typed)
	if reading.Listed {
		return reading
	}
	if either := l.readEither(typed); either.Listed {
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

// readExact knows a name or its plural, with its punctuation.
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
	for _, order := range orders(typed) {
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
	for _, name := range slices.Concat([]string{typed}, orders(bare)) {
		if row := l.find(name); row != nil {
			return row
		}
	}
	// A name with its alias: phase cat (displacer beast).
	if parts := partsOf(bare); len(parts) == 2 && l.find(parts[0]) == l.find(parts[1]) {
		return l.find(parts[0])
	}
	return nil
}

var (
	// These match the text as typed, so that a name which is not listed keeps its spelling.
	countBehind = regexp.MustCompile(
		`^(.+?)(?: ?[(（\[] ?[xX×]? ?(\p{Nd}+) ?[)）\]]|(?: [xX]| ?×) ?(\p{Nd}+)|[,:]? (\p{Nd}+))$`)
	countTimes = regexp.MustCompile(`^(\p{Nd}+) ?(?:[xX] |× ?)(.+)$`)
)

// cutCount parts a name from a count before or behind it. It is not sure where the number may belong to the name,
// as in "Squad 7" or "two headed thing".
func cutCount(typed string) (name string, count int, sure bool) {
	if match := countBehind.FindStringSubmatch(typed); match != nil {
		return match[1], countOf(match[2] + match[3] + match[4]), match[4] == ""
	}
	if match := countTimes.FindStringSubmatch(typed); match != nil {
		return match[2], countOf(match[1]), true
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

// countOf gives 0 for digits that are no count.
func countOf(digits string) int {
	count, err := strconv.Atoi(names.Plain(digits))
	if err != nil || count > maxCount {
		return 0
	}
	return count
}
