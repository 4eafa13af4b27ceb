package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/joho/godotenv"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

type settings struct {
	token        string
	databasePath string
	guildID      string
	apiURL       *url.URL
	logLevel     slog.Level
	healthAddr   string
	backupDir    string
	backupKeep   int
	privacyURL   string
}

// linkPattern matches a web address that is safe to show on a card without escaping.
var linkPattern = regexp.MustCompile(`^https?://[^\s\pC<>/?#@]+([/?#][^\s\pC<>]*)?$`)

const maxLinkLength = 300

// loadSettings reads the environment and .env. Its errors never quote a value, which could be a misplaced token.
func loadSettings() (s settings, err error) {
	file, err := readDotEnv()
	if err != nil {
		return s, err
	}
	get := func(name string) string { return cmp.Or(cleanSetting(os.Getenv(name)), cleanSetting(file[name])) }
	s = settings{
		token:        strings.TrimPrefix(get("DISCORD_TOKEN"), "Bot "),
		databasePath: cmp.Or(get("DATABASE_PATH"), "spoor.db"),
		guildID:      get("DISCORD_GUILD_ID"),
		healthAddr:   get("HEALTH_ADDR"),
		backupDir:    get("BACKUP_DIR"),
	}
	for _, name := range []string{"DATABASE_PATH", "BACKUP_DIR"} {
		if strings.ContainsFunc(get(name), unicode.IsControl) {
			return s, fmt.Errorf("%s has a line break in it: in .env, put a path with backslashes in single quotes",
				name)
		}
	}
	s.backupKeep, err = strconv.Atoi(cmp.Or(get("BACKUP_KEEP"), "7"))
	if err != nil || s.backupKeep < 1 {
		return s, errors.New("BACKUP_KEEP must be a number of days, 1 or more")
	}
	if !regexp.MustCompile(`^\d*$`).MatchString(s.guildID) {
		return s, errors.New("DISCORD_GUILD_ID must be a server's ID, which is all digits")
	}
	level := strings.Replace(strings.ToLower(cmp.Or(get("LOG_LEVEL"), "info")), "warning", "warn", 1)
	if s.logLevel.UnmarshalText([]byte(level)) != nil {
		return s, errors.New("LOG_LEVEL must be debug, info, warn or error")
	}
	s.privacyURL = get("PRIVACY_URL")
	if s.privacyURL != "" && (len(s.privacyURL) > maxLinkLength || !linkPattern.MatchString(s.privacyURL)) {
		return s, errors.New("PRIVACY_URL must be a web address that is short and has no space or password, " +
			"as in https://example.org/privacy")
	}
	if address := get("DISCORD_API_URL"); address != "" {
		s.apiURL, err = url.Parse(address)
		if err != nil || s.apiURL.Host == "" || s.apiURL.Scheme != "http" && s.apiURL.Scheme != "https" {
			return s, errors.New("DISCORD_API_URL must be a scheme and a host, as in http://127.0.0.1:8080")
		}
	}
	return s, nil
}

// cleanSetting trims what pasting leaves around a value: spaces, invisible marks and quotes. It returns "" for a value
// that is only a comment, as in "KEY= # paste here".
func cleanSetting(value string) string {
	value = strings.TrimFunc(value, func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Quotation_Mark)
	})
	if strings.HasPrefix(value, "# ") {
		return ""
	}
	return value
}

func readDotEnv() (map[string]string, error) {
	file, err := os.Open(".env")
	if errors.Is(err, fs.ErrNotExist) {
		return map[string]string{}, nil
	} else if err != nil {
		return nil, fmt.Errorf("reading the settings: %w", err)
	}
	defer file.Close() //nolint:errcheck // the file was only read
	values, err := godotenv.Parse(transform.NewReader(file, utf.BOMOverride(utf.UTF8.NewDecoder())))
	// godotenv's own message quotes the rest of the file, token and all.
	if _, nameless := values[""]; err != nil || nameless {
		return nil, errors.New(".env cannot be read: save it as UTF-8, " +
			"with each line either NAME=value or a # comment, and every quote closed")
	}
	return values, nil
}

var tokenPattern = regexp.MustCompile(`^[\w.=+/-]+$`)

func (s settings) checkToken() error {
	if s.token == "" {
		return errors.New(`there is no DISCORD_TOKEN. To get one:
  1. Open https://discord.com/developers/applications, and press New Application.
  2. Under Bot, press Reset Token, and copy it.
  3. Save the line DISCORD_TOKEN=your-token in a file named .env in this folder.
To try Spoor now, with no token: bot play`)
	}
	if !tokenPattern.MatchString(s.token) {
		return errors.New("DISCORD_TOKEN has a space or another character that no token has: " +
			"copy it again from the developer portal")
	}
	return nil
}
