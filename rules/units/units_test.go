package units

import (
	"strconv"
	"strings"
	"testing"
)

func wantRefusal(t *testing.T, text string, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("%.20q: got %v, want a refusal with %q", text, err, cause)
	}
}

var typedHours = map[string]string{
	"18:00": "18:00", "18.00": "18:00", "1800": "18:00", "１８：００": "18:00", "6pm": "18:00", "6:30 PM": "18:30",
	"6 p.m.": "18:00", "630": "06:30", "18h30": "18:30", "18h": "18:00", "18": "18:00", "6": "06:00", "0": "00:00",
	"6 o’clock": "06:00", "7 in the evening": "19:00", "12am": "00:00", "12:30 am": "00:30", "12pm": "12:00",
	"24:00": "00:00", "Noon": "12:00", "midnight": "00:00", "dawn": "05:15", "at Dusk": "20:45", "0600 hrs": "06:00",
	"6:30": "06:30", "6:00": "06:00", "12": "12:00",
}

func TestHoursAsTyped(t *testing.T) {
	for text, want := range typedHours {
		if got, err := ParseHour(text); err != nil || got.At(5*60+15, 20*60+45).String() != want {
			t.Errorf("%q: %s, %v; want %s", text, got, err, want)
		}
	}
	for text, cause := range map[string]string{
		"": "such as", "6.5": "such as", "evening": "such as", "6-7": "such as", "-6": "such as", "18000": "such as",
		"25": "23:59", "6:60": "23:59", "24:01": "23:59", "13am": "not am", "0pm": "not pm",
	} {
		_, err := ParseHour(text)
		wantRefusal(t, text, err, cause)
	}
}

func TestABareHourIsTheOneThatMakesSense(t *testing.T) {
	const dawn, dusk = 5 * 60, 20 * 60
	for _, c := range []struct {
		text         string
		now          TimeOfDay
		next, asDusk string
		noted        bool
	}{
		{"6", 8 * 60, "18:00", "18:00", true}, {"6", 20 * 60, "06:00", "18:00", true},
		{"6", 6 * 60, "18:00", "18:00", true}, {"9", 8 * 60, "09:00", "21:00", true},
		{"12", 23*60 + 59, "00:00", "00:00", true}, {"8:30", 8 * 60, "08:30", "20:30", true},
		{"06:00", 8 * 60, "06:00", "06:00", false}, {"6am", 8 * 60, "06:00", "06:00", false},
		{"10:30", 11 * 60, "10:30", "10:30", false}, {"dawn", 0, "05:00", "05:00", false},
	} {
		hour, _ := ParseHour(c.text)
		next, note := hour.Next(c.now, dawn, dusk)
		asDusk, _ := hour.AsDusk(dawn, dusk)
		if next.String() != c.next || asDusk.String() != c.asDusk || (note == c.text+" is read as "+c.next) != c.noted {
			t.Errorf("%+v: got %s, %s, %q", c, next, asDusk, note)
		}
	}
	nine, _ := ParseHour("9")
	if got, _ := nine.AsDusk(21*60, dusk); got.String() != "09:00" {
		t.Errorf("after a dawn at 21:00, dusk is at %s", got)
	}
}

func FuzzParseHour(f *testing.F) {
	for text := range typedHours {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := ParseHour(text)
		if err != nil {
			return
		}
		if again, err := ParseHour(got.String()); err != nil || again != got || got.At(0, 0) >= 24*60 {
			t.Fatalf("%q is %s, which reads back as %s, %v", text, got, again, err)
		}
	})
}

var typedMoves = []struct {
	text   string
	scale  Scale
	inches int
	note   string
}{
	{"12", Inches, 12, ""}, {`12"`, Inches, 12, ""}, {"１２”", Inches, 12, ""}, {"12''", Inches, 12, ""},
	{"120'", Inches, 12, ""}, {"120 ft", Inches, 12, ""}, {"120’ (40’)", Inches, 12, ""}, {"MV 9″", Inches, 9, ""},
	{`90"`, Inches, 90, ""},
	{"120", Inches, 12, "120 is read as feet: 12″"},
	{"60", Inches, 6, "60 is read as feet: 6″"},
	{"30", Inches, 30, "30 is read as inches: 30″"},
	{"45'", Inches, 5, "45 ft is rounded to 5″"},
	{`6"/18"`, Inches, 6, "only the first rate counts"},
	{"30", Feet, 12, ""}, {"30 ft.", Feet, 12, ""}, {"Speed 25 feet", Feet, 10, ""}, {"60", Feet, 24, ""},
	{"12", Feet, 5, "12 is read as feet: 12.5 ft"},
	{`12"`, Feet, 12, "12″ is read as 30 ft"},
	{"120' (40')", Feet, 12, "120′ (40′) is read as 30 ft"},
	{"20 ft., fly 80 ft.", Feet, 8, "only the first rate counts"},
	{"180ft swimming", Inches, 18, "only the number counts"},
	{"120 ft (mounted)", Inches, 12, "only the number counts"},
	{"18 flying", Inches, 18, "only the number counts"},
	{"Fl 18 (B)", Inches, 18, "only the number counts"},
	{`–/24"`, Inches, 24, "only the number counts"},
	{"120' (40') in armour", Inches, 12, "only the number counts"},
	{"30' Fly 60'", Inches, 3, "only the first rate counts"},
	{"6, Fl 18 (C)", Inches, 6, "only the first rate counts"},
	{"30 ft. (40 ft. in wolf or hybrid form)", Feet, 12, "only the first rate counts"},
	{`0"/18"`, Inches, 18, "the first rate that is not 0 counts"},
	{"0 ft., fly 50 ft. (hover)", Feet, 20, "the first rate that is not 0 counts"},
	{"Speed 0 ft., burrow 0 ft., swim 40 ft.", Feet, 16, "the first rate that is not 0 counts"},
	{"0' Fly 60'", Inches, 6, "the first rate that is not 0 counts"},
	{"0,5", Inches, 1, "0.5 is rounded to 1″"},
}

