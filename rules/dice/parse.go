package dice

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"spoor/rules/names"
)

var (
	errSyntax    = errors.New("write dice and numbers such as d20, 2d6+1, 4d6kh3 or (2d4+1)x10, and any words last")
	errAdvantage = errors.New("adv and dis go once, with a single d20, as in d20+5 adv; other words can follow a #")

	// Each token matches at the start of text in the form of names.Plain.
	repeatsToken = regexp.MustCompile(`^(\d+)(?: ?[x×] ?| (\d))`)
	signsToken   = regexp.MustCompile(`^(?: ?[+-])+`)
	plusToken    = regexp.MustCompile(`^,? plus( \d+ ?\(| \d*d\d)`) // Stat blocks add damage with the word "plus".
	// An x means multiplication only if an operand follows, since it could also begin a word.
	operatorToken  = regexp.MustCompile(`^ ?(?:[*×]|([/÷])|x( ?(?:[-+(\d]|d ?[\d%])))`)
	numberToken    = regexp.MustCompile(`^ ?([1-9]\d{0,2}(?:,\d{3})+|\d+)`)
	openToken      = regexp.MustCompile(`^ ?\(`)
	closeToken     = regexp.MustCompile(`^ ?\)`)
	advantageToken = regexp.MustCompile(`^ ?(?:with )?(?:(adv|advantage)|dis|disadv|disadvantage)($|[ +)-])`)
)

// ParseFormula reads dice and arithmetic in any case and spacing:
//
//	formula = [heading] [repeats] sum [note]
//	sum     = signs term {("+" | "-" | "plus") signs term}
//	term    = average "(" sum ")" [label] | product
//	product = operand {("*" | "x" | "/") signs operand}
//	operand = (pool | number | "(" sum ")") [label] ["adv" | "dis"]
//
// It refuses a formula with no dice or more than 1,000, and a note that may have been meant as arithmetic.
func ParseFormula(text string) (Formula, error) {
	text, comment := cutComment(names.Tidy(text))
	if strings.ContainsFunc(text, names.IsFraction) {
		return Formula{}, errors.New("dice take whole numbers: for a half, divide, as in d6/2; words can follow a #")
	}
	first, text, err := cutHeading(text)
	if err != nil {
		return Formula{}, err
	}
	p := parser{rest: names.Plain(text), words: []string{first}}
	formula := Formula{Repeats: p.repeats()}
	formula.sum, err = p.sum()
	if err != nil {
		return Formula{}, err
	}
	last, err := trailingNote(text, p.rest)
	if err != nil {
		return Formula{}, err
	}
	p.words = append(p.words, strings.TrimSpace(last+" "+comment))
	formula.Note = strings.Join(slices.DeleteFunc(p.words, func(w string) bool { return w == "" }), " · ")
	if err := p.finish(formula.Repeats); err != nil {
		return Formula{}, err
	}
	return formula, nil
}

type parser struct {
	rest       string
	depth      int
	pools      []*Pool
	advantages []keepOrDrop // advantages has one entry for each "adv" or "dis" in the formula.

	sawAverage bool // sawAverage is true once a stat block's average has been read, as in "7 (1d8 + 3)".
	sawLabel   bool
	words      []string // words collects text for the note: the heading, and any label that belongs to no dice.
}

// take consumes a token if it comes next, and returns its groups.
func (p *parser) take(token *regexp.Regexp) []string {
	match := token.FindStringSubmatch(p.rest)
	if match != nil {
		p.rest = p.rest[len(match[0]):]
	}
	return match
}

// unread puts consumed text back at the start of the input. It makes up for the lack of lookahead in package regexp.
func (p *parser) unread(text string) { p.rest = text + p.rest }

func (p *parser) repeats() int {
	match := p.take(repeatsToken)
	if match == nil {
		return 1
	}
	p.unread(match[2])
	return numberOrOne(match[1])
}

func (p *parser) signs() (minus bool) {
	match := p.take(signsToken)
	return match != nil && strings.Count(match[0], "-")%2 == 1
}

func (p *parser) sum() (s chain, _ error) {
	for len(s) == 0 || signsToken.MatchString(p.rest) {
		terms, err := p.term(p.signs())
		if err != nil {
			return nil, err
		}
		s = append(s, terms...)
		if match := p.take(plusToken); match != nil {
			p.unread("+" + match[1])
		}
	}
	return s, nil
}

