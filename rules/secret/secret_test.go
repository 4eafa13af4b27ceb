package secret

import (
	"bytes"
	"fmt"
	"log/slog"
	"strings"
	"testing"
)

type witness int

func (w *witness) SawSecret() { *w++ }

func TestOnlyAHiddenValueIsWitnessed(t *testing.T) {
	var told witness
	if HideIf(false, "ogre").Open(&told) != "ogre" || told != 0 {
		t.Error("a shown value was treated as a secret")
	}
	if value, ok := Hide("ogre").Public(); ok || value != "" {
		t.Errorf("Public gave %q", value)
	}
	if Hide("ogre").Open(&told) != "ogre" || told != 1 {
		t.Error("the witness was not told")
	}
}

func TestASecretDoesNotPrint(t *testing.T) {
	holder := struct{ Facts Kept[string] }{Hide("ogre")}
	var out bytes.Buffer
	fmt.Fprintf(&out, "%v %+v %#v", holder, holder, holder)
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "trail", holder)
	if strings.Contains(out.String(), "ogre") {
		t.Error(out.String())
	}
}
