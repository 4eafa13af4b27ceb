package rest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Refusal is an error status from Discord, or from a proxy in front of it. It keeps
// none of their messages, which can quote a user's text or a token.
type Refusal struct {
	Status int
	Code   int      // Discord's own; 0 if it gave none
	fields []string // such as "embeds.0.title BASE_TYPE_MAX_LENGTH"
	wait   time.Duration
}

func (r Refusal) Error() string {
	text := fmt.Sprintf("status %d, code %d", r.Status, r.Code)
	if len(r.fields) > 0 {
		text += ", at " + strings.Join(r.fields, "; ")
	}
	return text
}

// RetryAfter is how long we were asked to wait, or 0.
func (r Refusal) RetryAfter() time.Duration { return r.wait }

// Final reports whether the same call would be refused again.
func (r Refusal) Final() bool { return r.Status/100 == 4 && r.Status != http.StatusTooManyRequests }

// RefusalOf returns the Refusal in err, or else the zero one.
func RefusalOf(err error) Refusal {
	refusal, _ := errors.AsType[Refusal](err)
	return refusal
}

// MayHaveWorked reports whether Discord could have acted on a call that ended in err.
func MayHaveWorked(err error) bool {
	if network, ok := errors.AsType[*net.OpError](err); ok && (network.Op == "dial" || network.Op == "proxyconnect") {
		return false
	}
	return RefusalOf(err).Status/100 != 4
}

const (
	longestBody   = 64 << 10
	longestSearch = 4 << 20 // how much further a body is read for its code
	mostFields    = 5
	longestWait   = 24 * time.Hour
)

func readRefusal(resp *http.Response) Refusal {
	var body struct {
		Code       int
		RetryAfter float64 `json:"retry_after"`
		Errors     json.RawMessage
	}
	text, _ := io.ReadAll(io.LimitReader(resp.Body, longestBody))
	if json.Unmarshal(text, &body) != nil { // a proxy's page is no JSON, and a long body has been cut short
		body.Code = codeIn(io.MultiReader(bytes.NewReader(text), io.LimitReader(resp.Body, longestSearch)))
	}

	seconds := body.RetryAfter // finer than the header's whole seconds
	if seconds <= 0 {
		seconds = headerSeconds(resp.Header.Get("Retry-After"))
	}
	fields := faultyFields("", body.Errors)
	return Refusal{
		Status: resp.StatusCode, Code: body.Code, fields: fields[:min(len(fields), mostFields)],
		wait: time.Duration(min(seconds, longestWait.Seconds()) * float64(time.Second)),
	}
}

// codeIn finds the top-level code of a body that may not be whole, or else 0.
func codeIn(body io.Reader) (code int) {
	fields := json.NewDecoder(body)
	if start, _ := fields.Token(); start != json.Delim('{') {
		return 0
	}
	for {
		name, err := fields.Token()
		if name == "code" {
			_ = fields.Decode(&code) // it stays 0
			return code
		}
		if err != nil || fields.Decode(new(json.RawMessage)) != nil {
			return 0
		}
	}
}

// headerSeconds reads a Retry-After header, which is a number or a date.
func headerSeconds(header string) float64 {
	if date, err := http.ParseTime(header); err == nil {
		return max(time.Until(date).Seconds(), 0)
	}
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds > 0 {
		return seconds
	}
	return 0
}

var identifier = regexp.MustCompile(`^\w{1,48}$`)

// faultyFields flattens Discord's tree of errors, which has the shape of the request and "_errors" at its leaves.
func faultyFields(path string, tree json.RawMessage) (fields []string) {
	var branches map[string]json.RawMessage
	if json.Unmarshal(tree, &branches) != nil {
		return nil
	}
	var faults []struct{ Code string }
	_ = json.Unmarshal(branches["_errors"], &faults) // only a leaf has any
	for _, fault := range faults {
		if identifier.MatchString(fault.Code) {
			fields = append(fields, strings.TrimLeft(path+" "+fault.Code, ". "))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(branches)) {
		if identifier.MatchString(key) {
			fields = append(fields, faultyFields(path+"."+key, branches[key])...)
		}
	}
	return fields
}
