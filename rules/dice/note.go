package dice

import (
	"fmt"
	"regexp"
	"strings"

	"spoor/rules/names"
)

const damageTypes = `(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|` +
	`thunder)`

var (
	// A heading comes before the dice: (Attack), [Attack] or Hit:, or bare words before a stat block's average.
	// It matches the text as typed.
	heading = regexp.MustCompile(`^(?:[(（\[](\pL[\pL\pM '’-]*)[)）\]]:?|[*_]*(\pL[\pL\pM '’-]*)[*_]*[:：][*_]*|` +
		`(\pL{2}[\pL ]*)( \d+ ?\(.*))`)
	// A label names the dice before it. With no brackets it can only be a type of damage.
	labelToken = regexp.MustCompile(`^ ?(?:\[(\pL[\pL ]{0,28}\pL)\]|\((\pL[\pL ]{0,28}\pL)\)|(` + damageTypes + `)\b)` +
		`(?: damage\b)?`)

	// A note starts a new word, and not with what could carry the formula on.
	noteStart = regexp.MustCompile(`^[,.;]? (?:[\pL\p{So}"'\[]|\(\pL)`)
	// What a note may not hold, lest it pass for part of the roll: more dice, a bonus, or another roller's notation.
	likeArithmetic = regexp.MustCompile(`(?:^|[^\pL])(\d*d ?(?:\d+|%)|[-x] ?\d+)|([+*×/÷] ?\d+(?:d\d+)?)|` +
		`\b(adv|dis|disadv|advantage|disadvantage|re-?roll(?:s|ing)?|explod(?:e|es|ing)|` +
		`[kd][hl]|(?:r[or]|m[ia]|min|max)\d+)(?:$|[^\pL])|` +
		`\b((?:keep|keeping|drop|dropping|plus|minus|times) (?:\d+|(?:the )?(?:low|high|best|worst)\pL*))|` +
		`^,? ((?:[a-z]{1,3}(?:[<>=]+ ?)?|(?:min|max|mi|ma|r[ora]?|e|c[sf]) [<>=]* ?)\d+|(?:[dekrx]|r[ora]|m[ia]|c[sf])$)`)
)

// cutComment parts the text at its first #. What follows is a note, whatever it holds.
func cutComment(text string) (before, comment string) {
	before, comment, _ = strings.Cut(strings.ReplaceAll(text, "＃", "#"), "#")
	return before, strings.TrimSpace(comment)
}

// cutHeading parts the words that come before the dice from the rest.
func cutHeading(text string) (words, rest string, _ error) {
	match := heading.FindStringSubmatch(text)
	if match == nil {
		return "", text, nil
	}
	words = strings.TrimSpace(match[1] + match[2] + match[3])
	return words, match[4] + text[len(match[0]):], checkWords(names.Plain(words))
}

// checkWords refuses, and names, whatever in a note looks like notation.
func checkWords(words string) error {
	match := likeArithmetic.FindStringSubmatch(words)
	if match == nil {
		return nil
	}
	return fmt.Errorf("“%s” looks like dice notation, and I cannot roll it there: "+
		"put all dice and numbers first, and a # before any words", names.Clip(strings.Join(match[1:], ""), 20))
}

// label reads words that name the latest dice. The last words are left for the note, unless they are joined to
// their dice or other dice have a name.
func (p *parser) label() error {
	match := labelToken.FindStringSubmatch(p.rest)
	if match == nil {
		return nil
	}
	label, rest := match[1]+match[2]+match[3], p.rest[len(match[0]):]
	goesOn := signsToken.MatchString(rest) && !strings.HasPrefix(rest, "-") || plusToken.MatchString(rest)
	if !goesOn && !p.labelled && match[0][0] != '[' {
		return nil
	}
	p.rest, p.labelled = rest, true
	if last := len(p.pools) - 1; last >= 0 && p.pools[last].label == "" {
		p.pools[last].label = label
	} else {
		p.words = append(p.words, label)
	}
	return checkWords(label)
}

// noteIn gives the last words of the text as they were typed. The parser has left them over in their plain form.
func noteIn(text, left string) (string, error) {
	if left == "" || left == "." || left == ";" {
		return "", nil
	}
	if !noteStart.MatchString(left) {
		return "", errShape
	}
	if err := checkWords(left); err != nil {
		return "", err
	}
	words := strings.Fields(text)
	start := len(words)
	for due := len(strings.Fields(left[1:])); due > 0 && start > 0; {
		start--
		due -= len(strings.Fields(names.Plain(words[start])))
	}
	return strings.Join(words[start:], " "), nil
}
