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
	unlock, err := lockDatabase(s.databasePath, log)
	if err != nil {
		return err
	}
	defer unlock()
	db, err := store.Open(s.databasePath, store.Options{Log: log})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	log.Info("starting", "version", version(), "database", s.databasePath)
	go db.ExpireUpgradeCopies(ctx)

	config := discord.Config{Token: s.token, GuildID: s.guildID, APIURL: s.apiURL, Log: log}
	connection := discord.New(config, commands.New(db, log, s.privacyURL))
	checks := healthHandler{connection: connection, db: db}
	if s.backupDir != "" {
		checks.backups = &dailyBackups{database: s.databasePath, folder: s.backupDir, keep: s.backupKeep, log: log}
		go checks.backups.run(ctx) // Shutdown does not wait for a backup. The next start makes it again.
	}
	if s.healthAddr != "" {
		server, err := serveHealth(s.healthAddr, checks, log)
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
