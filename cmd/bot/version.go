package main

import (
	"cmp"
	"fmt"
	"runtime/debug"
)

// version returns the module version, the commit and the Go version that the binary was built from.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "(unknown)"
	}
	commit := "unknown"
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			commit = setting.Value
		}
	}
	return fmt.Sprintf("%s, commit %s, %s", cmp.Or(info.Main.Version, "(devel)"), commit, info.GoVersion)
}
