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
	longestBody = 4 << 20
	longestTree = 64 << 10 // of errors: a longer one is not searched for fields
	mostFields  = 5
	longestWait = 24 * time.Hour
)

func readRefusal(resp *http.Response) Refusal {
	var body struct {
		Code       int            `json:"code"`
		RetryAfter float64        `json:"retry_after"`
		Errors     jsontext.Value `json:"errors"`
	}
	text, _ := io.ReadAll(io.LimitReader(resp.Body, longestBody))
	// A proxy's page is no JSON, and a long body has been cut short. The fields that come before the error are kept.
	_ = json.Unmarshal(text, &body, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

	seconds := body.RetryAfter // finer than the header's whole seconds
	if seconds <= 0 {
		seconds = headerSeconds(resp.Header.Get("Retry-After"))
	}
	fields := invalidFields("", body.Errors)
	return Refusal{
		Status: resp.StatusCode, Code: body.Code, fields: fields[:min(len(fields), mostFields)],
		wait: time.Duration(min(seconds, longestWait.Seconds()) * float64(time.Second)),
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
	if len(tree) > longestTree || json.Unmarshal(tree, &branches) != nil {
		return nil
	}
	var failures []struct {
		Code string `json:"code"`
	}
	_ = json.Unmarshal(branches["_errors"], &failures) // only a leaf has any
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
