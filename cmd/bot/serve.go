package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"spoor/commands"
	"spoor/commands/discord"
	"spoor/store"
)

func serve(s settings) (err error) {
	if err := s.checkToken(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once

	log := s.logger()
	db, err := store.Open(s.databasePath)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	log.Info("starting", "version", version(), "database", s.databasePath)

	connection := discord.New(discord.Config{Token: s.token, GuildID: s.guildID, APIURL: s.apiURL, Log: log}, commands.New(db, log))
	if s.healthAddr != "" {
		server, err := serveHealth(s.healthAddr, connection, db, log)
		if err != nil {
			return err
		}
		defer server.Close() //nolint:errcheck // the process is ending
	}
	if err := connection.Run(ctx); err != nil {
		return err
	}
	log.Info("stopped")
	return nil
}
