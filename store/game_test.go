package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"spoor/rules/chase"
	"spoor/rules/hunt"
	"spoor/rules/mount"
	"spoor/rules/names"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

var (
	dana = User{"1001", "Dana"}
	ann  = User{"1002", "Ann"}
	bob  = User{"7770777", "Xyzzy"}
)

// A failer is a test, or one run of a property.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A game makes changes as dispatch would: each in a transaction, with an entry.
type game struct {
	t    failer
	db   *DB
	path string
	home Home
	sent int
}

func newGame(t *testing.T) *game {
	g := &game{t: t, path: filepath.Join(t.TempDir(), "spoor.db")}
	var err error
	g.db, err = Open(g.path, Options{})
	must(t, err)
	t.Cleanup(func() { must(t, g.db.Close()) })
	g.db.withWriteLock(func() { _, err = g.db.writer.exec("PRAGMA synchronous=OFF") }) // no test here cuts the power
	must(t, err)
	g.found("general")
	return g
}

func (g *game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatalf("%v", err)
	}
}

func (g *game) read(fn func(*Tx)) {
	g.t.Helper()
	g.must(g.db.Read(context.Background(), func(tx *Tx) error { fn(tx); return nil }))
}

func (g *game) write(fn func(*Tx)) {
	g.t.Helper()
	g.must(g.db.Write(context.Background(), func(tx *Tx) error { fn(tx); return nil }))
}

// found moves the game to a new campaign, which Dana runs.
func (g *game) found(channel ChannelID) {
	g.write(func(tx *Tx) {
		campaign := Campaign{Server: "home"}
		tx.FoundCampaign(&campaign, channel)
		tx.AddDM(campaign.ID, dana)
		g.home = Home{campaign.ID, channel, channel}
	})
}

func (g *game) interaction() InteractionID { return InteractionID(fmt.Sprint("i", g.sent)) }

func (g *game) try(by User, summary string, fn func(*Tx, *Entry) error) error {
	g.sent++
	return g.db.Write(context.Background(), func(tx *Tx) error {
		campaign, _ := tx.CampaignAt(Place{Server: "home", Channel: g.home.Channel})
		g.home.Campaign = campaign.ID
		e := Entry{
			Campaign: campaign.ID, Channel: g.home.Channel, Here: g.home.Here, Interaction: g.interaction(),
			User: by, Command: "test", Summary: secret.HideIf(false, summary), Undoable: true,
		}
		if err := fn(tx, &e); err != nil {
			return err
		}
		tx.Record(&e)
		return nil
	})
}

func (g *game) do(by User, summary string, fn func(*Tx, *Entry)) {
	g.t.Helper()
	g.must(g.try(by, summary, func(tx *Tx, e *Entry) error { fn(tx, e); return nil }))
}

var errNothing = errors.New("there is nothing to go back or on to")

func (g *game) undo() error {
	return g.try(dana, "Undid", func(tx *Tx, e *Entry) error {
		latest, ok := tx.LatestChange(g.home)
		if !ok {
			return errNothing
		}
		e.Subject, e.Undoes, e.Undoable = latest.Subject, latest.ID, false
		_, err := tx.Revert(tx.Effect(latest.ID))
		return err
	})
}

// undoAll fails if undo stops anywhere but at the start.
func (g *game) undoAll() {
	g.t.Helper()
	for err := g.undo(); !errors.Is(err, errNothing); err = g.undo() {
		g.must(err)
	}
}

func (g *game) redo() error {
	return g.try(dana, "Redid", func(tx *Tx, e *Entry) error {
		undone, ok := tx.LatestUndone(g.home)
		if !ok {
			return errNothing
		}
		_, err := tx.Redo(undone, e)
		return err
	})
}

func (g *game) forget(user User) { g.write(func(tx *Tx) { tx.eraseUserAtOnce("home", user.ID) }) }

func (g *game) addCharacter(by User, name string) Character {
	c := Character{Name: name, Player: by, Active: true, Level: 3, Move: 12}
	g.do(by, "Set "+name, func(tx *Tx, e *Entry) {
		c.Campaign = e.Campaign
		tx.SaveCharacter(&c)
	})
	return c
}

