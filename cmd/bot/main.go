// Command bot runs Spoor, a Discord bot that referees the hunt.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"

	"spoor/commands"
	"spoor/commands/terminal"
	"spoor/store"
)

const usage = `Spoor referees the hunt for tabletop groups: tracking, chases and mounts.

Usage:
  bot               connect to Discord
  bot play          play in this terminal, or from a piped script; needs no token
  bot backup FILE   copy the database to a new file, even while the bot runs
  bot erase user|server ID [--yes]
                    say what is stored of one, and with --yes erase it, even while the bot runs
  bot version       print the version and commit

Settings, from the environment or else a .env file in this folder:
  DISCORD_TOKEN     the bot's token; needed only to connect
  DATABASE_PATH     the SQLite file (spoor.db)
  DISCORD_GUILD_ID  register the commands in this one server only
  DISCORD_API_URL   a scheme and host to use in place of https://discord.com
  LOG_LEVEL         debug, info, warn or error (info)
  HEALTH_ADDR       serve /healthz here, as in 127.0.0.1:8080 (off)
  BACKUP_DIR        keep a checked copy of the database here each day (off)
  BACKUP_KEEP       how many daily copies to keep (7)
  PRIVACY_URL       your privacy policy and contact, linked from /help (none)
`

// A usageError is a mistake on the command line. It makes the process print the usage and exit with status 2.
type usageError struct{ error }

func main() {
	err := run(os.Args[1:])
	if err == nil {
		return
	}
	fmt.Fprintf(os.Stderr, "bot: %s\n", err)
	if _, misused := errors.AsType[usageError](err); misused {
		fmt.Fprint(os.Stderr, "\n"+usage)
		os.Exit(2)
	}
	os.Exit(1)
}

func run(args []string) error {
	flags := flag.NewFlagSet("bot", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	askedVersion := flags.Bool("version", false, "")
	confirmed := flags.Bool("yes", false, "")
	words, err := parseAnywhere(flags, args)
	var command string
	if len(words) > 0 {
		command, words = words[0], words[1:]
	}
	switch {
	case errors.Is(err, flag.ErrHelp) || command == "help":
		_, err = fmt.Print(usage)
		return err
	case err != nil:
		return usageError{err}
	case command == "erase":
		asked, err := parseErasure(words, *confirmed)
		if err != nil {
			return usageError{err}
		}
		return withSettings(asked.run)
	case *confirmed:
		return usageError{errors.New("only erase takes --yes")}
	case command == "backup" && len(words) == 1:
		return withSettings(func(s settings) error { return backup(s, words[0]) })
	case command == "backup":
		return usageError{errors.New("backup takes the name of one new file")}
	case *askedVersion || command == "version":
		_, err = fmt.Println("spoor", version())
		return err
	case command != "" && command != "play":
		return usageError{fmt.Errorf("unknown command %q", command)}
	case len(words) > 0:
		return usageError{errors.New("play takes no arguments: pipe a script in")}
	case command == "play":
		return withSettings(play)
	}
	return withSettings(serve)
}

// parseAnywhere parses flags wherever they are on the command line, and returns the other words.
func parseAnywhere(flags *flag.FlagSet, args []string) (words []string, err error) {
	for err = flags.Parse(args); err == nil && flags.NArg() > 0; err = flags.Parse(flags.Args()[1:]) {
		words = append(words, flags.Arg(0))
	}
	return words, err
}

func withSettings(command func(settings) error) error {
	s, err := loadSettings()
	if err != nil {
		return err
	}
	return command(s)
}

func (s settings) logger() *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: s.logLevel}))
}

func play(s settings) (err error) {
	db, err := store.Open(s.databasePath, store.Options{Log: s.logger()})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	bot := commands.New(db, s.logger(), s.privacyURL)
	return terminal.Play(context.Background(), bot, os.Stdin, os.Stdout)
}

func backup(s settings, to string) error {
	if err := store.Backup(s.databasePath, to); err != nil {
		return err
	}
	_, err := fmt.Printf("Backed up %s to %s\n", s.databasePath, to)
	return err
}
