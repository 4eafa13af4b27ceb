package help

import (
	"spoor/commands/internal/card"
	"spoor/rules/tracking"
)

type topicName string

type topic struct {
	name   topicName
	label  string
	lines  []card.Text // a command in backticks is shown as one that can be tapped
	groups []string    // The topic lists the commands of these groups.
	credit string

	offersHunt bool // In a server, the topic's card has the Try a hunt button.
	privacy    bool // The topic's card links to the host's privacy policy.
}

func topicsFor(e *tracking.Edition) []topic {
	return append([]topic{quickStartTopic(e), trackingTopic(e), huntTopic(e), beingHuntedTopic}, otherTopics...)
}

// sampleHuntButton lays a ready-made goblin trail. The goblins are many and rest by day, so the party can easily
// track and catch them.
var sampleHuntButton = card.Button{Label: "Try a hunt", Style: card.Primary, Route: card.Route{
	Path: "trail set",
	Args: map[string]string{
		"name": "Goblin raid", "ground": "soft", "quarry": "30 goblins", "age": "4h", "travels": "night",
	},
}}

func quickStartTopic(e *tracking.Edition) topic {
	return topic{name: "start", label: "Quick start", offersHunt: true, privacy: true, lines: []card.Text{
		"**Players**",
		"`/character set` and `/mount add` join the party",
		card.F("`/track %s` rolls to follow tracks", card.Text(e.Example)),
		"`/party show` has what you can do next",
		"`/roll` takes any dice",
		"**The DM**",
		"`/trail set` lays a trail, and `/time event` sets a deadline",
		"`/party hunter` sends something after the party",
		"`/chase start quarry:the stag` starts a chase",
		"`/campaign show` opens a game night, and `/undo` takes back a mistake",
		"The rest is buttons. **Peek** shows the DM what the players cannot see.",
		"If you rolled real dice, add them: `dice:4 11`.",
		card.F("This table plays **%s**. `/campaign rules` changes that.", e.Title),
	}}
}

func trackingTopic(e *tracking.Edition) topic {
	lines := append(card.Each(e.Help, func(line string) card.Text { return card.Text(line) }),
		"Finding a trail takes no roll: 10 minutes for each 20 by 20 feet, or none if the quarry was seen.",
		card.F("`/track %s count:4 age:2 days`", card.Text(e.Example)))
	return topic{name: "tracking", label: "Tracking", lines: lines, credit: "From " + e.Source}
}

func huntTopic(e *tracking.Edition) topic {
	return topic{
		name: "trails", label: "Following a trail",
		lines: []card.Text{
			"`/trail set name:Tracks ground:soft quarry:30 orcs`",
			"With no `age`, the quarry has just fled, and its lair is 2 hours ahead. On an older trail, the lair is " +
				"2 days ahead.",
			"The DM presses **Post**, and a player **Track**. One roll counts for the whole trail.",
			"**Follow** goes on until dusk. Then **Camp**, or **Push on** and risk exhaustion. **Keep going** " +
				"camps each night until something happens. If the trail is lost, **Cast about** searches for it.",
			card.F("A day's march is %s. The party goes as fast as its slowest: 24 miles for a human on a road.",
				e.Travel.March),
			"The hunt ends at the lair, or with a chase if the party catches up sooner.",
			"**A change further on,** which is called a leg: `/trail leg mile:9 ground:water`",
			"**A deadline:** `/time event note:The rite in:3 days`",
			"**A storm:** `/time event note:Thunder in:1 day rain:3h`",
			"**Change** the trail: `/trail update`",
			"**Look back:** `/trail log`",
		},
		credit: "The one-roll rule is an unofficial forum answer. The clock, the miles and the party are our rulings.",
	}
}

var beingHuntedTopic = topic{
	name: "flight", label: "Being hunted",
	lines: []card.Text{
		"`/party hunter name:wolves ground:forest to:the river miles:20`",
		"The DM presses **Post**. The party then presses **Travel**, **Camp** and **Push on**. It learns of a " +
			"hunter only when that comes within 3 miles.",
		"**Hide tracks** halves the party's speed, but cuts that of a hunter who follows by scent to a quarter. " +
			"A hunter with a `level`, `wis` or `survival` must roll to track, and gives up after three failures.",
		"If the party arrives, the hunter is called off. If the hunter catches up, the clock stops, and the DM " +
			"finds **Give chase** behind **Peek**.",
		"**With no hunter:** `/party travel to:the keep miles:30`",
	},
	credit: "These are our rulings and house numbers. How country slows travel is from OSRIC.",
}

var otherTopics = []topic{
	{
		name: "chases", label: "Chases", groups: []string{"chase"},
		lines: []card.Text{
			"The ladder is d4, d6, d8, d10, d12. Each round, roll the die: " +
				"the next is the smallest that tops the result.",
			"**A 1 on the d4 catches.** A 12, or three top rolls in a row, escapes.",
			"The side with the **edge** rolls two dice and keeps its better one.",
			"The quarry gets away after **6 rounds**. `safe-in` changes that, and `morale-after` has the " +
				"pursuers tire instead.",
			"A player with an idea presses **Try something**, and the DM rules on it. A plan that works ends the " +
				"other side's edge, or earns one.",
			"Name a player's character as the `quarry`, and the cards take their side.",
		},
		credit: "From Trail Mix by nwaber (CC BY-SA 4.0)",
	},
	{
		name: "mounts", label: "Mounts", groups: []string{"mount"},
		lines: []card.Text{
			"**Control** is d100 at or under 90, less 5 for each hit die above the rider's level. " +
				"A horse adds 10; exotic and unbroken beasts take house penalties.",
			"Miss by more than 40 and you are thrown. In control, every order but “forward” takes a roll. " +
				"Once it is tamed, each success adds 1.",
			"**Morale** holds on 2d6 at or over its number, which then drops by 1. Lower is braver.",
			"An animal that the DM adds goes to the first who wins control of it.",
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
			"`/chase start quarry:Ardo`",
			"`/chase advance ask:@Bob` pings Bob with a Roll button, which waits for him.",
			"The DM can `ask` on `/roll`, `/track`, `/chase check` and a mount's rolls too.",
		},
	},
	{
		name: "ranger", label: "Characters", groups: []string{"character", "ranger", "creature"},
		lines: []card.Text{
			"A ranger adds **1 damage for each level** against giant-class foes.",
			"They have 3 weapon slots, and one more every third level. " +
				"The first four weapons are a bow or light crossbow, a dagger or knife, a spear or axe, and a sword.",
		},
		credit: "From Unearthed Arcana (Gary Gygax). 5e creatures are from the System Reference Document 5.1 " +
			"by Wizards of the Coast LLC, under CC BY 4.0.",
	},
	{
		name: "table", label: "The table", privacy: true,
		groups: []string{"roll", "undo", "redo", "history", "campaign", "forget-me"},
		lines: []card.Text{
			"Each channel has its own campaign, which its threads share. Nothing expires.",
			"On `/roll` and a one-off `/track`, `visibility:private` is for you alone " +
				"and `visibility:blind` for the DM alone.",
		},
	},
}
