package dice

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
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
	{"7 (1d8 + 3)", "1d8+3", "4", "7", ""},
	{"7(1d8+3)", "1d8+3", "4", "7", ""},
	{"1 (1d4 − 1)", "1d4-1", "4", "3", ""},
	{"8 (1d8 + 3)", "1d8+3", "4", "7", ""},
	{"7x(1d8+3)", "7x(1d8+3)", "1 1 1 1 1 1 2", "4 4 4 4 4 4 5", ""},
	{"2x 7 (2d6)", "2x2d6", "1 2 3 4", "3 7", ""},
	{"Hit: 7 (1d8 + 3) piercing damage.", "1d8+3", "4", "7", "Hit · piercing damage."},
	{"*Hit:* 5 (1d6 + 2) slashing damage, and it falls", "1d6+2", "4", "6", "Hit · slashing damage, and it falls"},
	{"Hit Points 19 (3d10 + 3)", "3d10+3", "1 2 3", "9", "Hit Points"},
	{"Hit: 7 (1d8 + 3) piercing damage plus 3 (1d6) fire damage.", "1d8[piercing]+3+1d6[fire]", "4 2", "9", "Hit"},
	{"1 piercing damage plus 7 (2d6) poison damage. It hurts", "1+2d6[poison]", "4 2", "7", "piercing · It hurts"},
	{"(Attack) 1d20", "1d20", "4", "4", "Attack"},
	{"Épée: d20+1 high", "1d20+1", "4", "5", "Épée · high"},
	{"1d8[slashing]+2d6[fire]", "1d8[slashing]+2d6[fire]", "8 1 2", "11", ""},
	{"1d8+3 (Slashing) + 2d6 (sneak attack)", "1d8[slashing]+3+2d6[sneak attack]", "8 1 2", "14", ""},
	{"1d8 slashing + 2d6 fire", "1d8[slashing]+2d6[fire]", "8 1 2", "11", ""},
	{"2d6 fire-breathing toads", "2d6", "3 4", "7", "fire-breathing toads"},
	{"2d6 [fire]", "2d6", "3 4", "7", "[fire]"},
	{"4d6d1", "4d6dl1", "1 6 3 3", "12", ""},
	{"4d6 drop lowest two", "4d6dl2", "1 6 3 3", "9", ""},
	{"d8 + 2 d6", "1d8+2d6", "1 2 3", "6", ""},
	{"2d6ro<3", "2d6r1r2", "1 2 5 6", "11", ""},
	{"2d6r<=2+1", "2d6r1r2+1", "1 2 5 6", "12", ""},
	{"2d6 reroll 1s and 2s", "2d6r1r2", "1 2 5 6", "11", ""},
	{"2d6 reroll 1’s, 2’s once", "2d6r1r2", "1 2 5 6", "11", "once"},
	{"2d6 reroll ones or twos + 3", "2d6r1r2+3", "1 2 5 6", "14", ""},
	{"2d6 reroll 1-2", "2d6r1r2", "1 2 5 6", "11", ""},
	{"2d6 reroll 1/2", "2d6r1r2", "1 2 5 6", "11", ""},
	{"2d6 reroll 2 or less", "2d6r1r2", "1 2 5 6", "11", ""},
	{"1d8+3 piercing plus 1d6 fire", "1d8[piercing]+3+1d6[fire]", "4 2", "9", ""},
	{"d6+d8/d2", "1d6+1d8/1d2", "1 4 2", "3", ""},
	{"d4 min", "1d4", "3", "3", "min"},
}

