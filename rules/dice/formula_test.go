package dice

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spoor/internal/seeded"
)

var typedFormulas = []struct{ text, tidy, faces, totals, note string }{
	{"D20", "1d20", "12", "12", ""},
	{"+d20", "1d20", "12", "12", ""},
	{" ２ Ｄ ６ ＋ １ ", "2d6+1", "3 5", "9", ""},
	{"d20 – 5", "1d20-5", "12", "7", ""},
	{"1d8 + -2", "1d8-2", "5", "3", ""},
	{"d8 - -2", "1d8+2", "5", "7", ""},
	{"3d6x10", "3d6*10", "1 2 3", "60", ""},
	{"3d6 × 1,000 gp", "3d6*1000", "1 2 3", "6000", "gp"},
	{"(2d4+1)*10", "(2d4+1)*10", "3 4", "80", ""},
	{"2d4+1*10", "2d4+1*10", "3 4", "17", ""},
	{"10*d6", "10*1d6", "3", "30", ""},
	{"d4 x d6", "1d4*1d6", "3 5", "15", ""},
	{"d6*-2", "1d6*-2", "3", "-6", ""},
	{"d6/2", "1d6/2", "5", "2", ""},
	{"d6÷2*3", "1d6/2*3", "5", "6", ""},
	{"(d6-4)/2", "(1d6-4)/2", "1", "-2", ""},
	{"10-d6/2", "10-1d6/2", "5", "8", ""},
	{"4d6dl1", "4d6dl1", "1 6 3 3", "12", ""},
	{"4d6dh", "4d6dh1", "1 6 3 3", "7", ""},
	{"4d6 drop the lowest", "4d6dl1", "1 6 3 3", "12", ""},
	{"4d6 keep highest 3 for STR", "4d6kh3", "1 6 3 3", "12", "for STR"},
	{"4d6k3", "4d6kh3", "1 6 3 3", "12", ""},
	{"2d12 kl+1", "2d12kl1+1", "11 4", "5", ""},
	{"d6!", "1d6!", "6 6 2", "14", ""},
	{"2d6!kh2", "2d6!kh2", "6 1 4", "10", ""},
	{"2d6r1", "2d6r1", "1 4 5", "9", ""},
	{"2d6r1", "2d6r1", "1 1 1 4", "5", ""},
	{"2d6ro1r2+3", "2d6r1r2+3", "2 1 6 5", "14", ""},
	{"4d6r1dl1", "4d6r1dl1", "1 2 3 4 5", "12", ""},
	{"d20+5 adv", "2d20kh1+5", "3 19", "24", ""},
	{"d20 dis", "2d20kl1", "3 19", "3", ""},
	{"d20adv+d4 to hit", "2d20kh1+1d4", "3 19 2", "21", "to hit"},
	{"d20-1 with disadvantage", "2d20kl1-1", "3 19", "2", ""},
	{"d%", "1d100", "00", "100", ""},
	{"d00", "1d100", "70+3", "73", ""},
	{"d66", "1d66", "3 5", "35", ""},
	{"2d66", "2d66", "35 1 2", "47", ""},
	{"6x4d6kh3", "6x4d6kh3", strings.Repeat("1 2 3 4 6 6 6 5 ", 3), "9 18 9 18 9 18", ""},
	{"6 3d6", "6x3d6", strings.Repeat("1 2 3 4 5 6 ", 3), "6 15 6 15 6 15", ""},
	{"2 × (d6+1)", "2x(1d6+1)", "1 4", "2 5", ""},
	{"2 d6", "2d6", "1 4", "5", ""},
	{"2d6 fire damage", "2d6", "3 4", "7", "fire damage"},
	{"d20+3 # scramble", "1d20+3", "4", "7", "scramble"},
	{"d20 Climb ＃ +2 with 1d4 ropes", "1d20", "4", "4", "Climb +2 with 1d4 ropes"},
	{"2d6 kobolds", "2d6", "3 4", "7", "kobolds"},
	{"2d6 Kühe", "2d6", "3 4", "7", "Kühe"},
	{"2d6 Xvarts", "2d6", "3 4", "7", "Xvarts"},
	{"d20 disarm the half-orc", "1d20", "4", "4", "disarm the half-orc"},
	{"d20, vs AC 15", "1d20", "4", "4", "vs AC 15"},
	{"d6 🔥 D’Arcy’s (torch)", "1d6", "4", "4", "🔥 D’Arcy’s (torch)"},
}

func TestFormulasAsTyped(t *testing.T) {
	for _, c := range typedFormulas {
		formula, err := ParseFormula(c.text)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
			continue
		}
		table := tableOf(t, c.faces)
		outcomes, err := formula.Roll(table)
		var totals []string
		for _, outcome := range outcomes {
			totals = append(totals, strconv.Itoa(outcome.Total))
		}
		if formula.String() != c.tidy || strings.Join(totals, " ") != c.totals || formula.Note != c.note ||
			err != nil || table.Err() != nil || len(table.Unused()) > 0 {
			t.Errorf("%+v: got %s = %s, note %q, %v", c, formula, totals, formula.Note, err)
		}
	}
}

