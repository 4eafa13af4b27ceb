package bestiary

import (
	"fmt"
	"hash/crc32"
	"testing"
)

func TestOldMountsKeepTheirMoves(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, row := range book().all() {
		_, _ = fmt.Fprintln(sum, row.keys, MoveOfOldMount(row.Name))
	}
	if got := sum.Sum32(); got != 0xaf71e238 {
		t.Errorf("the names or moves have changed (%#x): first give MoveOfOldMount a copy of the list as it was", got)
	}
	for kind, want := range map[string]int{"mule": 12, "wolf leader": 18, "mlue": 0, "": 0} {
		if got := MoveOfOldMount(kind); got != want {
			t.Errorf("%q moves %d", kind, got)
		}
	}
}
