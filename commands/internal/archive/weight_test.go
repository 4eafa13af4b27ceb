package archive

import (
	"bytes"
	"fmt"
	"testing"

	"spoor/rules/chase"
)

func TestTooManyChasesLoseOnlyTheOldestThatEnded(t *testing.T) {
	c := &Campaign{Format: formatName, Version: version}
	for i := range maxThings + 1 {
		c.Chases = append(c.Chases, pursuit{Name: fmt.Sprint(i), Quarry: "stag", Die: 10, Morale: 7, Ending: chase.CalledOff})
	}
	c.Chases[0].Ending = chase.Running
	file, err := c.Pack()
	if err != nil {
		t.Fatal(err)
	}
	got, err := Unpack(bytes.NewReader(file.Data))
	if err != nil {
		t.Fatal(err)
	}
	if first, last := got.Chases[0].Name, got.Chases[len(got.Chases)-1].Name; !got.OlderHistoryLeftOut || first != "0" || last != fmt.Sprint(maxThings) {
		t.Errorf("it kept %s to %s, and says %t", first, last, got.OlderHistoryLeftOut)
	}
}
