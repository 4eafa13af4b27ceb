package help

import (
	"spoor/commands/internal/card"
	"spoor/rules/tracking"
)

type topicName string

type topic struct {
	name     topicName
	label    string
	lines    []card.Text // a command in backticks is shown as one that can be tapped
	families []string    // whose commands it lists
	credit   string

	offersHunt bool // it opens with the readyHunt, in a server
	privacy    bool // it links the host's privacy policy
}

func topicsFor(e *tracking.Edition) []topic {
	return append([]topic{quickStart(e), trackingRules(e), theHunt(e)}, otherTopics...)
}

// readyHunt has so many goblins that their trail is hard to miss. They lie up by day, so any pace catches them.
var readyHunt = card.Button{Label: "Try a hunt", Style: card.Primary, Route: card.Route{
	Path: "trail set",
	Args: map[string]string{
		"name": "Goblin raid", "ground": "soft", "quarry": "30 goblins", "age": "4h", "travels": "night",
	},
}}

func quickStart(e *tracking.Edition) topic {
	return topic{name: "start", label: "Quick start", offersHunt: true, privacy: true, lines: []card.Text{
		"🐾 `/trail set` lays a hunt of your own",
		card.F("🎲 `/track %s`", card.Text(e.Example)),
		"🏃 `/chase start quarry:the stag safe-in:6`",
		"🐎 `/mount add name:Pony kind:pony`",
		"`/campaign show` lists what is running.",
		"Rolled real dice? Add `dice:4 11`. A slip? The DM can `/undo`.",
		card.F("This table plays **%s**. `/campaign rules` changes that.", e.Title),
	}}
}

func trackingRules(e *tracking.Edition) topic {
	t := topic{name: "tracking", label: "Tracking", credit: "From " + e.Source}
	for _, line := range e.Help {
		t.lines = append(t.lines, card.Text(line))
	}
	t.lines = append(t.lines,
		"Finding a trail takes no roll: 10 minutes for each 20 by 20 feet, or none if the quarry was seen.",
		card.F("`/track %s count:4 age:2 days`", card.Text(e.Example)))
	return t
}

func theHunt(e *tracking.Edition) topic {
	return topic{
		name: "trails", label: "The hunt",
		lines: []card.Text{
			"`/trail set name:Raiders ground:soft age:4h quarry:30 orcs travels:night`",
			"The DM presses **Post**, and a player presses **Track**. Then **Follow** and **Camp** run the clock.",
			card.F("One roll holds for the whole trail. A move of %s is a mile an hour (a house ruling).",
				e.Scale.Format(6)),
			"**Prepare** a river or a lair: `/trail leg mile:9 ground:hard`",
			"**Change** it now: `/trail update`",
			"**Lost?** `/trail follow guess:true`",
			"**Look:** `/trail show`, `/trail log`",
			"**Hunt the party:** lay a second trail, its own, and do not post it. Then " +
				"`/trail hunter name:wolves travels:always`",
			"**The clock:** `/time pass for:2h`, `/time weather`, `/time set`, `/time show`",
			"Also `/trail lair`, `/trail move` and `/trail clear`.",
		},
		credit: "The one-roll rule is an unofficial forum answer. The clock and the miles are our rulings.",
	}
}

var otherTopics = []topic{
	{
		name: "chases", label: "Chases", families: []string{"chase"},
		lines: []card.Text{
			"The ladder is d4, d6, d8, d10, d12. Each round, roll the die: " +
				"the next is the smallest that tops the result.",
			"**A 1 on the d4 catches.** A 12, or three top rolls in a row, escapes.",
			"The side with the **edge** rolls two dice and keeps its better one.",
			"Set a **time limit**, or the pursuers nearly always win: " +
				"`safe-in` for a haven, `morale-after` for tiring pursuers.",
			"Name a player's character as the `quarry`, and the cards take their side.",
		},
		credit: "From Trail Mix by nwaber (CC BY-SA 4.0)",
	},
	{
		name: "mounts", label: "Mounts", families: []string{"mount"},
		lines: []card.Text{
			"**Control** is d100 at or under 90, less 5 for each hit die above the rider's level. " +
				"A horse adds 10; exotic and unbroken beasts take house penalties.",
			"Miss by more than 40 and you are thrown. In control, every order but “forward” takes a roll. " +
				"Once it is tamed, each success adds 1.",
			"**Morale** holds on 2d6 at or over its number, which then drops by 1. Lower is braver.",
			"An animal that the DM adds goes to the first who takes the saddle.",
		},
		credit: "From “The Pony” by Alexis Smolensk. Spoor is an independent product published under " +
			"the OSRIC 3.0 Third-Party License and is not affiliated with Mythmere Games LLC.",
	},
	{
		name: "party", label: "Fights and play by post",
		lines: []card.Text{
			"**A fight with a war dog**",
			"`/mount add name:Rex kind:war dog hp:14`",
			"`/mount hurt damage:5` checks morale at a fight's first wound.",
			"`/mount stress reason:fireball` checks every animal at once.",
			"`/mount rest heal:3` ends the fight, and those that fled come back.",
			"**A chase by post**",
			"`/chase start quarry:Ardo safe-in:6`",
			"`/chase advance ask:@Bob` pings Bob with a Roll button, which waits for him.",
			"The DM can `ask` on `/roll`, `/track`, `/chase check` and a mount's rolls too.",
		},
	},
	{
		name: "ranger", label: "Characters", families: []string{"character", "ranger", "creature"},
		lines: []card.Text{
			"A ranger adds **1 damage for each level** against giant-class foes.",
			"They have 3 weapon slots, and one more every third level. " +
				"The first four weapons are a bow or light crossbow, a dagger or knife, a spear or axe, and a sword.",
		},
		credit: "From Unearthed Arcana (Gary Gygax)",
	},
	{
		name: "table", label: "The table", privacy: true,
		families: []string{"roll", "undo", "redo", "history", "campaign", "forget-me"},
		lines: []card.Text{
			"Each channel has its own campaign, which its threads share. Nothing expires.",
			"On `/roll` and a one-off `/track`, `visibility:private` is for you alone " +
				"and `visibility:blind` for the DM alone.",
		},
	},
}
