package discord

import (
	"encoding/json"
	"maps"
	"testing"

	"spoor/commands/internal/engine"
)

func requestOf(t *testing.T, payload string) engine.Request {
	t.Helper()
	var i interaction
	if err := json.Unmarshal([]byte(payload), &i); err != nil {
		t.Fatal(err)
	}
	req, _ := i.request()
	return req
}

func TestWhoManagesTheServer(t *testing.T) {
	for permissions, want := range map[string]bool{
		"32": true, "8": true, "2147601440": true,
		"1267650600228229401496703205408": true, // bit 100, and Manage Server
		"1267650600228229401496703205376": false,
		"18446744073709551575":            false, // all of 64 bits but those two
		"2147601408":                      false, "0": false, "": false, "-1": false, "all": false,
	} {
		if got := requestOf(t, `{"member": {"permissions": "`+permissions+`"}}`).ManagesServer; got != want {
			t.Errorf("permissions %q: got %t", permissions, got)
		}
	}
}

func TestWhereAnInteractionWasMade(t *testing.T) {
	for payload, want := range map[string]engine.Place{
		`{"guild_id": "1", "channel_id": "2"}`:                           {Server: "1", Channel: "2"},
		`{"channel": {"id": "2", "type": 0, "parent_id": "3"}}`:          {Channel: "2"},
		`{"channel": {"id": "2", "type": 10, "parent_id": "3"}}`:         {Channel: "3", Thread: "2"},
		`{"channel_id": "2", "channel": {"type": 11, "parent_id": "3"}}`: {Channel: "3", Thread: "2"},
		`{"channel": {"id": "2", "type": 12, "parent_id": "3"}}`:         {Channel: "3", Thread: "2", Private: true},
		`{"channel": {"id": "2", "type": 12}}`:                           {Channel: "2", Private: true},
	} {
		if got := requestOf(t, payload).Place; got != want {
			t.Errorf("%s: got %+v", payload, got)
		}
	}
}

func TestAUserGoesByTheNameThatOthersSee(t *testing.T) {
	for payload, want := range map[string]string{
		`{"member": {"nick": "Ranger", "user": {"id": "7", "global_name": "Ann", "username": "ann"}}}`: "Ranger",
		`{"member": {"nick": null, "user": {"id": "7", "global_name": "Ann", "username": "ann"}}}`:     "Ann",
		`{"user": {"id": "7", "global_name": null, "username": "ann"}}`:                                "ann",
	} {
		if got := requestOf(t, payload).User; got != (engine.User{ID: "7", Name: want}) {
			t.Errorf("%s: got %+v", payload, got)
		}
	}
}

func TestOptionsAreReadWithWhatTheyStandFor(t *testing.T) {
	req := requestOf(t, `{"type": 2, "data": {"name": "demo", "options": [{"name": "all", "type": 1, "options": [
		{"name": "text", "type": 3, "value": "a \"b\""}, {"name": "number", "type": 4, "value": -3},
		{"name": "flag", "type": 5, "value": true},      {"name": "user", "type": 6, "value": "7"},
		{"name": "stage", "type": 7, "value": "2"},      {"name": "thread", "type": 7, "value": "4"},
		{"name": "file", "type": 11, "value": "9"}]}],
		"resolved": {
			"users": {"7": {"username": "bob"}}, "members": {"7": {"nick": "Scout"}},
			"channels": {"2": {"type": 13, "parent_id": "3"}, "4": {"type": 11, "parent_id": "5"}},
			"attachments": {"9": {"url": "there", "size": 1234}}}}}`)
	want := map[string]string{
		"text": `a "b"`, "number": "-3", "flag": "true", "user": "7 Scout",
		"stage": "2", "thread": "5", "file": "there",
	}
	if req.Route.Path != "demo all" || !maps.Equal(req.Route.Args, want) || req.FileSize != 1234 {
		t.Errorf("got %+v", req)
	}
}
