package chases

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/rules/names"
	"spoor/store"
)

// recentlyEnded is how many ended chases are suggested, or found by part of a name. An older one takes its whole name.
const recentlyEnded = 50

// mostLogged is how many rounds, and how many checks, a log lists. A longer chase has no picture.
const mostLogged = 500

// recent lists the running chases, then the last that ended, newest first. A name
// that has been used since is numbered, so that each can be asked for.
func recent(c *engine.Context) []store.Chase {
	all := slices.Concat(runningHere(c), c.Tx.LastEndedChases(c.Home(), recentlyEnded))
	var taken names.Register
	for i := range all {
		all[i].Name = taken.Add(all[i].Name)
	}
	return all
}

func suggestRecent(c *engine.Context) []string { return noun.Names(recent(c)) }

// logged finds a chase that may have ended.
var logged = engine.Finding(func(c *engine.Context) (store.Chase, error) {
	switch {
	case c.Route.Target != 0:
		return underWay.Find(c)
	case c.Given(which):
		return pickByName(c, which.Get(c))
	}
	among := runningHere(c)
	if len(among) == 0 {
		among = c.Tx.LastEndedChases(c.Home(), 1)
	}
	return noun.Pick(c, which, among)
})

var numberedName = regexp.MustCompile(`^(.+?) ?\(([1-9]\d{0,8})\)$`)

func pickByName(c *engine.Context, typed string) (store.Chase, error) {
	among := recent(c)
	if at := slices.IndexFunc(among, called(typed)); at >= 0 {
		return among[at], nil
	}
	if ch, ok := c.Tx.EndedChaseNamed(c.Home(), typed, 0); ok {
		return ch, nil
	}
	if match := numberedName.FindStringSubmatch(typed); match != nil {
		place, _ := strconv.Atoi(match[2]) // the pattern lets only digits through
		if slices.ContainsFunc(runningHere(c), called(match[1])) {
			place--
		}
		if ch, ok := c.Tx.EndedChaseNamed(c.Home(), match[1], place-1); ok {
			ch.Name = typed
			return ch, nil
		}
	}
	return noun.Pick(c, which, among)
}

func called(name string) func(store.Chase) bool {
	key := names.Key(name)
	return func(ch store.Chase) bool { return names.Key(ch.Name) == key }
}

func showLog(c *engine.Context, ch store.Chase) (card.Card, error) {
	rounds, checks := c.Tx.LastRounds(ch.ID, mostLogged), c.Tx.LastChecks(ch.ID, mostLogged+1)
	plans := c.Tx.LastPlans(ch.ID, mostLogged+1) // one may follow the last round
	title := cmp.Or(endingTitles[ch.Ending], "Still running") + " after " + string(card.Count(ch.Played, "round"))
	shown := card.New(playersOf(c, ch).endTone(ch.Ending), ch.Name, title)
	if ch.Played > mostLogged || len(checks) > mostLogged {
		checks = checks[max(len(checks)-mostLogged, 0):]
		shown.Add(card.F("Only the last %d rounds and %[1]d checks are listed. `/campaign export` has them all.", mostLogged))
	}
	shown.AddPage(logLines(ch, rounds, checks, plans), engine.PagesOf(c, "chase log", ch.ID))
	if ch.Ending == chase.Running {
		shown.Add(card.F("**Next die %s**", ch.Die))
		shown.Offer(card.PrimaryFor("Show the chase", "chase status", ch.ID))
	}
	if hasPicture(ch) {
		shown.Picture = pictureOf(ch, rounds)
	}
	return shown, nil
}

// logLines tells the rounds in order, with each check and plan after the round that it followed.
func logLines(ch store.Chase, rounds []store.Round, checks []store.Check, plans []store.Plan) (lines []card.Text) {
	addBefore := func(round int) {
		for len(checks) > 0 && checks[0].AfterRound < round {
			lines, checks = append(lines, checkLine(checks[0])), checks[1:]
		}
		for len(plans) > 0 && plans[0].AfterRound < round {
			lines, plans = append(lines, planLine(ch, plans[0])), plans[1:]
		}
	}
	for _, round := range rounds {
		addBefore(round.Number)
		decided := round.Number == ch.Played && (ch.Ending == chase.Caught || ch.Ending == chase.Escaped)
		morale, _ := round.Morale.Public()
		lines = append(lines, card.Facts(
			card.F("Round %d, %s%s", round.Number, rollWords(round), card.If(!decided, card.F(" → %s", round.Next()))),
			card.If(morale.Sum() > 0, card.F("morale %d + %d", morale[0], morale[1])),
			card.If(round.TableDice, "table dice"), card.Quote(round.Note)))
	}
	addBefore(ch.NextRound())
	return lines
}

func checkLine(made store.Check) card.Text {
	result := card.Either(made.Passed(), card.Join(", ", "success", rewardWords[made.Reward]), "failure")
	return card.Facts("Check, "+checkWords(made.Check), result,
		card.If(made.TableDice, "table dice"), card.Quote(made.Note))
}
