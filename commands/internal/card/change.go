package card

import (
	"cmp"
	"strings"

	"spoor/rules/names"
)

// A Field is one thing that an edit can change, in plain text.
type Field struct{ Label, Value string }

// Words is a Field that reads as none when it is empty.
func Words(label, value string) Field { return Field{label, value} }

// Number is a Field that reads as none when it is 0.
func Number(label string, n int) Field { return Field{label, string(If(n != 0, F("%d", n)))} }

// Flag is a Field that reads as yes or no.
func Flag(label string, set bool) Field { return Field{label, string(Either(set, "yes", "no"))} }

// Changes says in plain text how two lists of the same fields differ: "level 3 → 4, DEX none → 16".
func Changes(before, after []Field) string {
	short := func(f Field) string { return cmp.Or(names.Clip(f.Value, names.MaxLength), "none") }
	var changed []string
	for i, now := range after {
		if before[i] != now {
			changed = append(changed, now.Label+" "+short(before[i])+" → "+short(now))
		}
	}
	return strings.Join(changed, ", ")
}
