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

// maxRecentChases is how many ended chases are suggested or can be found by part of a name. To find an older chase,
// the user must type its whole name.
const maxRecentChases = 50

// maxLogEntries is the most rounds, and the most checks, that a chase's log lists. A chase with more rounds gets no
// picture.
const maxLogEntries = 500

// recentChases returns the running chases and then the recently ended ones, newest first. If chases share a name, the
// older ones get a number after it, so that the user can name each one.
func recentChases(c *engine.Context) []store.Chase {
	all := slices.Concat(runningHere(c), c.Tx.LastEndedChases(c.Home(), maxRecentChases))
	var taken names.Register
	for i := range all {
		all[i].Name = taken.Add(all[i].Name)
	}
	return all
}

func suggestRecent(c *engine.Context) []string { return noun.Names(recentChases(c)) }

// loggedChaseFinder finds the chase for /chase log, which may be a running chase or one that has ended.
var loggedChaseFinder = engine.Finding(func(c *engine.Context) (store.Chase, error) {
	switch {
	case c.Route.Target != 0:
		return chaseFinder.Find(c)
	case c.Given(whichChase):
		return pickByName(c, whichChase.Get(c))
	}
	among := runningHere(c)
	if len(among) == 0 {
		among = c.Tx.LastEndedChases(c.Home(), 1)
	}
	return noun.Pick(c, whichChase, among)
})

var numberedName = regexp.MustCompile(`^(.+?) ?\(([1-9]\d{0,8})\)$`)

func pickByName(c *engine.Context, typed string) (store.Chase, error) {
	among := recentChases(c)
	if at := slices.IndexFunc(among, hasName(typed)); at >= 0 {
		return among[at], nil
	}
	if ch, ok := c.Tx.EndedChaseNamed(c.Home(), typed, 0); ok {
		return ch, nil
	}
	if match := numberedName.FindStringSubmatch(typed); match != nil {
		place, _ := strconv.Atoi(match[2]) // The pattern matches only digits, so this cannot fail.
		if slices.ContainsFunc(runningHere(c), hasName(match[1])) {
			place--
		}
		if ch, ok := c.Tx.EndedChaseNamed(c.Home(), match[1], place-1); ok {
			ch.Name = typed
			return ch, nil
		}
	}
	return noun.Pick(c, whichChase, among)
}

func hasName(name string) func(store.Chase) bool {
	key := names.Key(name)
	return func(ch store.Chase) bool { return names.Key(ch.Name) == key }
}

func showLog(c *engine.Context, ch store.Chase) (card.Card, error) {
	rounds, checks := c.Tx.LastRounds(ch.ID, maxLogEntries), c.Tx.LastChecks(ch.ID, maxLogEntries+1)
	plans := c.Tx.LastPlans(ch.ID, maxLogEntries+1) // One more plan may follow the last round.
	title := cmp.Or(endingTitles[ch.Ending], "Still running") + " after " + string(card.Count(ch.Played, "round"))
	shown := card.New(playerSideOf(c, ch).endTone(ch.Ending), ch.Name, title)
	if ch.Played > maxLogEntries || len(checks) > maxLogEntries {
		checks = checks[max(len(checks)-maxLogEntries, 0):]
		shown.Add(card.F("Only the last %d rounds and %[1]d checks are listed. `/campaign export` has them all.",
			maxLogEntries))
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

// logLines returns a line for each round, in order. Each check and plan gets a line after the round that it followed.
func logLines(ch store.Chase, rounds []store.Round, checks []store.Check, plans []store.Plan) (lines []card.Text) {
	addChecksAndPlansBefore := func(round int) {
		for len(checks) > 0 && checks[0].AfterRound < round {
			lines, checks = append(lines, checkLogLine(checks[0])), checks[1:]
		}
		for len(plans) > 0 && plans[0].AfterRound < round {
			lines, plans = append(lines, planLogLine(ch, plans[0])), plans[1:]
		}
	}
	for _, round := range rounds {
		addChecksAndPlansBefore(round.Number)
		decided := round.Number == ch.Played && (ch.Ending == chase.Caught || ch.Ending == chase.Escaped)
		morale, _ := round.Morale.Public()
		lines = append(lines, card.Facts(
			card.F("Round %d, %s%s", round.Number, rollWords(round), card.If(!decided, card.F(" → %s", round.Next()))),
			card.If(morale.Sum() > 0, card.F("morale %d + %d", morale[0], morale[1])),
			card.If(round.TableDice, "table dice"), card.Quote(round.Note)))
	}
	addChecksAndPlansBefore(ch.NextRound())
	return lines
}

func checkLogLine(made store.Check) card.Text {
	result := card.Either(made.Passed(), card.Join(", ", "success", rewardWords[made.Reward]), "failure")
	return card.Facts("Check, "+checkWords(made.Check), result,
		card.If(made.TableDice, "table dice"), card.Quote(made.Note))
}
