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

// mostPrepared bounds the cache: an UPDATE differs with each set of changed columns.
const mostPrepared = 256

func (c *conn) exec(statement string, args ...any) (sql.Result, error) {
	ctx := context.Background()
	if c.prepared == nil || strings.HasPrefix(statement, "PRAGMA") { // a pragma may act when it is prepared
		return c.ExecContext(ctx, statement, args...)
	}
	if c.prepared[statement] == nil {
		if len(c.prepared) == mostPrepared {
			c.closePrepared()
		}
		stmt, err := c.PrepareContext(ctx, statement)
		if err != nil {
			return nil, err
		}
		c.prepared[statement] = stmt
	}
	return c.prepared[statement].ExecContext(ctx, args...)
}

// waitForLocks sets how long a statement waits for another connection's lock.
func (c *conn) waitForLocks(limit time.Duration) {
	_, _ = c.exec(fmt.Sprint("PRAGMA busy_timeout=", limit.Milliseconds())) // it touches no file
}

func (c *conn) closePrepared() {
	for _, stmt := range c.prepared {
		_ = stmt.Close() // it would only repeat the statement's last error
	}
	clear(c.prepared)
}

func (c *conn) Close() error {
	c.closePrepared()
	return c.Conn.Close()
}
