// Package units reads times of day, moves and distances as people type them and as the books print them.
package units

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"spoor/rules/names"
)

// A TimeOfDay is the minutes since midnight.
type TimeOfDay int

// String gives the time on a 24-hour clock, as in 06:30.
func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", int(t)/60, int(t)%60) }

// An Hour is a time of day as typed. It may be dawn or dusk, which differ between campaigns.
type Hour struct {
	sun  sunEvent
	time TimeOfDay // time is used only if sun is empty.
	bare bool      // bare is true for a time such as 6 or 6:30, which could be morning or evening.
}

const halfDay TimeOfDay = 12 * 60

type sunEvent string

const (
	atDawn sunEvent = "dawn"
	atDusk sunEvent = "dusk"
)

// At returns the time of day, given the campaign's dawn and dusk. A 6 with no am or pm is 06:00.
func (h Hour) At(dawn, dusk TimeOfDay) TimeOfDay {
	switch h.sun {
	case atDawn:
		return dawn
	case atDusk:
		return dusk
	}
	return h.time
}

// Next is like At, but reads an hour with no am or pm as whichever comes first after now. The note then says how it was
// read, as in "6 is read as 18:00", and the card must show that note.
func (h Hour) Next(now, dawn, dusk TimeOfDay) (_ TimeOfDay, note string) {
	if !h.bare {
		return h.At(dawn, dusk), ""
	}
	wait := (h.time-now+2*halfDay-1)%halfDay + 1
	next := (now + wait) % (2 * halfDay)
	return next, fmt.Sprintf("%s is read as %s", h, next)
}

// AsDusk is like Next, but for setting the time of dusk. An hour with no am or pm is put in the opposite half of the
// day from dawn.
func (h Hour) AsDusk(dawn, dusk TimeOfDay) (_ TimeOfDay, note string) {
	if dawn < halfDay {
		return h.Next(halfDay, dawn, dusk)
	}
	return h.Next(0, dawn, dusk)
}

// String gives a form that ParseHour reads back exactly.
func (h Hour) String() string {
	switch {
	case h.sun != "":
		return string(h.sun)
	case h.bare:
		return strings.TrimSuffix(strings.TrimPrefix(h.time.String(), "0"), ":00")
	}
	return h.time.String()
}

var (
	namedHours = map[string]Hour{
		"dawn": {sun: atDawn}, "sunrise": {sun: atDawn}, "daybreak": {sun: atDawn},
		"dusk": {sun: atDusk}, "sunset": {sun: atDusk}, "sundown": {sun: atDusk}, "nightfall": {sun: atDusk},
		"noon": {time: 12 * 60}, "midday": {time: 12 * 60}, "12 noon": {time: 12 * 60},
		"midnight": {}, "12 midnight": {},
	}
	dayPartsToAmPm = strings.NewReplacer("in the morning", "am", "in the afternoon", "pm", "in the evening", "pm")
	bareHour       = regexp.MustCompile(`^(?:[1-9](?:[:. ]\d\d)?|1[0-2])(?: ?o'? ?clock)?$`)
	clockTime      = regexp.MustCompile(
		`^(\d\d??)(?:(?: ?[:.h] ?| )?(\d\d))? ?(?:hours|hrs?|h|o'? ?clock)? ?(?:([ap])\.? ?(?:m\.?)?)?$`)
)

// ParseHour reads 18:00, 18.00, 1800, 6pm, noon, dawn and the like. With no am or pm the clock has 24 hours.
func ParseHour(text string) (Hour, error) {
	text = strings.TrimPrefix(names.Plain(text), "at ")
	if hour, ok := namedHours[text]; ok {
		return hour, nil
	}
	match := clockTime.FindStringSubmatch(dayPartsToAmPm.Replace(text))
	if match == nil {
		return Hour{}, errors.New("write a time of day such as 18:00, 6:30 pm, noon, dawn or dusk")
	}
	hour, _ := strconv.Atoi(match[1])
	minute, _ := strconv.Atoi(match[2]) // This gives 0 if no minutes were typed.
	switch half := match[3]; {
	case minute > 59 || hour*60+minute > 24*60:
		return Hour{}, errors.New("a time of day runs from 00:00 to 23:59")
	case half == "a" && hour > 12 || half == "p" && hour%24 == 0:
		return Hour{}, fmt.Errorf("hour %d is not %sm: leave out the %[2]sm, or give an hour from 1 to 12", hour, half)
	case half == "a":
		hour %= 12
	case half == "p":
		hour = hour%12 + 12
	}
	return Hour{time: TimeOfDay(hour%24*60 + minute), bare: bareHour.MatchString(text)}, nil
}
