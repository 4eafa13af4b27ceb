package commands

import (
	"fmt"
	"testing"

	"spoor/commands/internal/engine"
	"spoor/rules/hunt"
)

// BenchmarkTheMostRunningTrails compares a campaign that has one running trail with one that has as many as it may.
func BenchmarkTheMostRunningTrails(b *testing.B) {
	const inEachThread = 20
	small, large := endlessHunt(b), endlessHunt(b)
	for i := range hunt.MaxRunning - 1 {
		large.place.Thread = engine.ChannelID(fmt.Sprint("thread", i/inEachThread))
		large.play(fmt.Sprintf("Dana> /trail set name:Trail %d. ground:soft age:26h", i), "Dana> [Post]",
			fmt.Sprintf("Dana> /track trail:Trail %d. level:9 dice:99", i))
	}
	large.place.Thread = ""
	b.Run("trail follow", func(b *testing.B) { compare(b, small, large, anHourOnTheTrail) })
	b.Run("track", func(b *testing.B) { compare(b, small, large, timed("Dana> /track")) })
	b.Run("time show", func(b *testing.B) { compare(b, small, large, timed("Ann> /time show")) })
}