func (g *game) addMount(by User, name string) Mount {
	m := Mount{Name: name, Owner: by, Animal: mount.Animal{HitDice: "3", Riding: "horse", Obeys: "roll", Morale: 7}}
	g.do(by, "Added "+name, func(tx *Tx, e *Entry) {
		m.Campaign = e.Campaign
		tx.SaveMount(&m)
	})
	return m
}

func (g *game) editMount(by User, id MountID, summary string, edit func(*Mount)) {
	g.t.Helper()
	g.do(by, summary, func(tx *Tx, e *Entry) {
		m, _ := tx.Mount(e.Campaign, id)
		edit(&m)
		tx.SaveMount(&m)
		e.Mount, e.Character = id, m.Rider
	})
}

func (g *game) startChase(by User) Chase {
	c := Chase{Name: "Stag", Chase: chase.Chase{Die: 10, Clock: secret.Hide(chase.Clock{Morale: 7, MoraleDie: 6})}}
	g.do(by, "Started", func(tx *Tx, _ *Entry) {
		c.Home = g.home
		tx.SaveChase(&c)
	})
	return c
}

func (g *game) advance(by User, id ChaseID) {
	g.do(by, "Advanced, said "+by.Name, func(tx *Tx, _ *Entry) {
		c, _ := one[Chase](tx, "id=?", id)
		c.Played++
		tx.SaveChase(&c)
		tx.AddRounds(Round{Chase: id, Round: chase.Round{Number: c.Played, Die: 10, Kept: 5}})
	})
}

func (g *game) layTrail(by User) Trail {
	trail := Trail{Name: "Prints", ground: tracking.Soft}
	g.do(by, "Laid", func(tx *Tx, _ *Entry) {
		trail.Home = g.home
		save(tx, &trail.Row, &trail)
	})
	return trail
}

func clearTrail(tx *Tx, id hunt.TrailID) { tx.remove(trails, "id=?", id) }

func addAttempt(tx *Tx, trail hunt.TrailID, try hunt.Attempt) {
	a := Attempt{Trail: trail, Try: try}
	save(tx, &a.Row, &a)
}

func (g *game) track(trail hunt.TrailID, c Character) {
	g.do(c.Player, "Tracking as "+c.Name, func(tx *Tx, _ *Entry) {
		if ch := c.InHunt(); !tx.exists(attempts, "trail_id=? AND character_id=?", trail, c.ID) {
			addAttempt(tx, trail, hunt.Attempt{Player: ch.Player, Character: ch.ID, Name: ch.Name})
		}
	})
}

func (g *game) named(t *table, name string) (found bool) {
	g.read(func(tx *Tx) { found = tx.exists(t, "campaign_id=? AND name_key=?", g.home.Campaign, names.Key(name)) })
	return found
}

// dump gives every row of the schema's tables, but for the tables and columns that are left out.
func (g *game) dump(leftOut ...string) string {
	var lines []string
	g.read(func(tx *Tx) {
		const kept = " WHERE name NOT IN (SELECT value FROM json_each(?))"
		leftOut := asJSON(new(append(leftOut, "")))
		for _, name := range tx.tablesInSchema() {
			if tx.number("SELECT count(*) FROM (SELECT ? AS name)"+kept, name, leftOut) == 1 {
				columns := strings.Join(tx.texts("SELECT name FROM pragma_table_info(?)"+kept, name, leftOut), ",")
				lines = append(lines, tx.texts("SELECT ? || json_array("+columns+") FROM "+name, name)...)
			}
		}
	})
	return strings.Join(lines, "\n")
}

// rows is the state of the game, without its history and the stamps that undo renews.
func (g *game) rows() string { return g.dump("journal", "held", "stamp") }

func (g *game) wantRows(want string) {
	g.t.Helper()
	if diff := cmp.Diff(want, g.rows()); diff != "" {
		g.t.Fatalf("the rows differ (-want +got):\n%s", diff)
	}
}

func (g *game) history() (lines []string) {
	g.read(func(tx *Tx) {
		lines = tx.texts("SELECT user_name || ': ' || summary || iif(undone, ' (undone)', '') FROM journal")
	})
	return lines
}
