package commands

import "strings"

// This file says who may do what. It is kept by hand, apart from the declarations, so that
// loosening one of those fails a test. rights_test.go tries every line of it as every kind of user.

// A crowd is a set of the kinds of user.
type crowd uint

const (
	stranger crowd = 1 << iota
	owner          // of the character Ilse, the mount Pony and the scene's hidden rolls
	rider          // plays Pony's rider
	dm
	otherDM // of another campaign in the server
	manager // has Manage Server

	everyone = stranger | owner | rider | dm | otherDM | manager
)

// A right is who is let through at a trusted table, and under the house rule strict.
type right struct{ trusted, strict crowd }

func always(who crowd) right       { return right{who, who} }
func unlessStrict(who crowd) right { return right{who, dm} }

// commandRights has every command and button, while the DM leads. TestWhatALeaderMayDo has the rest.
var commandRights = byName(map[right]string{
	always(everyone): `track, trail show, ranger foe, ranger weapons, chase advance, chase status, chase log,
		chase plan,
		mount add, mount show, mount list, character list, character show, roll, history, help, campaign show,
		creature show, trail log, trail resume, trail its-chase, time show, party show,
		forget-me, forget-me erase`,
	always(dm): `trail set, trail update, trail lair, trail clear, trail post, trail news, trail lair-news,
		trail peek, trail chase, trail follow, trail leg, trail hunter, trail move, trail screen, trail working,
		trail search, party set, party travel, party camp, party hunter, party ground, party screen, party picture,
		party picture-tell, party picture-post, trail call-off, trail allow-search, trail catch, trail send,
		trail end, trail set-lair, time set, time pass, time weather, time event, time carry-on,
		time drop-event,
		chase start, chase edit, chase edge, chase check, chase end, chase peek, chase ruling, chase plan-check,
		mount befriend, undo, redo, blind peek, blind post, blind reveal, asked post,
		creature set, creature list, creature remove,
		campaign link, campaign rules, campaign export, campaign import, campaign delete, campaign erase`,
	always(dm | manager):             `campaign dm`,
	always(owner | dm):               `character set, character remove, character no-ranger, asked`,
	always(owner | rider | dm):       `mount control, mount climb, mount edit, mount release, mount rest`,
	unlessStrict(owner | rider | dm): `mount morale, mount stress, mount hurt`,
	always(owner):                    `character answer, private reveal, claim`,
})

// optionRights narrow a command's right. A bare name holds for every command that has the option,
// unless the command's own line says otherwise. Any other option is open to all who may use its command.
var optionRights = byName(map[right]string{
	unlessStrict(everyone): `dice, modifier, anyway, level, ranger, dex, move, hd, origin, riding, flying, morale,
		hp, heal, wis, survival, advantage`,
	always(dm): `ask, player, edge, guess, trail follow move, led-by, leave, join, rested, party set move, to, miles,
		party travel ground, party hunter ground, party ground ground,
		mount edit owner, mount edit hp, mount edit kind, mount edit hd, mount edit morale, mount edit modifier,
		mount edit bond,
		mount edit practice, mount edit tamed, mount edit unbroken, mount edit obeys, mount edit riding,
		mount edit flying, mount edit move`,
	always(everyone): `ranger foe level, ranger weapons level`,
})

// lineRights are the rights that depend on a value, or on the state of the game.
var lineRights = map[string]right{
	"/character set name:Newcomer":              always(everyone),
	"/character set name:Newcomer ranger:false": always(everyone),
	"/track trail:Ford character:Ilse":          always(owner | dm),
	"/mount edit rider:Ilse":                    always(owner | dm),
	"/mount edit rider:Bran":                    always(owner | rider | dm),
	"/mount edit rider:none":                    always(owner | rider | dm),
	"/mount edit rider:Wat":                     unlessStrict(owner | dm),
	"/mount climb rider:Ilse":                   always(owner | dm),
	"/mount control rider:Wat":                  unlessStrict(owner | dm),
	"/campaign link channel:tavern":             always(0),
	"#annex /campaign link channel:tavern":      always(0),
	"#meadow /chase advance":                    always(dm),
	"#porch /campaign dm":                       always(everyone),
	"/campaign dm user:7 Cyd":                   always(dm | manager),
	"/roll expression:d6 visibility:blind":      always(everyone),
}

// workingLines replace the examples that cannot work in the scene.
var workingLines = map[string]string{
	"campaign import": "#annex /campaign import file:it",
	"campaign link":   "#cellar /campaign link channel:general",
	"trail hunter":    "#moor /trail hunter name:wolves",
	"trail search":    "#marsh /trail search trail:Scuffs",
	"redo":            "#meadow /redo",
	"mount add":       "/mount add name:Rex kind:mule",
	"mount edit":      "/mount edit name:Dobbin",
}

// workingValues are for the options that a plain value of their kind does not suit.
var workingValues = map[string]string{"rider": "Ilse"}

func byName(lists map[right]string) map[string]right {
	rights := map[string]right{}
	for right, list := range lists {
		for name := range strings.SplitSeq(list, ",") {
			rights[strings.TrimSpace(name)] = right
		}
	}
	return rights
}
