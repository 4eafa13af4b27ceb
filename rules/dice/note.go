package dice

import (
	"errors"
	"regexp"
	"strings"

	"spoor/rules/names"
)

var (
	errNote = errors.New("part of that may be meant as dice or arithmetic: put all of those first, " +
		"and a # before the words")

	// A note starts a new word, and not with what could carry the formula on.
	noteStart = regexp.MustCompile(`^,? (?:[\pL\p{So}"'\[]|\(\pL)`)
	// What a note may not hold, lest it pass for part of the roll: more dice, a bonus, or another roller's notation.
	likeArithmetic = regexp.MustCompile(`(?:^|[^\pL])d ?[\d%]|[+*×/÷] ?\d|(?:^|[^\pL])[-x] ?\d|` +
		`\b(?:adv|dis|disadv|advantage|disadvantage|reroll|explode|exploding)(?:$|[^\pL])|` +
		`\b(?:keep|drop|plus|minus|times) (?:\d|(?:the )?(?:low|high|best|worst))|^,? (?:[a-z]{1,3}\d|x$|d$)`)
)

// cutComment parts the text at its first #. What follows is a note, whatever it holds.
func cutComment(text string) (before, comment string) {
	before, comment, _ = strings.Cut(strings.ReplaceAll(text, "＃", "#"), "#")
	return before, strings.TrimSpace(comment)
}

// noteIn gives the last words of the text as they were typed. The parser has left them over in their plain form.
func noteIn(text, left string) (string, error) {
	switch {
	case left == "":
		return "", nil
	case !noteStart.MatchString(left):
		return "", errShape
	case likeArithmetic.MatchString(left):
		return "", errNote
	}
	words := strings.Fields(text)
	start := len(words)
	for due := len(strings.Fields(strings.TrimPrefix(left, ","))); due > 0 && start > 0; {
		start--
		due -= len(strings.Fields(names.Plain(words[start])))
	}
	return strings.Join(words[start:], " "), nil
}
