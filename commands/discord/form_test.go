package discord

import "testing"

func TestEveryFormInTheHelpOpensAndSubmits(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	help := l.Say("Dana", "/help")
	for _, form := range []struct {
		button  string
		answers map[string]string
		want    string
	}{
		{"My character", map[string]string{"Name": " Ilse ", "Level": "7"}, "Level 7 · ranger"},
		{"My character", map[string]string{"Ranger": "false"}, "ranger yes → no"},
		{"Add a mount", map[string]string{"Name": "@everyone", "Kind": "riding horse"}, "Mount added"},
		{"Start a chase", map[string]string{"Quarry": "hart", "Start": "d6"}, "d6"},
		{"Lay a trail", map[string]string{"Ground": "soft"}, "Tracks "},
		{"Send a hunter", map[string]string{"Hunter": "wolves"}, "wolves"},
	} {
		opened := l.Deliver(r.Press("Dana", help, form.button)).Reply()
		r.want(l.Deliver(r.Submit("Dana", opened, form.answers)).Reply(), form.want)
	}
}

func TestARefusedFormOpensAgainWithItsAnswersAndANewID(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	opened := l.Deliver(r.Press("Dana", l.Say("Dana", "/help"), "Lay a trail")).Reply()
	answers := map[string]string{"Quarry": "6 goblins", "Ground": "forest", "Age": "a while"}
	refused := l.Deliver(r.Submit("Dana", opened, answers)).Reply()
	if r.want(refused, "won't do for Age"); !refused.Private() {
		t.Error("the refusal is public")
	}
	again := l.Deliver(r.Press("Dana", refused, "Try again")).Reply()
	if again.Form.CustomID == opened.Form.CustomID {
		t.Errorf("both forms have the ID %s, so a phone would show the first again", again.Form.CustomID)
	}
	r.want(l.Deliver(r.Submit("Dana", again, map[string]string{"Age": "2h"})).Reply(), "goblin", "forest")
}
