package commands

import (
	"fmt"
	"testing"
	"time"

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

// BenchmarkAThousandEndedHunts compares a campaign in which no hunt has ended with one in which 1,000 have.
func BenchmarkAThousandEndedHunts(b *testing.B) {
	small, large := endlessHunt(b), endlessHunt(b)
	for i := range 1000 {
		large.play(fmt.Sprintf("Dana> /trail set name:Trail %d. ground:soft", i), "Dana> [Post]",
			fmt.Sprintf("Dana> /track trail:Trail %d. level:9 dice:99", i),
			"Dana> [Peek]", "Dana> [Screen]", "Dana> [End hunt]")
	}
	b.Run("trail follow", func(b *testing.B) { compare(b, small, large, anHourOnTheTrail) })
	b.Run("track", func(b *testing.B) { compare(b, small, large, timed("Dana> /track")) })
}

// BenchmarkThirtyDaysInOnePress has 30 marches and 30 camps as its small step, and one journey as its large one.
func BenchmarkThirtyDaysInOnePress(b *testing.B) {
	byDays, atOnce := endlessFlight(b), endlessFlight(b)
	for _, tb := range []*table{byDays, atOnce} {
		tb.play("Dana> /time set at:dawn") // so that 30 days end at a dawn, as the last camp does
	}
	compare(b, byDays, atOnce, func(tb *table) (spent time.Duration) {
		if tb == atOnce {
			return timed("Ann> /party travel for:30 days")(tb)
		}
		for range 30 {
			spent += timed("Ann> /party travel")(tb) + timed("Dana> /time pass until:dawn")(tb)
		}
		return spent
	})
	atOnce.want(atOnce.say("Ann", "/time show"), fmt.Sprintf("Day %d ", 30*b.N+1))
	byDays.want(byDays.say("Ann", "/time show"), fmt.Sprintf("Day %d ", 30*b.N+1))
}
