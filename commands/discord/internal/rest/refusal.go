package rest

import (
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

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A Refusal is an HTTP error from Discord, or from a proxy in front of it. It leaves out the response's message, which
// can quote a user's text or a token.
type Refusal struct {
	Status int
	Code   int      // Discord's JSON error code, or 0 if there was none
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

// RefusalOf returns the Refusal that err wraps, or a zero Refusal if there is none.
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
	maxBodyBytes      = 4 << 20
	maxErrorTreeBytes = 64 << 10 // a larger tree of errors is not searched for invalid fields
	maxInvalidFields  = 5
	maxRetryAfter     = 24 * time.Hour
)

func readRefusal(resp *http.Response) Refusal {
	var body struct {
		Code       int            `json:"code"`
		RetryAfter float64        `json:"retry_after"`
		Errors     jsontext.Value `json:"errors"`
	}
	text, _ := io.ReadAll(io.LimitReader(resp.Body, maxBodyBytes))
	// Decoding fails for a proxy's HTML page, or a body that was cut short. Any fields decoded until then are kept.
	_ = json.Unmarshal(text, &body, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

	seconds := body.RetryAfter // this is more precise than the header, which has whole seconds
	if seconds <= 0 {
		seconds = headerSeconds(resp.Header.Get("Retry-After"))
	}
	fields := invalidFields("", body.Errors)
	return Refusal{
		Status: resp.StatusCode, Code: body.Code, fields: fields[:min(len(fields), maxInvalidFields)],
		wait: time.Duration(min(seconds, maxRetryAfter.Seconds()) * float64(time.Second)),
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

// invalidFields flattens Discord's tree of errors, which has the shape of the request and "_errors" at its leaves.
func invalidFields(path string, tree jsontext.Value) (fields []string) {
	var branches map[string]jsontext.Value
	if len(tree) > maxErrorTreeBytes || json.Unmarshal(tree, &branches) != nil {
		return nil
	}
	var failures []struct {
		Code string `json:"code"`
	}
	_ = json.Unmarshal(branches["_errors"], &failures) // only the tree's leaves have "_errors"
	for _, failure := range failures {
		if identifier.MatchString(failure.Code) {
			fields = append(fields, strings.TrimLeft(path+" "+failure.Code, ". "))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(branches)) {
		if identifier.MatchString(key) {
			fields = append(fields, invalidFields(path+"."+key, branches[key])...)
		}
	}
	return fields
}