func TestFormulasAsTyped(t *testing.T) {
	for _, c := range typedFormulas {
		formula, err := ParseFormula(c.text)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
			continue
		}
		table := tableOf(t, c.faces)
		outcomes, err := rollOne(formula, table)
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
		"d6 (2)", "d8+3 (1d6)", "d20 - stealth", "# d6",
	},
	"a # before": {
		"d6 d6", "1d8 sword + 2d6 fire", "d20 attack +5", "d20 to hit -1", "3d6 gp x10", "d20 stealth adv",
		"4d6 keep 3", "d20 min10", "d20 plus 5", "d20 adv dis", "d6 x",
		"2d20+5 kh", "2d20+5 k", "4d6 str dl1", "2d6 min 2", "2d6 rr1", "d20 cs>19", "2d6+3 rerolling 1s", "4d6 d1",
		"(Adv) d20", "d20[adv]", "5 (1d6 + 2) slashing damage, or 6 (1d8 + 2) with two hands",
		"Melee Weapon Attack: +4 to hit, one target. Hit: 5 (1d6 + 2)",
	},
	"“e” looks":       {"4d6 e"},
	"“mi2” looks":     {"2d6 mi2"},
	"could drop dice": {"2d20+5 d1", "4d6 + 2 d 3"},
	"not the average": {"6 (3d6)", "2(d6)", "12 (4d6kh3)", "2 (d20+5)", "7 (2d6*2)"},
	"rollers differ":  {"2d6ro<2"},
	"list the faces":  {"2d6 reroll 2-3", "2d6 reroll 5 or more", "2d6 reroll 1s and fours", "2d6 reroll 1s twice"},
	"for two rolls":   {"1d20+5 / 1d8+3"},
	"ends at 1 to 20": {"d100r<99", "d6r<1"},
}

func TestFormulasRefused(t *testing.T) {
	for want, texts := range refusedFormulas {
		for _, text := range texts {
			formula, err := ParseFormula(text)
			if err == nil {
				_, err = rollOne(formula, NewTable(nil, fairDice()))
			}
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.30q: got %v, want %q", text, err, want)
			}
		}
	}
}

func TestAnyStatBlocksDamageIsOneRoll(t *testing.T) {
	for _, faces := range []int{4, 6, 8, 10, 12, 20} {
		for count := 1; count <= 33; count++ {
			for bonus := -1; bonus <= 10; bonus++ {
				want := strings.TrimSuffix(fmt.Sprintf("%dd%d%+d", count, faces, bonus), "+0")
				printed := strings.NewReplacer("+", " + ", "-", " − ").Replace(want)
				text := fmt.Sprintf("Hit: %d (%s) cold damage.", count*(faces+1)/2+bonus, printed)
				if got, err := ParseSeries(text); err != nil || got.String() != want {
					t.Fatalf("%q is %s, %v", text, got, err)
				}
			}
		}
	}
}

var typedSeries = map[string]string{
	"1d20+5; 1d8+3": "1d20+5; 1d8+3 |",
	"d20+5 adv to hit, 1d8+3 piercing # Grum": "2d20kh1+5; 1d8+3 to hit|piercing Grum",
	"Attack: d20;Damage: 7 (1d8 + 3)；２ｘｄ６;":   "1d20; 1d8+3; 2x1d6 Attack|Damage|",
	"d20 climb; then jump # or d6; d8":        "1d20 climb; then jump or d6; d8",
	"d6*1,000;d%":                             "1d6*1000; 1d100 |",
}

