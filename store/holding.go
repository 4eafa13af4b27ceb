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
	return db.holdings(ctx, string(user), func(t *table) []string { return t.holdsUser("?1") })
}

// holdsUser lists the conditions under which a row has the ID of a user, who is given as an SQL parameter.
func (t *table) holdsUser(user string) (anyOf []string) {
	if t.owner.id != "" {
		anyOf = append(anyOf, t.owner.id+"="+user)
	}
	if t.mayHoldID != "" {
		anyOf = append(anyOf, "instr("+t.mayHoldID+", "+user+")")
	}
	if t == journal {
		anyOf = append(anyOf, "instr(concerns, ' ' || "+user+" || ' ')", `instr(changes, '"' || `+user+` || '"')`)
	}
	return anyOf
}

// campaignsHolding lists a server's campaigns that have a user's ID, or may get it from an import under way.
// It may read all of their history, so it does not belong in a transaction that writes.
func (tx *Tx) campaignsHolding(server ServerID, user UserID) (found []CampaignID) {
	for _, id := range tx.ids(campaigns, "server_id=?", server) {
		importing := slices.ContainsFunc(tx.jobs(CampaignID(id)), func(c backgroundJob) bool { return c.Import != 0 })
		if importing || slices.ContainsFunc(tables, func(t *table) bool {
			anyOf := strings.Join(t.holdsUser("?2"), " OR ")
			return anyOf != "" && tx.exists(t, t.inCampaign()+" AND ("+anyOf+")", id, user)
		}) {
			found = append(found, CampaignID(id))
		}
	}
	return found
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

// EraseUserEverywhere is EraseUser in each server of UserHoldings.
// It closes the campaigns of only one server at a time.
func (db *DB) EraseUserEverywhere(ctx context.Context, user UserID) error {
	holdings, err := db.UserHoldings(ctx, user)
	for i := 0; i < len(holdings) && err == nil; i++ {
		err = db.eraseUserIn(ctx, holdings[i].Server, user)
	}
	return err
}

// EraseUser is StartErasingUser for each campaign that holds anything of the user, in one server or, if that is
// empty, in all. It returns when all is done. Other campaigns are only read, so play in them goes on.
func (db *DB) EraseUser(ctx context.Context, server ServerID, user UserID) error {
	if server == "" {
		return db.EraseUserEverywhere(ctx, user)
	}
	return db.eraseUserIn(ctx, server, user)
}

// eraseUserIn looks a second time after erasing, since a link may have moved history between the look and the write.
func (db *DB) eraseUserIn(ctx context.Context, server ServerID, user UserID) error {
	for range 2 {
		var holding []CampaignID
		err := db.Read(ctx, func(tx *Tx) error {
			holding = tx.campaignsHolding(server, user)
			return nil
		})
		if err != nil || len(holding) == 0 {
			return err
		}
		err = db.erase(ctx, server, func(tx *Tx) {
			for _, id := range holding {
				tx.StartErasingUser(id, user)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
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
	return db.FinishBackgroundJobs(ctx, server)
}
