package archive

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"spoor/commands/internal/input"
	"spoor/rules/clock"
	"spoor/rules/tracking"
	"spoor/rules/units"
	"spoor/store"
)

type user struct {
	ID   store.UserID `json:"id"`
	Name string       `json:"name"`
}

func (u *user) Validate() error {
	return cmp.Or(checkUserID("id", u.ID), normalizeText("name", &u.Name, input.Name))
}

func newUser(u store.User) user { return user{ID: u.ID, Name: u.Name} }

func (u user) toUser() store.User { return store.User{ID: u.ID, Name: u.Name} }

// A Discord ID is all digits. The IDs of users who play in the terminal have letters too.
var userIDPattern = regexp.MustCompile(`^[0-9a-z]{1,32}$`)

func checkUserID(field string, id store.UserID) error {
	return check(field, userIDPattern.MatchString(string(id)), "give a user's ID, in quotes")
}

// skillBonus returns nil for a skill that is not known, since 0 is a valid bonus.
func skillBonus(s tracking.Skill) *int {
	if !s.Known {
		return nil
	}
	return &s.Bonus
}

func toSkill(bonus *int) tracking.Skill {
	return tracking.Skill{Bonus: valueOr(bonus, 0), Known: bonus != nil}
}

// valueOr returns the value of a field that may be missing from a file, or the fallback if it is missing.
func valueOr[T any](field *T, fallback T) T {
	if field == nil {
		return fallback
	}
	return *field
}

// A timestamp is in Unix seconds, and is written in RFC 3339.
type timestamp int64

const timestampHint = "give a time such as 2026-01-31T20:00:00Z"

func (t timestamp) MarshalText() ([]byte, error) {
	return time.Unix(int64(t), 0).UTC().AppendFormat(nil, time.RFC3339), nil
}

// UnmarshalText also accepts a space in place of the T, and an offset with no colon.
func (t *timestamp) UnmarshalText(text []byte) error {
	written := strings.Replace(strings.TrimSpace(string(text)), " ", "T", 1)
	at, err := time.Parse(time.RFC3339, written)
	if err != nil {
		at, err = time.Parse("2006-01-02T15:04:05Z0700", written)
	}
	*t = timestamp(at.Unix())
	return check("", err == nil && at.UTC().Year() <= 9999, timestampHint)
}

// A duration is game time that is written as people type it, such as "14 hours".
type duration clock.Minutes

func (d duration) MarshalText() ([]byte, error) { return []byte(clock.Minutes(d).String()), nil }

func (d *duration) UnmarshalText(text []byte) error {
	length, err := parseLongDuration(cmp.Or(string(text), "0"))
	*d = duration(length)
	return inField("", err)
}

// parseLongDuration also accepts more than the one year that may be typed, because a trail can grow older than that.
func parseLongDuration(text string) (clock.Minutes, error) {
	written, rest, _ := strings.Cut(text, " days")
	days, err := strconv.ParseInt(written, 10, 24)
	if err != nil || clock.Minutes(days)*clock.Day < clock.Year {
		days, rest = 0, text
	}
	typed, err := clock.ParseDuration(cmp.Or(rest, "0"))
	length, _ := typed.In(units.Inches)
	return length + clock.Minutes(days)*clock.Day, err
}
