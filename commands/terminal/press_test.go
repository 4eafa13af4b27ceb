package terminal

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
)

var (
	ground = engine.Text("ground", "The ground", input.Name)
	called = engine.Member("user", "Whom to call")
)

func demoLook(c *engine.Context) (card.Card, error) {
	look := card.New(card.Neutral, "", "Looking", card.F("The ground is %s.", ground.Get(c)))
	look.Offer(card.Button{Label: "Again", Route: card.Route{Path: "demo look"}.With("ground", "the same")})
	look.Menus = []card.Menu{{
		Label: "Ground", Route: card.Route{Path: "demo look", Menu: "ground"},
		Choices: []card.Choice{
			{Value: "soft", Label: "Mud"}, {Value: "stony", Label: "Scree"}, {Value: "hard", Label: "Sheer rock"},
		},
	}}
	return look, nil
}

func demoCall(c *engine.Context) (card.Card, error) {
	aside, err := demoLook(c)
	return card.Card{Title: "Your turn", Ping: called.Get(c).ID, Aside: &aside}, err
}

// newDemoSession has a bot whose few commands use menus, pings and asides.
func newDemoSession(t *testing.T) *session {
	demo := engine.Group{Name: "demo", Commands: []*engine.Command{
		{Path: "demo look", Options: []engine.Declared{ground}, Run: demoLook},
		{Path: "demo call", Options: []engine.Declared{called}, Run: demoCall},
	}}
	return newSession(engine.New(engine.Config{DB: openTestDB(t), Log: slog.Default(), Now: time.Now}, demo), false)
}

func wantAnswers(t *testing.T, s *session, steps [][2]string) {
	t.Helper()
	for _, step := range steps {
		if got := s.answer(t.Context(), step[0]); !strings.Contains(got, step[1]) {
			t.Errorf("%s: want %q in\n%s", step[0], step[1], got)
		}
	}
}

func TestMenus(t *testing.T) {
	const listed = "its first letters:\n    [Ground = …] Mud · Scree · Sheer rock\n"
	wantAnswers(t, newDemoSession(t), [][2]string{
		{"[Ground = hard]", "No card here has a [Ground = …] menu."},
		{"/demo look ground:soft", "    [Again]\n    [Ground = …] Mud · Scree · Sheer rock\n"},
		{"[Ground = hard]", "The ground is hard."},
		{"[ground=Scree]", "The ground is stony."},
		{"[Gr = mu]", "The ground is soft."},
		{"[Ground = s]", listed},
		{"[Ground = ice]", listed},
		{"[Ground]", listed},
	})
}

func TestAWideMenuListsItsValuesAndWrapsBetweenThem(t *testing.T) {
	soft, hard := "Soft: mud, snow, sand or a dusty floor", "Hard: rock, a paved road or shallow water"
	menu := card.Menu{Label: "Ground", Choices: []card.Choice{{Value: soft}, {Value: hard}, {Value: "Ice"}}}
	for i := range menu.Choices {
		menu.Choices[i].Label = "A label that is too wide to stand beside the others"
	}
	got := new(session).render(card.Card{Title: "Looking", Menus: []card.Menu{menu}}, host)
	if want := "    Looking\n    [Ground = …]\n      " + soft + "\n      " + hard + " · Ice\n"; got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAPingAndAnAside(t *testing.T) {
	wantAnswers(t, newDemoSession(t), [][2]string{
		{"Ann> /demo call user:@Bob", "    Your turn (pings Bob)\n\n    Looking (only Ann sees this)\n"},
		{"Bob> [Again]", "No card here has a [Again] button."},
		{"Ann> [Again]", "The ground is the same."},
	})
}

func TestCompletingAMenu(t *testing.T) {
	s := newDemoSession(t)
	s.answer(t.Context(), "/demo look")
	for line, want := range map[string]string{
		"[g": "[Ground = ", "[Ground = m": "[Ground = Mud]", "[Ground = s": "[Ground = S", "[a": "[Again]",
	} {
		if got, _ := s.complete(t.Context(), line); got != want {
			t.Errorf("%q became %q, want %q", line, got, want)
		}
	}
}
