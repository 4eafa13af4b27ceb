package ranger

import (
	"strings"
	"testing"
)

var typedWeapons = map[string]string{
	"crossbow, light, dagger, spear":        "light crossbow|dagger|spear",
	"Sword, Long; bow (long) AND knife":     "Long Sword|bow (long)|knife",
	"bow，sword；axe":                         "bow|sword|axe",
	"bow, dagger, and sword, two-handed":    "bow|dagger|two-handed sword",
	"sword, long and short":                 "long sword|short sword",
	"bow, composite, long, axe, hand, +1":   "long composite bow|+1 hand axe",
	"bow (composite, long) & hand axe":      "bow (composite, long)|hand axe",
	"bow and arrows, hand and a half sword": "bow|hand and a half sword",
	"bow (long, sword, dagger":              "bow (long|sword|dagger",
	"light crossbow,,long sword,":           "light crossbow|long sword",
}

func TestWeaponsAsPrinted(t *testing.T) {
	for text, want := range typedWeapons {
		if got, err := ReadWeapons(text); err != nil || strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, %v; want %s", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"long and short sword": "names no weapon", "bow sword dagger": "commas", "bow/sword": "commas", ", ;": "1 to 20",
		strings.Repeat("club,", 21): "1 to 20", strings.Repeat("x", 61): "60 characters",
	} {
		if got, err := ReadWeapons(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func FuzzReadWeapons(f *testing.F) {
	for text := range typedWeapons {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		listed, err := ReadWeapons(text)
		if err != nil {
			return
		}
		if verdict := Judge(listed, listed[0], 1); verdict.AddedSpecial || verdict.Used <= len(listed) {
			t.Fatalf("%q is %q, whose first is not found as the specialty: %+v", text, listed, verdict)
		}
	})
}
