package store

// The driver builds SQLite to sync with fsync. On Linux, fdatasync is as durable: both put the data and
// the file's length on disk. Only fsync also writes the modification time, which is one more trip to the
// disk for every commit. SQLite chooses between them when it is compiled, so the linker makes the swap.

/*
#cgo LDFLAGS: -Wl,--wrap=fsync
#include <unistd.h>

int __wrap_fsync(int fd) { return fdatasync(fd); }
*/
import "C"
