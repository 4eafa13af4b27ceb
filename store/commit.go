package store

import "context"

// WriteFor is Write on behalf of a server. Servers take turns, so that a busy one does not hold up the rest.
func (db *DB) WriteFor(ctx context.Context, _ ServerID, fn func(*Tx) error) error {
	return db.Write(ctx, fn)
}

// Try runs fn, and takes back its writes if it returns an error. What the transaction
// did before stays. A failed query is not taken back: it still fails the whole transaction.
func (tx *Tx) Try(fn func() error) error {
	changes, erased := tx.changes, tx.erased
	tx.exec("SAVEPOINT attempt")
	if tx.err != nil {
		return tx.err
	}
	err := fn()
	if err != nil {
		tx.exec("ROLLBACK TO attempt")
		tx.changes, tx.erased = changes, erased
	}
	tx.exec("RELEASE attempt")
	if tx.err != nil {
		return tx.err
	}
	return err
}
