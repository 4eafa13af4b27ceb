//go:build !(linux || darwin || freebsd)

package store

// diskSpace is not implemented on this system, so a full disk is found only when a write fails.
func diskSpace(string) (free, size int64, known bool) { return 0, 0, false }
