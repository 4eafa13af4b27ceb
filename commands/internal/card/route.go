package card

import (
	"maps"
	"net/url"
	"strconv"
	"strings"
)

// A Route is a command with its options, either typed or carried by a button. Its String is the button's ID. Buttons
// that are already posted must keep working, so keys may be added to that format but never changed.
type Route struct {
	Path string            // such as "chase advance"
	Args map[string]string // by option name

	// Only buttons, menus and forms set the fields below.
	Target  int64 // the row that the card was about
	Stamp   int64 // if set, the button stops working when that row changes
	Page    int64 // the page of a list to show, counted from 0
	Round   int64 // the round of a chase in which an asked check must be made
	Entry   int64 // the journal entry that drew the card
	InPlace bool  // the reply replaces the card

	Menu string // the option that a menu's pick fills in

	Form  bool  // the press opens the command's form, instead of running the command
	Nonce int64 // a random number that makes each opened form's ID unique
}

// To returns a route to a command about one row.
func To[ID ~int64](path string, target ID) Route { return Route{Path: path, Target: int64(target)} }

// With returns a copy of the route with an option set to a value.
func (r Route) With(option, value string) Route {
	args := map[string]string{}
	maps.Copy(args, r.Args)
	args[option], r.Args = value, args
	return r
}

// Picked returns a menu's route with the value that was picked from it.
func (r Route) Picked(value string) Route {
	if r.Menu == "" {
		return r
	}
	return r.With(r.Menu, value)
}

// Turn returns the route to another page of a list. That page replaces the card.
func (r Route) Turn(page int64) Route {
	r.Page, r.InPlace = page, true
	return r
}

// numericFields maps the keys of a button's ID to the numeric fields. The keys are capitals, so
// they cannot clash with an option's name.
func (r *Route) numericFields() map[string]*int64 {
	return map[string]*int64{"T": &r.Target, "S": &r.Stamp, "P": &r.Page, "R": &r.Round, "E": &r.Entry, "N": &r.Nonce}
}

func (r Route) String() string {
	query := url.Values{}
	for name, value := range r.Args {
		query.Set(name, value)
	}
	for key, n := range r.numericFields() {
		if *n != 0 {
			query.Set(key, strconv.FormatInt(*n, 36))
		}
	}
	if r.InPlace {
		query.Set("I", "1")
	}
	if r.Form {
		query.Set("F", "1")
	}
	if r.Menu != "" {
		query.Set("M", r.Menu)
	}
	return r.Path + "?" + query.Encode()
}

// ParseRoute is the inverse of Route.String. For a malformed ID, it returns a route that matches no command.
func ParseRoute(id string) Route {
	path, encoded, _ := strings.Cut(id, "?")
	query, err := url.ParseQuery(encoded)
	if err != nil {
		return Route{}
	}
	r := Route{Path: path, Args: map[string]string{}, InPlace: query.Has("I"), Menu: query.Get("M"), Form: query.Has("F")}
	numericFields := r.numericFields()
	for key := range query {
		if n, ok := numericFields[key]; ok {
			if *n, err = strconv.ParseInt(query.Get(key), 36, 64); err != nil {
				return Route{}
			}
		} else if key != "I" && key != "M" && key != "F" {
			r.Args[key] = query.Get(key)
		}
	}
	return r
}