func TestSeveralRollsTogether(t *testing.T) {
	for text, want := range typedSeries {
		series, err := ParseSeries(text)
		var notes []string
		for _, formula := range series {
			notes = append(notes, formula.Note)
		}
		if got := series.String() + " " + strings.Join(notes, "|"); got != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"20xd6; d6": "20 rolls", "600d6; 600d6": "1,000 dice", "d20; 0d6": "1 to 1,000", "; d6": "such as",
		"d20; +5": "such as", "d6,d6": "such as",
	} {
		series, err := ParseSeries(text)
		if err == nil {
			_, err = series.Roll(NewTable(nil, fairDice()))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestTheBudgetOfDiceIsExact(t *testing.T) {
	formula, _ := ParseFormula("2x499d6!")
	for explosions, fits := range map[int]bool{2: true, 3: false} {
		faces := strings.Repeat("6 ", explosions) + strings.Repeat("1 ", maxDice-explosions)
		if _, err := rollOne(formula, tableOf(t, faces)); (err == nil) != fits {
			t.Errorf("998 dice and %d explosions: %v", explosions, err)
		}
	}
}

func TestTheWorkingShowsEveryDie(t *testing.T) {
	formula, _ := ParseFormula("-(2d4r1+1)x10-d6/2")
	outcomes, _ := rollOne(formula, tableOf(t, "1 3 4 5"))
	got := outcomes[0].Working(func(pool RolledPool) string { return fmt.Sprint(pool.Dice) })
	if want := "−([{1 true} {3 false} {4 false}] + 1) × 10 − [{5 false}] ÷ 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func rollOne(f Formula, table *Table) ([]Outcome, error) {
	each, err := Series{f}.Roll(table)
	return slices.Concat(each...), err
}

// A sum of dice and numbers, however it is spaced, has the tidy form and the total that its terms give.
func TestPlainSumsKeepTheirMeaning(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		var text, tidy string
		total, roller := 0, fairDice()
		gap := func() string { return rapid.SampledFrom([]string{"", " ", "\t "}).Draw(t, "gap") }
		for i := range rapid.IntRange(1, 4).Draw(t, "terms") {
			minus, count := rapid.Bool().Draw(t, "minus"), rapid.IntRange(1, 30).Draw(t, "count")
			text += gap() + map[bool]string{true: "−", false: "+"}[minus] + gap() + strconv.Itoa(count)
			tidy += map[bool]string{true: "-", false: "+"}[minus] + strconv.Itoa(count)
			value := count
			if i == 0 || rapid.Bool().Draw(t, "dice") {
				die := rapid.SampledFrom([]Die{1, D6, D20, D100, maxFaces}).Draw(t, "die")
				keep := keepOrDrop{count: rapid.IntRange(0, count).Draw(t, "keep")}
				keep.lowest = keep.count > 0 && rapid.Bool().Draw(t, "lowest")
				if i == 0 || die > 30 { // a space before a small die could mean a drop, as in 2d20+5 d1
					text += gap()
				}
				text += "D" + gap() + strconv.Itoa(int(die)) + gap() + keep.String()
				tidy += die.String() + keep.String()
				value = rollAndKeep(roller, count, die, keep)
			}
			total += map[bool]int{true: -value, false: value}[minus]
		}
		formula, err := ParseFormula(text)
		if tidy = strings.TrimPrefix(tidy, "+"); err != nil || formula.String() != tidy {
			t.Fatalf("%q is %s, %v; want %s", text, formula, err, tidy)
		}
		if outcomes, err := rollOne(formula, NewTable(nil, fairDice())); err != nil || outcomes[0].Total != total {
			t.Fatalf("%q: %+v, %v; want %d", text, outcomes, err, total)
		}
	})
}

func rollAndKeep(roller Roller, count int, die Die, keep keepOrDrop) (sum int) {
	faces := make([]int, count)
	for i := range faces {
		faces[i] = roller.Roll(die)
	}
	if slices.Sort(faces); !keep.lowest {
		slices.Reverse(faces)
	}
	for _, face := range faces[:cmp.Or(keep.count, count)] {
		sum += face
	}
	return sum
}

func FuzzParseFormula(f *testing.F) {
	for _, c := range typedFormulas {
		f.Add(c.text)
	}
	for _, texts := range refusedFormulas {
		for _, text := range texts {
			f.Add(text[:min(len(text), 100)])
		}
	}
	for text := range typedSeries {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if series, err := ParseSeries(text); err == nil {
			if again, err := ParseSeries(series.String()); err != nil || again.String() != series.String() {
				t.Fatalf("%q is %s, which reads back as %s, %v", text, series, again, err)
			}
		}
		formula, err := ParseFormula(text)
		if err != nil {
			return
		}
		again, err := ParseFormula(formula.String() + " # " + formula.Note)
		if err != nil || !reflect.DeepEqual(again, formula) {
			t.Fatalf("%q is %s %q, which reads back as %s %q, %v", text, formula, formula.Note, again, again.Note, err)
		}
		outcomes, _ := rollOne(formula, NewTable(nil, fairDice()))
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
