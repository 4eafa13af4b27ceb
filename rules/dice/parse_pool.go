package dice

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A face to reroll is in digits or in words, and may be plural: 1, 1s, 1's or ones.
const rerolledFace = `(?:\d+|one|two|three)(?:'?s)?\b`

// maxRerolledFace is the highest face allowed in a range of faces to reroll.
const maxRerolledFace = 20

var (
	poolToken    = regexp.MustCompile(`^ ?(\d*)( ?)d ?(\d+|%)`)
	explodeToken = regexp.MustCompile(`^!`)
	rerollToken  = regexp.MustCompile(`^ ?ro?(<=?)?(\d+)(?:s\b)?`)
	// Faces to reroll may be written out as a range or a list: reroll 1-2, reroll 2 or less, reroll 1s and 2s.
	rerollRangeToken = regexp.MustCompile(`^ ?reroll (?:(?:1|one)(?:'?s)?(?:-| to | through )(` + rerolledFace + `)|(` +
		rerolledFace + `) (?:or|and) (?:less|lower|under|below)\b)`)
	rerollListToken = regexp.MustCompile(`^ ?reroll (?:all |any )?(` + rerolledFace +
		`(?:(?:,? (?:and|or) |, ?| ?& ?|/)` + rerolledFace + `)*)(-\d| (?:and|or|to|through|twice|until|forever)\b|)`)
	rerolledFaces = regexp.MustCompile(rerolledFace)
	// A keep or drop marker with no number must end its word, so that the k in "2d6 kobolds" is not read as "keep".
	keepOrDropToken = regexp.MustCompile(`^ ?(?:(k[hl]?|d[hl])|(keep|drop) (?:the )?(highest|lowest))` +
		`(?:( ?\d+| (?:one|two|three|four|five)\b)|($|[^\pL\pM]))`)
	dropToken = regexp.MustCompile(`^d(\d+)`)
)

// pool builds a Pool from its typed count and faces, and parses the modifiers after it. The argument gap is the space
// between the count and the d, if any.
func (p *parser) pool(count, gap, faces string) (operand, error) {
	pool := &Pool{count: numberOrOne(count), die: D100}
	if faces != "%" && faces != "00" {
		pool.die = Die(numberOrOne(faces))
	}
	if count != "" && gap != "" && slices.ContainsFunc(p.pools, func(before *Pool) bool {
		return int(pool.die) < before.count
	}) {
		return nil, fmt.Errorf("“%s d%s” could drop dice or add some: to drop, write it next to the dice, as in 4d6d1+5; "+
			"to add, leave out the space", count, faces)
	}
	p.pools = append(p.pools, pool)
	for {
		more, err := p.modifier(pool)
		if err != nil {
			return nil, err
		} else if !more {
			return pool, pool.check()
		}
	}
}

// modifier parses one modifier of a pool, such as "!", "kh3" or "r1". The result found is false if none comes next.
func (p *parser) modifier(pool *Pool) (found bool, _ error) {
	if !pool.explodes && p.take(explodeToken) != nil {
		pool.explodes = true
		return true, nil
	}
	if match := p.take(keepOrDropToken); match != nil {
		p.unread(match[5])
		return true, pool.choose(match[1]+match[2], match[3], numberInWords(match[4]))
	}
	if match := p.take(dropToken); match != nil {
		return true, pool.choose("dl", "", numberOrOne(match[1]))
	}
	return p.reroll(pool)
}

func (p *parser) reroll(pool *Pool) (found bool, _ error) {
	if match := p.take(rerollToken); match != nil {
		switch face := numberOrOne(match[2]); {
		case match[1] == "":
			pool.rerolls = append(pool.rerolls, face)
			return true, nil
		case match[1] == "<=":
			return true, pool.rerollUpTo(face)
		case face == 2: // Some dice bots read "<2" as "at most 2", so it is ambiguous.
			return true, errors.New("rollers differ on whether “<2” takes in the 2: write r1, or r1r2 for 1s and 2s")
		default:
			return true, pool.rerollUpTo(face - 1)
		}
	}
	if match := p.take(rerollRangeToken); match != nil {
		return true, pool.rerollUpTo(numberInWords(match[1] + match[2]))
	}
	match := p.take(rerollListToken)
	if match == nil {
		return false, nil
	}
	if match[2] != "" {
		return true, errors.New("list the faces to reroll once, as in 2d6 reroll 1s and 2s, with a # before other words")
	}
	for _, face := range rerolledFaces.FindAllString(match[1], -1) {
		pool.rerolls = append(pool.rerolls, numberInWords(face))
	}
	return true, nil
}

func (p *Pool) rerollUpTo(highest int) error {
	if highest < 1 || highest > maxRerolledFace {
		return errors.New("a run of faces to reroll ends at 1 to 20")
	}
	for face := 1; face <= highest; face++ {
		p.rerolls = append(p.rerolls, face)
	}
	return nil
}

// numberInWords parses a small number written in digits or words. It may be plural, as in "1s" or "ones".
func numberInWords(text string) int {
	text = strings.Trim(text, " 's")
	if n := slices.Index([]string{"one", "two", "three", "four", "five"}, text); n >= 0 {
		return n + 1
	}
	return numberOrOne(text)
}

// choose sets which dice the pool keeps or drops. The action is either a short form such as "kh", or a verb such as
// "drop" with an end such as "lowest".
func (p *Pool) choose(action, end string, count int) error {
	chosen := keepOrDrop{count: count, drops: action[0] == 'd'}
	chosen.lowest = end == "lowest" || strings.HasSuffix(action, "l")
	switch {
	case p.choice.count > 0:
		return errors.New("keep or drop only once from the same dice")
	case chosen.drops && (chosen.count < 1 || chosen.count >= p.count):
		return errors.New("drop at least 1 die, and not all of them")
	case chosen.count < 1 || chosen.count > p.count:
		return fmt.Errorf("keep at least 1 die, and at most the %d rolled", p.count)
	}
	p.choice = chosen
	return nil
}
