package commands

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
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

// openForm presses one of the buttons of /help.
func (tb *table) openForm(user, label string) engine.Reply {
	tb.Helper()
	return tb.press(user, tb.say(user, "/help"), label)
}

func TestEveryFormFitsDiscordAndItsCommand(t *testing.T) {
	for _, command := range newTable(t).bot.Commands() {
		if command.Form == nil {
			continue
		}
		always, sometimes := 0, 0
		for _, field := range command.Form.Fields {
			if field.If == nil {
				always++
			} else {
				sometimes = 1 // such fields take turns, as the editions' figures do
			}
			_, declared := command.Option(field.Option.Spec().Name)
			if !declared || field.Label == "" || len(field.Label) > 45 || len(field.Hint) > 100 {
				t.Errorf("/%s has the field %+v", command.Path, field)
			}
		}
		if always == 0 || always+sometimes > card.MaxInputs || len(command.Form.Title) > 45 {
			t.Errorf("the form of /%s does not fit", command.Path)
		}
	}
}

func TestOpeningAFormNeedsTheRightAndChangesNothing(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	before := tb.dumpAll()
	tb.wantRefused(tb.openForm("Ann", "Lay a trail"), "That is for the DM")
	opened := tb.openForm("Dana", "Lay a trail")
	refused := tb.submit("Ann", opened, "Ground = soft")
	tb.wantRefused(refused, "That is for the DM")
	if refused.Buttons != nil {
		t.Errorf("someone without the right is offered %v", refused.Buttons)
	}
	tb.wantSame("nothing was submitted by a DM", before, tb.dumpAll())
}

func TestBecomingTheDMLeadsOnToTheForm(t *testing.T) {
	tb := newTable(t)
	seated := tb.play("Dana> /help", "Dana> [Start a chase]", "Dana> [I am the DM]")
	if len(seated.Announcements) != 1 {
		t.Errorf("the table was told %v", seated.Announcements)
	}
	tb.want(tb.playOn(seated, "Dana> [Start a chase]", "Dana> {Quarry = the stag}"), "The chase is on")
}

func TestAFormAndItsRetryOutliveARestart(t *testing.T) {
	tb := newTable(t)
	opened := tb.play("Dana> /campaign dm", "Dana> /help", "Dana> [Lay a trail]")
	restart := func() {
		sent := tb.sent
		tb.must(tb.db.Close())
		tb = openTable(t, tb.path)
		tb.sent = sent
	}
	restart()
	refused := tb.submit("Dana", opened, "Quarry = 6 goblins; Ground = soft; Age = a while")
	restart()
	tb.want(tb.playOn(refused, "Dana> [Try again]", "Dana> {Age = 2h}"), "goblin", "2.0 miles")
}

func TestOnlyItsAuthorSeesARefusedFormWhileTheyAreADM(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /campaign dm user:"+engine.UserArg(person("Bob")))
	refused := tb.submit("Dana", tb.openForm("Dana", "Lay a trail"), "Quarry = xyzzy; Ground = soft; Age = a while")
	tb.want(tb.press("Dana", refused, "Try again"), "xyzzy", "a while")
	tb.play("Dana> /campaign dm remove:true")
	for _, user := range []string{"Ann", "Bob", "Dana"} {
		reply := tb.press(user, refused, "Try again")
		if !reply.Refused || marker.MatchString(shown(reply)+shown(refused)) {
			t.Errorf("%s got %s", user, shown(reply))
		}
	}
}

func TestMyCharacterChangesTheActiveOneInEveryEdition(t *testing.T) {
	for edition, figure := range map[string]string{"ua": "", "2e": "; Wisdom = 14", "5e": "; Survival = +5"} {
		tb := newTable(t)
		tb.play("Dana> /campaign dm", "Dana> /campaign rules edition:"+edition,
			"Ann> /help", "Ann> [My character]", "Ann> {Name = Ilse; Level = 7; Move = 9"+figure+"}",
			"Ann> /track ground:soft")
		tb.want(tb.submit("Ann", tb.openForm("Ann", "My character"), ""), "no change")
		tb.want(tb.submit("Ann", tb.openForm("Ann", "My character"), "Name = Bran"), "[name Ilse → Bran **Level 7**")
	}
}

func TestMyCharacterDoesNotOverwriteALaterChange(t *testing.T) {
	tb := newTable(t)
	opened := tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:3", "Ann> /help", "Ann> [My character]")
	tb.play("Dana> /character set name:Ilse level:4")
	refused := tb.submit("Ann", opened, "Move = 9")
	tb.wantRefused(refused, "That character has changed")
	tb.want(tb.playOn(refused, "Ann> [Try again]", "Ann> {Level = 4}"), "[move 12")
}

func TestAFormLeavesOutWhatTheUserMayNotGive(t *testing.T) {
	tb := newTable(t)
	opened := tb.play("Dana> /campaign dm", "Ann> /help", "Ann> [My character]")
	tb.play("Dana> /campaign rules strict:true")
	refused := tb.submit("Ann", opened, "Name = Ilse; Level = 20")
	tb.wantRefused(refused, "That is for the DM")
	again := tb.press("Ann", refused, "Try again")
	if len(again.Form.Inputs) != 1 {
		t.Errorf("under strict, a player is asked %v", again.Form.Inputs)
	}
	tb.want(tb.submit("Ann", again, ""), "Ilse", "**Level 1**")
}

func TestUnnamedTrailsFillAChannelWithoutAClash(t *testing.T) {
	tb := newTable(t)
	opened := tb.play("Dana> /campaign dm", "Dana> /help", "Dana> [Lay a trail]")
	for range input.TrailsInChannel {
		laid := tb.playOn(opened, "Dana> {Quarry = ogre; Ground = soft}")
		if !regexp.MustCompile(`^Tracks [A-Z]$`).MatchString(laid.Subject) {
			t.Fatalf("a trail is called %q", laid.Subject)
		}
	}
}

func TestTheFormsOfALegAndADeadline(t *testing.T) {
	tb := newTable(t)
	laid := tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft")
	post, _ := button(laid, "Post")
	screen := engine.Reply{Card: laid.Card}
	screen.Buttons = []card.Button{
		card.ButtonFor("Leg", "trail leg", post.Route.Target).AsForm(), card.ButtonTo("Deadline", "time event").AsForm(),
	}
	tb.want(tb.playOn(screen, "Dana> [Leg]", "Dana> {Mile = 1; Ground = hard; Note = *Scree*}"), `\*Scree\*`)

	tb.playOn(screen, "Dana> [Deadline]", "Dana> {What = Ambush; When = 2h; Secret = true}")
	moved := tb.playOn(screen, "Dana> [Deadline]", "Dana> {What = Ambush; When = 3h; Secret = false}")
	if !moved.Private {
		t.Error("a checkbox that was left unticked gave away a secret deadline")
	}

	opened := tb.press("Dana", screen, "Leg")
	tb.play("Dana> /trail clear")
	pressed, submitted := tb.press("Dana", screen, "Leg"), tb.submit("Dana", opened, "Mile = 2; Note = Ash")
	for _, reply := range []engine.Reply{pressed, submitted} {
		if tb.wantRefused(reply, "That trail is gone"); reply.Buttons != nil {
			t.Errorf("it offers %v", reply.Buttons)
		}
	}
}
