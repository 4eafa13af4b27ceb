//go:build linux || darwin || freebsd

package store

import "syscall"

// diskSpace gives the bytes that are free on the disk that holds path, and the disk's size.
func diskSpace(path string) (free, size int64, known bool) {
	var disk syscall.Statfs_t
	if syscall.Statfs(path, &disk) != nil || disk.Blocks == 0 {
		return 0, 0, false
	}
	block := int64(disk.Bsize) //nolint:unconvert // its type differs between systems
	return int64(disk.Bavail) * block, int64(disk.Blocks) * block, true
}
