package main

// While a command runs or waits for the disk, Go's monitor thread wakes every 70 µs or so, which
// costs over a tenth of the command's CPU. Spoor needs no timer finer than a millisecond, so it
// lets Linux end each sleep up to that much later.
//
// A thread inherits the setting from the one that starts it, and only C runs before the monitor starts.

/*
#include <sys/prctl.h>

__attribute__((constructor)) static void relax_timers(void) { prctl(PR_SET_TIMERSLACK, 1000000UL); }
*/
import "C"
