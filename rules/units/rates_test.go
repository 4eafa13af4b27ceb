package units

import (
	"strings"
	"testing"
)

var typedFliers = []struct {
	text      string
	scale     Scale
	land, fly int
}{
	{`3"/48"`, Inches, 3, 48}, {"3 / 48", Inches, 3, 48}, {`3"/60`, Inches, 3, 60}, {`–/24"`, Inches, 24, 24},
	{`12"/30" (MC: C)`, Inches, 12, 30}, {`9"/24"//12"`, Inches, 9, 24}, {`9"/24" (6")`, Inches, 9, 24},
	{"3, Fl 48 (C)", Inches, 3, 48}, {"12, Sw 9, Fl 30 (C)", Inches, 12, 30}, {"18 flying", Inches, 18, 18},
	{"120' (40') / 360' (120') flying", Inches, 12, 36}, {"30' Fly 60'", Inches, 3, 6},
	{"10 ft., fly 80 ft.", Feet, 4, 32}, {"0 ft., fly 50 ft. (hover)", Feet, 20, 20}, {"fly 60", Feet, 24, 24},
	{"40 ft., burrow 20 ft., fly 80 ft., swim 40 ft.", Feet, 16, 32}, {"30 ft, 60 ft (flying)", Feet, 12, 24},
	{"3 m, fly 24 m", Feet, 4, 32}, {"3 m, 22,5 m flying", Feet, 4, 30}, {`3"/48"`, Feet, 3, 48},

	{"12", Inches, 12, 0}, {`6"//12"`, Inches, 6, 0}, {`6" / / 12"`, Inches, 6, 0}, {`12" (3")`, Inches, 12, 0},
	{`//18"`, Inches, 18, 0}, {"6, Sw 12/18", Inches, 6, 0}, {"60' (20') / 120' (40') swimming", Inches, 6, 0},
	{"20 ft., swim 40 ft.", Feet, 8, 0}, {"30 ft / 9 m", Feet, 12, 0}, {"30 ft/6 seconds", Feet, 12, 0},
	{"30 ft (3 mph)", Feet, 12, 0},

	{"9 m", Feet, 12, 0}, {"12 metres", Feet, 16, 0}, {"7,5m", Feet, 10, 0}, {"36 meters", Inches, 12, 0},
	{"36 m (12 m)", Feet, 12, 0},
}

func TestBothMovesAsTyped(t *testing.T) {
	for _, c := range typedFliers {
		move, err := ParseMove(c.text)
		land, fly, note, _ := move.LandAndFly(c.scale)
		if err != nil || land != c.land || fly != c.fly || note == "" && c.text != "12" {
			t.Errorf("%+v: got %d, %d, %q, %v", c, land, fly, note, err)
		}
	}
	for text, cause := range map[string]string{
		`3"/480"`: "1″ to 100″", "10 ft, fly 60-80 ft": "range", "10 ft, fly 8 mph": "not mph",
		"2 mph": "only /party set move",
	} {
		move, err := ParseMove(text)
		if err == nil {
			_, _, _, err = move.LandAndFly(Inches)
		}
		wantRefusal(t, text, err, cause)
	}
}

var typedPaces = map[string]string{
	"2 mph": "2 mph", "2MPH": "2 mph", "1½ mph": "1.5 mph", "3 km/h": "1.86 mph", "3 kph": "1.86 mph",
	"2 knots": "2.3 mph", "half a mile an hour": "0.5 mph", "Speed 4 miles per hour (96 miles per day)": "4 mph",
	"6 miles a day": "6 miles a day", "24 mi/day": "24 miles a day", "24/day": "24 miles a day",
	"a league a day downstream": "3 miles a day", "40 km per day": "24.86 miles a day", "1 mile daily": "1 mile a day",
}

func TestPacesAsTyped(t *testing.T) {
	for text, want := range typedPaces {
		move, err := ParseMove(text)
		if pace, isPace := move.Pace(); err != nil || !isPace || pace.String() != want {
			t.Errorf("%q: %s, %v; want %s", text, pace, err, want)
		}
	}
	for text, cause := range map[string]string{
		"0 mph": "a pace is", "101 mph": "a pace is", "1001 miles a day": "a pace is", "120 ft a day": "a pace is",
		"2-3 mph": "range", "2 hexes a day": "size of hex", "6 m a day": "miles or metres", "24 miles": "not miles",
		"20000 mph": "10,000",
	} {
		_, err := ParseMove(text)
		wantRefusal(t, text, err, cause)
	}
}

func FuzzFlyingMovesAndPaces(f *testing.F) {
	for _, c := range typedFliers {
		f.Add(c.text)
	}
	for text := range typedPaces {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		move, err := ParseMove(text)
		if err != nil {
			return
		}
		land, fly, note, err := move.LandAndFly(Feet)
		if pace, isPace := move.Pace(); isPace {
			again, _ := ParseMove(pace.String())
			if err == nil || pace.Check() != nil || again.String() != pace.String() {
				t.Fatalf("%q is %s, which reads back as %s, and as a move gives %v", text, pace, again, err)
			}
		}
		first, _, _ := move.In(Feet)
		if err == nil && (land != first || fly < 0 || fly > maxInches || fly > 0 && !strings.Contains(note, "flying")) {
			t.Fatalf("%q is %d and %d, noted as %q", text, land, fly, note)
		}
	})
}
