package store

import (
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

// unwrittenPages counts the pages of a file that a power cut would lose. It is 0 if Linux will not tell.
func unwrittenPages(t *testing.T, path string) uint64 {
	file, err := os.Open(path)
	must(t, err)
	var pages unix.Cachestat_t
	_ = unix.Cachestat(uint(file.Fd()), &unix.CachestatRange{}, &pages, 0)
	must(t, file.Close())
	return pages.Dirty + pages.Writeback
}

func TestAWriteIsOnTheDiskWhenItReturns(t *testing.T) {
	db, path := withRows(t, "spoor.db")
	must(t, db.Write(t.Context(), addCharacter("Ann")))
	unwritten := unwrittenPages(t, path+"-wal")
	must(t, db.Close())

	must(t, os.WriteFile(path+".control", []byte("never synced"), 0o600))
	if unwrittenPages(t, path+".control") == 0 {
		t.Skip("this kernel or file system does not count unwritten pages")
	}
	if unwritten > 0 {
		t.Errorf("%d pages of the log were only in memory", unwritten)
	}
}
