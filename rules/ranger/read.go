package ranger

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"spoor/rules/names"
)

const maxWeapons = 20

var (
	// models are words that distinguish weapons of one family, such as the "long" in long sword. A weapon has at most
	// one.
	models = strings.Fields(`bastard battle bo broad footman's great hand heavy horseman's jo light long lucern medium
		short throwing two-handed war`)
	// materials are words that describe how a weapon is made, without making it a different weapon. A weapon may have
	// several.
	materials  = strings.Fields("composite elven magic magical repeating silver silvered")
	ammunition = strings.Fields("arrow arrows bolts bullets quarrels stones")

	fullSpelling = strings.NewReplacer("x-bow", "crossbow", "xbow", "crossbow", "lt.", "light ", "hvy.", "heavy ",
		"two handed", "two-handed", "2-handed", "two-handed", "2 handed", "two-handed")
	// embellishment matches the parts of a name to ignore: a magical bonus, or a suffix such as "of sharpness".
	embellishment = regexp.MustCompile(`\+ ?\d*| of .*`)
	inBrackets    = regexp.MustCompile(`[(\[][^)\]]*[)\]]?`)
	// listToken matches a separator in its first group. It also matches brackets and "hand and a half", so that
	// separators inside those are skipped.
	listToken = regexp.MustCompile(`(?i)([,;，；、&]|\band\b)|[(（][^()（）]*[)）]|\[[^\[\]]*\]|hand[ -]and[ -]a[ -]half`)
)

// ReadWeapons parses a list of weapons separated by commas, semicolons or "and". As in the books, "crossbow, light" is
// one weapon and "sword, long, short" is two.
func ReadWeapons(text string) ([]string, error) {
	var listed []string
	for _, part := range splitList(names.Tidy(text)) {
		last := len(listed) - 1
		switch {
		case last >= 0 && slices.Contains(ammunition, names.Plain(part)):
		case !lacksWeapon(part):
			listed = append(listed, part)
		case last < 0:
			return nil, fmt.Errorf("%s names no weapon: write it as in long sword, or sword, long", names.Clip(part, 20))
		case hasModel(part) && hasModel(listed[last]):
			words := weaponWords(listed[last])
			listed = append(listed, part+" "+words[len(words)-1])
		default:
			listed[last] = part + " " + listed[last]
		}
	}
	if len(listed) == 0 || len(listed) > maxWeapons {
		return nil, errors.New("list 1 to 20 weapons, with commas between")
	}
	if slices.ContainsFunc(listed, looksLikeList) {
		return nil, errors.New("put commas between the weapons, and for each use at most 60 characters")
	}
	return listed, nil
}

func splitList(text string) (parts []string) {
	start := 0
	for _, at := range listToken.FindAllStringSubmatchIndex(text, -1) {
		if isSeparator := at[2] >= 0; isSeparator {
			parts, start = append(parts, strings.TrimSpace(text[start:at[0]])), at[1]
		}
	}
	parts = append(parts, strings.TrimSpace(text[start:]))
	return slices.DeleteFunc(parts, func(part string) bool { return names.Key(part) == "" })
}

// looksLikeList reports whether a name is probably several weapons typed without commas.
func looksLikeList(name string) bool {
	kinds := map[Kind]bool{NoKind: true}
	for _, word := range weaponWords(name) {
		kinds[classify(word).Kind] = true
	}
	return len(kinds) > 2 || names.Length(name) > names.MaxLength
}

func isModel(word string) bool  { return slices.Contains(models, word) }
func isWeapon(word string) bool { return !isModel(word) && !slices.Contains(materials, word) }
func hasModel(name string) bool { return slices.ContainsFunc(weaponWords(name), isModel) }

// lacksWeapon reports whether the text has only describing words, such as "light" or "+1", and names no weapon.
func lacksWeapon(text string) bool { return !slices.ContainsFunc(weaponWords(text), isWeapon) }

// weaponWords gives a name's words in the order spoken: "Sword (Long) +1" is long, sword.
func weaponWords(name string) []string {
	name = inBrackets.ReplaceAllStringFunc(fullSpelling.Replace(names.Plain(name)), func(aside string) string {
		if slices.ContainsFunc(splitWords(aside), isWeapon) {
			return " "
		}
		return aside
	})
	words := splitWords(embellishment.ReplaceAllString(name, " "))
	for range words {
		if last := len(words) - 1; !isWeapon(words[last]) {
			words = slices.Insert(words[:last], 0, words[last])
		}
	}
	return words
}

func splitWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(` ,./*"()[]`, r) })
}
