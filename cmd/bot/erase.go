package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"

	"spoor/store"
)

// userIDPattern rejects a short number, which could match part of another user's ID.
var userIDPattern = regexp.MustCompile(`^[1-9]\d{9,19}$`)

// An erasure is what `bot erase` was asked to do.
type erasure struct {
	kind, id  string
	confirmed bool
}

func parseErasure(args []string, confirmed bool) (erasure, error) {
	switch {
	case len(args) != 2 || args[0] != "user" && args[0] != "server" || args[1] == "":
		return erasure{}, errors.New("erase takes the word user or server, and one ID")
	case args[0] == "user" && !userIDPattern.MatchString(args[1]):
		return erasure{}, errors.New("a user's ID is 10 to 20 digits: in Discord's developer mode, use Copy User ID")
	}
	return erasure{args[0], args[1], confirmed}, nil
}

func (e erasure) run(s settings) (err error) {
	if _, err := os.Stat(s.databasePath); err != nil {
		return fmt.Errorf("there is no database to erase from: %w", err)
	}
	unlock, lockErr := lockDatabase(s.databasePath, s.logger())
	botIsRunning := lockErr != nil
	if !botIsRunning {
		unlock() // the bot may start meanwhile
	}
	db, err := store.Open(s.databasePath, store.Options{Guest: botIsRunning, Log: s.logger()})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	ctx := context.Background()
	counts, err := e.countRecords(ctx, db)
	if err != nil {
		return err
	}
	for _, c := range counts {
		fmt.Println(describeCounts(c))
	}
	switch {
	case counts == nil:
		fmt.Printf("%s holds nothing of that %s.\n", s.databasePath, e.kind)
	case !e.confirmed:
		fmt.Printf("Nothing was erased. To erase this for good: bot erase %s %s --yes\n", e.kind, e.id)
	default:
		if err := e.erase(ctx, db); err != nil {
			return fmt.Errorf("erasing is not finished, so run it again: %w", err)
		}
		fmt.Println("Erased. It stays in any backups until you delete them.")
	}
	return nil
}

func (e erasure) countRecords(ctx context.Context, db *store.DB) ([]store.RecordCounts, error) {
	if e.kind == "user" {
		return db.CountUserRecords(ctx, store.UserID(e.id))
	}
	return db.CountServerRecords(ctx, store.ServerID(e.id))
}

func (e erasure) erase(ctx context.Context, db *store.DB) error {
	if e.kind == "user" {
		return db.EraseUser(ctx, "", store.UserID(e.id))
	}
	return db.EraseServer(ctx, store.ServerID(e.id))
}

func describeCounts(c store.RecordCounts) string {
	var campaigns string
	if c.Campaigns > 0 {
		campaigns = fmt.Sprintf("campaigns %d, ", c.Campaigns)
	}
	return fmt.Sprintf("Server %s: %scharacters %d, mounts %d, lines of history %d, other records %d",
		c.Server, campaigns, c.Characters, c.Mounts, c.Lines, c.Others)
}