func readMove(text string, scale Scale) (inches int, note string, err error) {
	move, err := ParseMove(text)
	if err != nil {
		return 0, "", err
	}
	return move.In(scale)
}

func TestMovesAsTyped(t *testing.T) {
	for _, c := range typedMoves {
		if inches, note, err := readMove(c.text, c.scale); err != nil || inches != c.inches || note != c.note {
			t.Errorf("%+v: got %d, %q, %v", c, inches, note, err)
		}
	}
	for text, cause := range map[string]string{
		"": "such as", "fast": "such as", "-3": "such as", "12 18": "such as", "9 yd": "not yd", "9-12": "range",
		`9" to 12"`: "range", "30 ft or 40 ft": "range", "2d6": "range", "6 squares": "not squares", "fly": "such as",
		"30 ft x2": "such as", "30 ft + 10": "such as", "0 ft.": "1″ to 100″", "0, fly 0": "1″ to 100″",
		"0": "1″ to 100″", `101"`: "1″ to 100″", "1010": "1″ to 100″", strings.Repeat("9", 400): "1″ to 100″",
	} {
		_, _, err := readMove(text, Inches)
		wantRefusal(t, text, err, cause)
	}
	_, _, err := readMove("300", Feet)
	wantRefusal(t, "300", err, "2.5 ft to 250 ft")
}

func TestAMoveFarBelowTheListedOneGetsANote(t *testing.T) {
	for text, want := range map[string]string{
		"40'": "its listed move is 12″; some books print feet for a round",
		"6":   "its listed move is 12″", "7": "", "120' (40')": "",
	} {
		move, _ := ParseMove(text)
		if got := move.SlowRateWarning(12, Inches); got != want || move.SlowRateWarning(0, Inches) != "" {
			t.Errorf("%q: %q", text, got)
		}
	}
}

func TestEveryWholeMoveIsTakenAndReadsBack(t *testing.T) {
	for n := 1; n <= maxInches; n++ {
		inches, note, err := readMove(strconv.Itoa(n), Inches)
		if err != nil || inches != n && (inches*10 != n || n < 60 || note == "") {
			t.Errorf("%d: %d, %q, %v", n, inches, note, err)
		}
		for _, scale := range []Scale{Inches, Feet} {
			if again, note, err := readMove(scale.Format(float64(n)), scale); err != nil || again != n || note != "" {
				t.Errorf("%s reads back as %d, %q, %v", scale.Format(float64(n)), again, note, err)
			}
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for _, c := range typedMoves {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		move, err := ParseMove(text)
		if err != nil {
			return
		}
		for _, scale := range []Scale{Inches, Feet} {
			inches, _, err := move.In(scale)
			again, _, _ := readMove(move.String(), scale)
			if again != inches || err == nil && (inches < 1 || inches > maxInches) {
				t.Fatalf("%q is %s, or %d inches, which reads back as %d", text, move, inches, again)
			}
		}
	})
}

var typedMiles = map[string]int{
	"9": 9000, "9.5 miles": 9500, "9,5": 9500, "1½": 1500, "Mile 9": 9000, "９ mi.": 9000, "0": 0, "⅓": 333,
	"half a mile": 500, "a mile and a half": 1500, "two miles": 2000, "10000": 10_000_000,
	"12 km": 7456, "1 kilometre": 621, "5 kms": 3107, "3 leagues": 9000, "a league and a half": 4500,
	"300 yards": 170, "880 yds.": 500, "500 m": 311, "50 metres": 31, "1320 ft": 250, "2640'": 500,
}

func TestMilesAsTyped(t *testing.T) {
	for text, want := range typedMiles {
		if got, err := ParseMiles(text); err != nil || got != want {
			t.Errorf("%q: %d, %v; want %d", text, got, err, want)
		}
	}
	for text, cause := range map[string]string{
		"9 rods": "not rods", "3334 leagues": "10,000", "2 hexes": "size of hex",
		"9m": "miles or metres", "2d6": "roll first",
		"3-4": "roll first", "-1": "less than 0", "10000.1": "10,000", "1,000": "thousands", "": "such as",
	} {
		_, err := ParseMiles(text)
		wantRefusal(t, text, err, cause)
	}
}

func FuzzParseMiles(f *testing.F) {
	for text := range typedMiles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := ParseMiles(text)
		if err != nil {
			return
		}
		if again, err := ParseMiles(formatDecimal(float64(got) / 1000)); err != nil || again != got {
			t.Fatalf("%q is %d, which reads back as %d, %v", text, got, again, err)
		}
	})
}
