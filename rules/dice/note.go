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
	// heading matches words before the dice, such as "(Attack)", "[Attack]" or "Hit:". It also matches bare words
	// before a stat block's average. It is applied to the text as typed.
	heading = regexp.MustCompile(`^(?:[(（\[](\pL[\pL\pM '’-]*)[)）\]]:?|[*_]*(\pL[\pL\pM '’-]*)[*_]*[:：][*_]*|` +
		`(\pL{2}[\pL ]*)( \d+ ?\(.*))`)
	// labelToken matches a label that follows some dice, such as "[sneak]". A label without brackets must be a damage
	// type.
	labelToken = regexp.MustCompile(`^ ?(?:\[(\pL[\pL ]{0,28}\pL)\]|\((\pL[\pL ]{0,28}\pL)\)|(` + damageTypes + `)\b)` +
		`(?: damage\b)?`)

	// noteStart matches the start of a note: a space, and then a character that cannot continue a formula.
	noteStart = regexp.MustCompile(`^[,.;]? (?:[\pL\p{So}"'\[]|\(\pL)`)
	// likeArithmetic matches text that a user could mistake for part of the roll, such as more dice, a bonus or another
	// bot's notation. A note may not contain such text.
	likeArithmetic = regexp.MustCompile(`(?:^|[^\pL])(\d*d ?(?:\d+|%)|[-x] ?\d+)|([+*×/÷] ?\d+(?:d\d+)?)|` +
		`\b(adv|dis|disadv|advantage|disadvantage|re-?roll(?:s|ing)?|explod(?:e|es|ing)|` +
		`[kd][hl]|(?:r[or]|m[ia]|min|max)\d+)(?:$|[^\pL])|` +
		`\b((?:keep|keeping|drop|dropping|plus|minus|times) (?:\d+|(?:the )?(?:low|high|best|worst)\pL*))|` +
		`^,? ((?:[a-z]{1,3}(?:[<>=]+ ?)?|(?:min|max|mi|ma|r[ora]?|e|c[sf]) [<>=]* ?)\d+|(?:[dekrx]|r[ora]|m[ia]|c[sf])$)`)
)

// cutComment splits the text at its first #. Everything after the # is a comment, and is not parsed.
func cutComment(text string) (before, comment string) {
	before, comment, _ = strings.Cut(strings.ReplaceAll(text, "＃", "#"), "#")
	return before, strings.TrimSpace(comment)
}

// cutHeading splits off any words that come before the dice.
func cutHeading(text string) (words, rest string, _ error) {
	match := heading.FindStringSubmatch(text)
	if match == nil {
		return "", text, nil
	}
	words = strings.TrimSpace(match[1] + match[2] + match[3])
	return words, match[4] + text[len(match[0]):], checkNoteText(names.Plain(words))
}

// checkNoteText returns an error if a note contains something that looks like dice notation. The error quotes that
// part.
func checkNoteText(words string) error {
	match := likeArithmetic.FindStringSubmatch(words)
	if match == nil {
		return nil
	}
	return fmt.Errorf("“%s” looks like dice notation, and I cannot roll it there: "+
		"put all dice and numbers first, and a # before any words", names.Clip(strings.Join(match[1:], ""), 20))
}

// label parses a label, such as "fire", and attaches it to the latest dice. At the end of the formula, the words are
// left for the note instead, unless a square bracket joins them to the dice or earlier dice have a label.
func (p *parser) label() error {
	match := labelToken.FindStringSubmatch(p.rest)
	if match == nil {
		return nil
	}
	label, rest := match[1]+match[2]+match[3], p.rest[len(match[0]):]
	goesOn := signsToken.MatchString(rest) && !strings.HasPrefix(rest, "-") || plusToken.MatchString(rest)
	if !goesOn && !p.sawLabel && match[0][0] != '[' {
		return nil
	}
	p.rest, p.sawLabel = rest, true
	if last := len(p.pools) - 1; last >= 0 && p.pools[last].label == "" {
		p.pools[last].label = label
	} else {
		p.words = append(p.words, label)
	}
	return checkNoteText(label)
}

// trailingNote returns the note at the end of text, in its original spelling. The argument left is the unparsed end of
// the text, in the form of names.Plain.
func trailingNote(text, left string) (string, error) {
	if left == "" || left == "." || left == ";" {
		return "", nil
	}
	if !noteStart.MatchString(left) {
		return "", errSyntax
	}
	if err := checkNoteText(left); err != nil {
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
