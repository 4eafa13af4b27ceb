package card

import (
	"cmp"
	"strings"

	"spoor/rules/names"
)

// A Field is the label and value of one editable property, in plain text. Changes compares lists of them.
type Field struct{ Label, Value string }

// Words returns a Field for text. An empty value is shown as "none".
func Words(label, value string) Field { return Field{label, value} }

// Number returns a Field for a number. Zero is shown as "none".
func Number(label string, n int) Field { return Field{label, string(If(n != 0, F("%d", n)))} }

// Flag returns a Field that is shown as "yes" or "no".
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