var refusedFormulas = map[string][]string{
	"1 to 1,000 dice": {"0d6", "1001d6", "99999999999999999999d6"},
	"at most 1,000 d": {"600d6+600d6", "20x51d6", "1000d2!", "20x50d2!", "1000d2r1"},
	"10,000 faces":    {"d0", "d000", "d99999999999999999999"},
	"1,000,000":       {"d6+1000001", "d6+99999999999999999999"},
	"1,000,000,000":   {"d6*1000000*1000000", "d1*1000000*1000+1", "(d1-1000000)*1000000*1000000*1000000"},
	"divides by zero": {"d6/0", "d6/(d1-1)", "d6/(1/2)"},
	"1 to 20 times":   {"21x3d6", "0xd6", "100x3d6", "99999999999999999999 3d6"},
	"keep":            {"2d6kh3", "2d6kh0", "4d6kh3kl1"},
	"not all":         {"2d6dl2", "2d6dl0"},
	"whole numbers":   {"d6+½", "2½d6"},
	"for ever":        {"d1!"},
	"no such face":    {"d6r7", "d6r0", "d66r17"},
	"single d20":      {"2d6 adv", "2d20 adv", "d20+d20 adv", "d20 adv+1 dis"},
	"not closed":      {"(d6+1", "(d6 fire)"},
	"20 deep":         {strings.Repeat("(", 10_000) + "d6"},
	"such as": {
		"", "5", "1-6", "2d6 3", "d6+", "d6)", "2d6fire", "4dF", "d6²", "d6*1.5", "d6+1,5", "d6!!", "10d6>4",
		"2(d6)", "d6 (2)", "d20 - stealth", "# d6",
	},
	"a # before": {
		"d6 d6", "1d8 slashing + 2d6 fire", "d20 attack +5", "d20 to hit -1", "3d6 gp x10", "d20 stealth adv",
		"4d6 keep 3", "d20 min10", "d20 plus 5", "d20 adv dis", "d6 x",
	},
}

func TestFormulasRefused(t *testing.T) {
	for want, texts := range refusedFormulas {
		for _, text := range texts {
			formula, err := ParseFormula(text)
			if err == nil {
				_, err = formula.Roll(NewTable(nil, fairDice()))
			}
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.30q: got %v, want %q", text, err, want)
			}
		}
	}
}

func TestTheBudgetOfDiceIsExact(t *testing.T) {
	formula, _ := ParseFormula("2x499d6!")
	for explosions, fits := range map[int]bool{2: true, 3: false} {
		faces := strings.Repeat("6 ", explosions) + strings.Repeat("1 ", maxDice-explosions)
		if _, err := formula.Roll(tableOf(t, faces)); (err == nil) != fits {
			t.Errorf("998 dice and %d explosions: %v", explosions, err)
		}
	}
}

func TestTheWorkingShowsEveryDie(t *testing.T) {
	formula, _ := ParseFormula("-(2d4r1+1)x10-d6/2")
	outcomes, _ := formula.Roll(tableOf(t, "1 3 4 5"))
	got := outcomes[0].Working(func(pool RolledPool) string { return fmt.Sprint(pool.Dice) })
	if want := "−([{1 true} {3 false} {4 false}] + 1) × 10 − [{5 false}] ÷ 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// Any sum that the first release took has the same terms and total as a Formula.
func TestPlainSumsKeepTheirMeaning(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		var want Expression
		var text string
		gap := func() string { return rapid.SampledFrom([]string{"", " ", "\t "}).Draw(t, "gap") }
		for i := range rapid.IntRange(1, 4).Draw(t, "terms") {
			term := Term{Minus: rapid.Bool().Draw(t, "minus"), Count: rapid.IntRange(1, 30).Draw(t, "count")}
			text += gap() + map[bool]string{true: "−", false: "+"}[term.Minus] + gap() + strconv.Itoa(term.Count)
			if i == 0 || rapid.Bool().Draw(t, "dice") {
				term.Die = rapid.SampledFrom([]Die{1, D6, D20, D100, maxFaces}).Draw(t, "die")
				term.Keep = rapid.IntRange(0, term.Count).Draw(t, "keep")
				term.Lowest = term.Keep > 0 && rapid.Bool().Draw(t, "lowest")
				text += gap() + "D" + gap() + strconv.Itoa(int(term.Die)) + gap() + term.choice().String()
			}
			want = append(want, term)
		}
		formula, err := ParseFormula(text)
		if err != nil || formula.String() != want.String() {
			t.Fatalf("%q is %s, %v; want %s", text, formula, err, want)
		}
		outcomes, err := formula.Roll(NewTable(nil, fairDice()))
		if total := want.Roll(fairDice()).Total; err != nil || outcomes[0].Total != total {
			t.Fatalf("%q: %+v, %v; want %d", text, outcomes, err, total)
		}
	})
}

func FuzzParseFormula(f *testing.F) {
	for _, c := range typedFormulas {
		f.Add(c.text)
	}
	for _, texts := range refusedFormulas {
		f.Add(texts[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		formula, err := ParseFormula(text)
		if err != nil {
			return
		}
		again, err := ParseFormula(formula.String() + " # " + formula.Note)
		if err != nil || !reflect.DeepEqual(again, formula) {
			t.Fatalf("%q is %s %q, which reads back as %s %q, %v", text, formula, formula.Note, again, again.Note, err)
		}
		outcomes, _ := formula.Roll(NewTable(nil, fairDice()))
		rolled := 0
		for _, outcome := range outcomes {
			for _, pool := range outcome.Pools {
				rolled += len(pool.Dice)
				if kept := sumOfKept(pool.Dice); kept != pool.Sum || kept < 1 {
					t.Fatalf("%s: the kept dice make %d, not %d", pool.Pool, kept, pool.Sum)
				}
			}
			if rolled > maxDice || max(outcome.Total, -outcome.Total) > maxTotal {
				t.Fatalf("%q rolled %d dice, for %d", text, rolled, outcome.Total)
			}
		}
	})
}

func sumOfKept(dice []Rolled) (sum int) {
	for _, die := range dice {
		if !die.Dropped {
			sum += die.Face
		}
	}
	return sum
}
