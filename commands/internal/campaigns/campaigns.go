// Package campaigns is /campaign and /forget-me: who runs the table, by which rules, and what becomes of its data.
package campaigns

import (
	"spoor/commands/internal/archive"
	"spoor/commands/internal/engine"
)

var (
	user    = engine.Member("user", "Who (you)")
	remove  = engine.Bool("remove", "Remove them as a DM; the last one should name a successor first")
	channel = engine.Channel("channel", "A channel of the campaign to join").Required()
	file    = engine.File("file", "A file from /campaign export", archive.MaxUpload).Required()
)

// Group declares /campaign.
var Group = engine.NewGroup("campaign", "This channel's campaign", []*engine.Command{
	{
		Path: "campaign show", Summary: "Start a game night: the clock, and what is running", ReadOnly: true,
		Run: showCampaign,
	},
	{
		Path: engine.DMPath, Summary: "Become the DM, or add or remove one",
		Access:  engine.Only("DM or Manage Server; anyone if there is no DM and no secret", mayChooseDMs),
		Options: []engine.Declared{user, remove}, Run: setDM,
	},
	{
		Path: "campaign link", Summary: "Join this channel to another channel's campaign", Example: "channel:#general",
		Access:  engine.Only("DM of the other campaign", runsTheOtherCampaign),
		Options: []engine.Declared{channel}, Run: linkChannel,
	},
	{
		Path: "campaign rules", Summary: "Set the edition and the house rules", Example: "edition:5e", Access: engine.DM,
		Options: []engine.Declared{edition, strict, exotic, unbroken}, Run: setRules,
	},
	{
		Path: "campaign export", Summary: "Get the whole campaign as a file", Access: engine.DM, ReadOnly: true, Slow: true,
		Run: exportCampaign,
	},
	{
		Path: archive.ImportPath, Summary: "Load an exported campaign into an empty one",
		Example: "file:spoor-campaign.json", Access: engine.DM, Slow: true,
		Options: []engine.Declared{file}, Upload: readImport,
	},
	{
		Path: "campaign delete", Summary: "Erase the campaign and its history", Access: engine.DM, ReadOnly: true,
		Private: true, Run: offerDelete,
	},
	{Path: "campaign erase", ButtonOnly: true, Access: engine.DM, Slow: true, Run: eraseCampaign},
}...)
