package commands

import (
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// submitting makes the request for a form that a reply opened. The answers are like "Name = Ilse; Level = 3", where
// each field is named by a word of its label. The other fields keep the values that they opened with.
func (tb *table) submitting(user string, opened engine.Reply, answers string) engine.Request {
	tb.Helper()
	if opened.Form == nil {
		tb.Fatalf("no form is open: %s", shown(opened))
	}
	req := tb.pressing(user, opened, card.Button{Route: opened.Form.Route})
	req.Answers = opened.Form.Values()
	for pair := range strings.SplitSeq(answers, "; ") {
		word, answer, _ := strings.Cut(pair, " = ")
		at := slices.IndexFunc(opened.Form.Inputs, func(in card.Input) bool {
			return strings.Contains(strings.ToLower(in.Label), strings.ToLower(word))
		})
		if at < 0 {
			tb.Fatalf("no field %s on %v", word, opened.Form)
		}
		if pair != "" {
			req.Answers[opened.Form.Inputs[at].Option] = answer
		}
	}
	return req
}

func (tb *table) submit(user string, opened engine.Reply, answers string) engine.Reply {
	tb.Helper()
	return tb.handle(tb.submitting(user, opened, answers))
}
