package store

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
)

// A RecordCounts counts the rows in one server that an erasure would delete or rewrite.
type RecordCounts struct {
	Server                                       ServerID
	Campaigns, Characters, Mounts, Lines, Others int
}

// CountUserRecords counts, for each server, the rows that have a user's ID. It reads the whole database.
func (db *DB) CountUserRecords(ctx context.Context, user UserID) ([]RecordCounts, error) {
	return db.countRecords(ctx, string(user), func(t *table) []string { return t.userIDConditions("?1") })
}

// userIDConditions lists the SQL conditions under which a row has a user's ID. The argument is a placeholder, such
// as "?1".
func (t *table) userIDConditions(user string) (anyOf []string) {
	if t.owner.id != "" {
		anyOf = append(anyOf, t.owner.id+"="+user)
	}
	if t.textWithUserIDs != "" {
		anyOf = append(anyOf, "instr("+t.textWithUserIDs+", "+user+")")
	}
	if t == journal {
		anyOf = append(anyOf, "instr(concerns, ' ' || "+user+" || ' ')", `instr(changes, '"' || `+user+` || '"')`)
	}
	return anyOf
}

// campaignsWithUser lists a server's campaigns that have a user's ID, or may get it from an import under way.
// It may read all of their history, so it does not belong in a transaction that writes.
func (tx *Tx) campaignsWithUser(server ServerID, user UserID) (found []CampaignID) {
	for _, id := range tx.ids(campaigns, "server_id=?", server) {
		importing := slices.ContainsFunc(tx.jobs(CampaignID(id)), func(c backgroundJob) bool { return c.Import != 0 })
		if importing || slices.ContainsFunc(tables, func(t *table) bool {
			anyOf := strings.Join(t.userIDConditions("?2"), " OR ")
			return anyOf != "" && tx.exists(t, t.inCampaign()+" AND ("+anyOf+")", id, user)
		}) {
			found = append(found, CampaignID(id))
		}
	}
	return found
}

// CountServerRecords counts a server's rows. The result is empty if it has no campaign. It reads the whole database.
func (db *DB) CountServerRecords(ctx context.Context, server ServerID) ([]RecordCounts, error) {
	inServer := func(t *table) []string { return []string{t.ofCampaign("server_id") + "=?1"} }
	return db.countRecords(ctx, string(server), inServer)
}

// countRecords counts, for each server, the rows that meet any of their table's conditions. The id is bound to ?1.
func (db *DB) countRecords(ctx context.Context, id string, conditions func(*table) []string) ([]RecordCounts, error) {
	found := map[ServerID]RecordCounts{}
	err := db.Read(ctx, func(tx *Tx) error {
		for _, t := range tables {
			where := cmp.Or(strings.Join(conditions(t), " OR "), "?1 IS NULL")
			query := "SELECT " + t.ofCampaign("server_id") + ", count(*) FROM " + t.name + " WHERE " + where + " GROUP BY 1"
			var server ServerID
			var n int
			for range tx.each(query, []any{id}, &server, &n) {
				counts := found[server]
				kinds := map[*table]*int{
					campaigns: &counts.Campaigns, characters: &counts.Characters, mounts: &counts.Mounts, journal: &counts.Lines,
				}
				*cmp.Or(kinds[t], &counts.Others) += n
				counts.Server = server
				found[server] = counts
			}
		}
		return nil
	})
	byServer := func(a, b RecordCounts) int { return cmp.Compare(a.Server, b.Server) }
	return slices.SortedFunc(maps.Values(found), byServer), err
}

// EraseUser erases a user from one server or, if server is empty, from all, and returns when that is done.
// It closes only the campaigns that have the user's ID, in one server at a time, so play goes on in the others.
func (db *DB) EraseUser(ctx context.Context, server ServerID, user UserID) error {
	if server != "" {
		return db.eraseUserIn(ctx, server, user)
	}
	counts, err := db.CountUserRecords(ctx, user)
	for i := 0; i < len(counts) && err == nil; i++ {
		err = db.eraseUserIn(ctx, counts[i].Server, user)
	}
	return err
}

// eraseUserIn erases a user from one server. It searches twice, because a link may move history to another campaign
// between the search and the erasure.
func (db *DB) eraseUserIn(ctx context.Context, server ServerID, user UserID) error {
	for range 2 {
		var affected []CampaignID
		err := db.Read(ctx, func(tx *Tx) error {
			affected = tx.campaignsWithUser(server, user)
			return nil
		})
		if err != nil || len(affected) == 0 {
			return err
		}
		err = db.erase(ctx, server, func(tx *Tx) {
			for _, id := range affected {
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