// term parses one term of a sum. For a stat block's "7 (1d8 + 3)", it returns all the terms inside the brackets.
func (p *parser) term(minus bool) (chain, error) {
	if !minus && (p.pools == nil || p.sawAverage) { // In "d8+3 (1d6)", the 3 is a bonus and not an average.
		if match := p.take(averageToken); match != nil {
			p.unread(match[3])
			p.sawAverage = true
			inner, err := p.diceAfterAverage(numberOrOne(match[1]), match[2] != "")
			return inner, cmp.Or(err, p.label())
		}
	}
	afterDice := p.pools != nil
	factors, err := p.product()
	switch {
	case err != nil:
		return nil, err
	case len(factors) == 1:
		return chain{{minus: minus, operand: factors[0].operand}}, nil
	case afterDice && factors[1].operator == divides:
		_, isBonus := factors[0].operand.(constant)
		if _, byDice := factors[1].operand.(*Pool); isBonus && byDice {
			return nil, errors.New("that would divide a bonus by dice: for two rolls, write d20+5; 1d8+3")
		}
	}
	return chain{{minus: minus, operand: factors}}, nil
}

func (p *parser) product() (factors chain, err error) {
	for next := (link{}); ; {
		next.operand, err = p.operand()
		if err := cmp.Or(err, p.label()); err != nil {
			return nil, err
		}
		factors = append(factors, next)
		if match := p.take(advantageToken); match != nil {
			p.unread(match[2])
			p.advantages = append(p.advantages, keepOrDrop{count: 1, lowest: match[1] == ""})
		}
		match := p.take(operatorToken)
		if match == nil {
			return factors, nil
		}
		p.unread(match[2])
		next = link{operator: multiplies, minus: p.signs()}
		if match[1] != "" {
			next.operator = divides
		}
	}
}

func (p *parser) operand() (operand, error) {
	if match := p.take(poolToken); match != nil {
		return p.pool(match[1], match[2], match[3])
	}
	if match := p.take(numberToken); match != nil {
		n := numberOrOne(strings.ReplaceAll(match[1], ",", ""))
		if n > maxNumber {
			return nil, errors.New("a number can be at most 1,000,000")
		}
		return constant(n), nil
	}
	if p.take(openToken) != nil {
		return p.brackets()
	}
	return nil, errSyntax
}

func (p *parser) brackets() (brackets, error) {
	p.depth++
	if p.depth > maxBracketDepth {
		return brackets{}, errors.New("brackets can go at most 20 deep")
	}
	inner, err := p.sum()
	if err == nil && p.take(closeToken) == nil {
		err = errors.New("a bracket is not closed, or holds more than dice and numbers")
	}
	p.depth--
	return brackets{inner}, err
}

// finish applies any advantage, and checks the formula against the limits on dice and repeats.
func (p *parser) finish(repeats int) error {
	if err := p.applyAdvantage(); err != nil {
		return err
	}
	dice := 0
	for _, pool := range p.pools {
		dice += pool.count
	}
	switch {
	case dice == 0:
		return errSyntax
	case repeats < 1 || repeats > maxRepeats:
		return errors.New("a roll repeats 1 to 20 times; to multiply, put the number last, as in 3d6x100")
	case dice*repeats > maxDice:
		return errTooManyDice
	}
	return nil
}

func (p *parser) applyAdvantage() error {
	if p.advantages == nil {
		return nil
	}
	var twenties []*Pool
	for _, pool := range p.pools {
		if pool.die == D20 {
			twenties = append(twenties, pool)
		}
	}
	if len(p.advantages) > 1 || len(twenties) != 1 || twenties[0].count > 1 || twenties[0].choice.count > 0 {
		return errAdvantage
	}
	twenties[0].count, twenties[0].choice = 2, p.advantages[0]
	return nil
}

// numberOrOne parses digits. It returns 1 for empty text, and a very large value on overflow.
func numberOrOne(digits string) int {
	if digits == "" {
		return 1
	}
	n, _ := strconv.Atoi(digits) // the only error is overflow, which gives the largest int
	return n
}
