package store

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
)

// A Holding counts the rows in one server that an erasure would delete or rewrite.
type Holding struct {
	Server                                       ServerID
	Campaigns, Characters, Mounts, Lines, Others int
}

// UserHoldings lists the servers whose rows or before-images have a user's ID. It reads the whole database.
func (db *DB) UserHoldings(ctx context.Context, user UserID) ([]Holding, error) {
	return db.holdings(ctx, string(user), func(t *table) (anyOf []string) {
		if t.owner.id != "" {
			anyOf = append(anyOf, t.owner.id+"=?1")
		}
		if t.mayHoldID != "" {
			anyOf = append(anyOf, "instr("+t.mayHoldID+", ?1)")
		}
		if t == journal {
			anyOf = append(anyOf, "instr(concerns, ' ' || ?1 || ' ')", `instr(changes, '"' || ?1 || '"')`)
		}
		return anyOf
	})
}

// ServerHoldings lists all of one server, or nothing if it has no campaign. It reads the whole database.
func (db *DB) ServerHoldings(ctx context.Context, server ServerID) ([]Holding, error) {
	return db.holdings(ctx, string(server), func(t *table) []string { return []string{t.ofCampaign("server_id") + "=?1"} })
}

// holdings counts the rows that meet any of their table's conditions, in which the ID is ?1.
func (db *DB) holdings(ctx context.Context, id string, conditions func(*table) []string) ([]Holding, error) {
	found := map[ServerID]Holding{}
	err := db.Read(ctx, func(tx *Tx) error {
		for _, t := range tables {
			where := cmp.Or(strings.Join(conditions(t), " OR "), "?1 IS NULL")
			query := "SELECT " + t.ofCampaign("server_id") + ", count(*) FROM " + t.name + " WHERE " + where + " GROUP BY 1"
			var server ServerID
			var n int
			for range tx.each(query, []any{id}, &server, &n) {
				h := found[server]
				kinds := map[*table]*int{
					campaigns: &h.Campaigns, characters: &h.Characters, mounts: &h.Mounts, journal: &h.Lines,
				}
				*cmp.Or(kinds[t], &h.Others) += n
				h.Server = server
				found[server] = h
			}
		}
		return nil
	})
	return slices.SortedFunc(maps.Values(found), func(a, b Holding) int { return cmp.Compare(a.Server, b.Server) }), err
}

// EraseUserEverywhere is StartErasingUser in each server of UserHoldings, and returns when all is done.
// It closes the campaigns of only one server at a time.
func (db *DB) EraseUserEverywhere(ctx context.Context, user UserID) error {
	holdings, err := db.UserHoldings(ctx, user)
	for i := 0; i < len(holdings) && err == nil; i++ {
		server := holdings[i].Server
		err = db.erase(ctx, server, func(tx *Tx) { tx.StartErasingUser(server, user) })
	}
	return err
}

// EraseServer is StartErasingCampaign for each of a server's campaigns, and returns when all is done.
func (db *DB) EraseServer(ctx context.Context, server ServerID) error {
	return db.erase(ctx, server, func(tx *Tx) {
		for _, id := range tx.ids(campaigns, "server_id=?", server) {
			tx.StartErasingCampaign(CampaignID(id))
		}
	})
}

func (db *DB) erase(ctx context.Context, server ServerID, start func(*Tx)) error {
	err := db.Write(ctx, func(tx *Tx) error {
		start(tx)
		return nil
	})
	if err != nil {
		return err
	}
	return db.FinishChores(ctx, server)
}
