package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"
)

// A conn is a connection that keeps its writing statements prepared. The driver's
// own cache leaves those out while foreign keys are on.
//
// Statements take no context, because the driver would start a goroutine for each.
type conn struct {
	*sql.Conn
	prepared map[string]*sql.Stmt // nil for a reader
}

// maxPreparedStatements bounds the cache: an UPDATE differs with each set of changed columns.
const maxPreparedStatements = 256

func (c *conn) exec(statement string, args ...any) (sql.Result, error) {
	ctx := context.Background()
	if c.prepared == nil || strings.HasPrefix(statement, "PRAGMA") { // a pragma may act when it is prepared
		return c.ExecContext(ctx, statement, args...)
	}
	stmt, err := c.prepare(statement)
	if err != nil {
		return nil, err
	}
	return stmt.ExecContext(ctx, args...)
}

func (c *conn) prepare(statement string) (*sql.Stmt, error) {
	if stmt, ok := c.prepared[statement]; ok {
		return stmt, nil
	}
	if len(c.prepared) == maxPreparedStatements {
		c.closePrepared()
	}
	stmt, err := c.PrepareContext(context.Background(), statement)
	if err != nil {
		return nil, err
	}
	c.prepared[statement] = stmt
	return stmt, nil
}

// waitForLocks sets how long a statement waits for another connection's lock.
func (c *conn) waitForLocks(limit time.Duration) {
	_, _ = c.exec(fmt.Sprint("PRAGMA busy_timeout=", limit.Milliseconds())) // This pragma cannot fail.
}

func (c *conn) closePrepared() {
	for _, stmt := range c.prepared {
		_ = stmt.Close() // Close only repeats the statement's last error.
	}
	clear(c.prepared)
}

func (c *conn) Close() error {
	c.closePrepared()
	return c.Conn.Close()
}
