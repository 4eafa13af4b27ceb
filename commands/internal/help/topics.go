package help

import "spoor/commands/internal/card"

type topicName string

type topic struct {
	name     topicName
	label    string
	lines    []card.Text
	families []string // whose commands it lists
	credit   string
}

var topics = []topic{
	{
		name: "start", label: "Quick start",
		lines: []card.Text{
			"I referee the hunt, and show my working. Try one:",
			"🐾 `/track ground:soft level:3`",
			"🏃 `/chase start quarry:the stag safe-in:6`",
			"🐎 `/mount add name:Pony kind:pony`",
			"🎲 `/roll expression:2d6+1`",
			"Save your level once: `/character set name:Ilse level:3`",
			"Rolled real dice? Add `dice:4 11`. A slip? The DM can `/undo`.",
		},
	},
	{
		name: "tracking", label: "Tracking", families: []string{"track"},
		lines: []card.Text{
			"Roll d100 at or under the chance: **10 for each level, plus 10**, then the ground, and +2 for each creature after the first.",
			"**Outdoors**: −5 for each 12 hours, −25 for each hour of rain. Badlands, desert, forest, hills and mountains may count as hard ground.",
			"**Indoors**: −50 if others have crossed. The tracks must be known, and under 30 minutes old.",
			"**Hiding** moves the ground one row down. A ranger who knows of pursuit always hides the trail (unofficial).",
			"A success earns a second roll to **read the tracks**. Higher levels learn more.",
		},
		credit: "From Unearthed Arcana (Gary Gygax), and Dragon #98 and #101",
	},
	{
		name: "trails", label: "Secret trails", families: []string{"trail"},
		lines: []card.Text{
			"The DM lays a trail in private and presses Post. Rangers press Track, and learn only what their level has earned.",
			"**One roll holds for the whole trail** (unofficial). When rain, age or ground change, the same roll is compared again.",
			"Finding a trail takes no roll: 10 minutes for each 20 by 20 feet searched, and none if the quarry was seen.",
		},
		credit: "The one-roll rule is a forum answer that calls itself unofficial",
	},
	{
		name: "chases", label: "Chases", families: []string{"chase"},
		lines: []card.Text{
			"The ladder is d4, d6, d8, d10, d12. Each round, roll the die: " +
				"the next is the smallest that tops the result.",
			"**A 1 on the d4 catches.** A 12, or three top faces in a row, escapes.",
			"The side with the **edge** rolls two dice and keeps its better one.",
			"Set a **clock**, or the pursuers nearly always win: " +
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
			"They have 3 weapon slots, and one more every third level. The first four weapons are a bow or light crossbow, a dagger or knife, a spear or axe, and a sword.",
		},
		credit: "From Unearthed Arcana (Gary Gygax)",
	},
	{
		name: "table", label: "The table", families: []string{"roll", "undo", "redo", "history", "campaign", "forget-me"},
		lines: []card.Text{
			"Each channel has its own campaign, which its threads share. Nothing expires.",
			"On `/roll` and a one-off `/track`, `visibility:private` is for you alone and `visibility:blind` for the DM alone.",
		},
	},
}
