package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

var (
	poolToken    = regexp.MustCompile(`^ ?(\d*) ?d ?(\d+|%)`)
	explodeToken = regexp.MustCompile(`^!`)
	rerollToken  = regexp.MustCompile(`^ ?(?:ro?|reroll )(\d+)(?:s\b)?`)
	// With no number a choice must end its word: the k of "2d6 kobolds" keeps nothing.
	choiceToken = regexp.MustCompile(`^ ?(?:(k[hl]?|d[hl])|(keep|drop) (?:the )?(highest|lowest))` +
		`(?:( ?\d+)|($|[^\pL\pM]))`)
)

// pool reads the modifiers that follow so many dice of so many faces.
func (p *parser) pool(count, faces string) (operand, error) {
	pool := &Pool{count: number(count), die: D100}
	if faces != "%" && faces != "00" {
		pool.die = Die(number(faces))
	}
	p.pools = append(p.pools, pool)
	for {
		if !pool.explodes && p.take(explodeToken) != nil {
			pool.explodes = true
		} else if match := p.take(rerollToken); match != nil {
			pool.rerolls = append(pool.rerolls, number(match[1]))
		} else if match := p.take(choiceToken); match != nil {
			p.giveBack(match[5])
			if err := pool.choose(match[1]+match[2], match[3], strings.TrimSpace(match[4])); err != nil {
				return nil, err
			}
		} else {
			return pool, pool.check()
		}
	}
}

// choose takes a short form such as kh or dl, or a verb and an end such as drop and lowest.
func (p *Pool) choose(action, end, count string) error {
	chosen := choice{count: number(count), drops: action[0] == 'd'}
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
