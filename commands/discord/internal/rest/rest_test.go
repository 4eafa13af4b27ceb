package rest

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
)

func post(s *discordgo.Session, within discordgo.RequestOption) error {
	_, err := s.Request(http.MethodPost, discordgo.EndpointInteractionResponse("1", "secret"), "body", within)
	return err
}

func clientOf(server *httptest.Server, network *http.Transport) *Client {
	address, _ := url.Parse(server.URL)
	return New(Config{Token: "token", APIURL: address, Network: network, Calls: 4, PingAfter: 200 * time.Millisecond})
}

func TestARefusalKeepsWhatHelpsAndNoText(t *testing.T) {
	const page = "<html>secret</html>"
	const invalid = `{"code": 50035, "message": "secret", "errors": {"data": {
		"embeds": {"0": {"title": {"_errors": [{"code": "BASE_TYPE_MAX_LENGTH", "message": "secret is long"}]}}},
		"a secret key": {"_errors": [{"code": "X"}]}, "flags": {"_errors": [{"code": "a secret code"}]}}}}`
	for _, c := range []struct {
		status           int
		retryAfter, body string
		want             string
		wait             time.Duration
		final, mayWork   bool
	}{
		{400, "", invalid, "status 400, code 50035, at data.embeds.0.title BASE_TYPE_MAX_LENGTH", 0, true, false},
		{400, "", strings.Replace(invalid, "is long", strings.Repeat("g", maxErrorTreeBytes), 1),
			"status 400, code 50035", 0, true, false},
		{429, "7", page, "status 429, code 0", 7 * time.Second, false, false},
		{429, "1", `{"retry_after": 0.25}`, "status 429, code 0", 250 * time.Millisecond, false, false},
		{429, "1e99", "", "status 429, code 0", maxRetryAfter, false, false},
		{429, "Fri, 01 Jan 2500 00:00:00 GMT", page, "status 429, code 0", maxRetryAfter, false, false},
		{429, "soon", page, "status 429, code 0", 0, false, false},
		{403, "", `{"code": 50001, "message": "cut sh`, "status 403, code 50001", 0, true, false},
		{502, "", page, "status 502, code 0", 0, false, true},
		{202, "", page, "status 202, code 0", 0, false, true},
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", c.retryAfter)
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		}))
		err := clientOf(server, &http.Transport{}).Do(t.Context(), post)
		server.Close()
		got := RefusalOf(err)
		if err.Error() != c.want || got.RetryAfter() != c.wait || got.Final() != c.final {
			t.Errorf("%+v: got %v, to wait %s", c, err, got.RetryAfter())
		}
		if MayHaveWorked(err) != c.mayWork {
			t.Errorf("%+v: it is wrong about whether the call may have worked", c)
		}
	}
}

func TestNetworkErrorsHoldNoToken(t *testing.T) {
	server := httptest.NewServer(nil)
	server.Close()
	refused := &net.OpError{Op: "dial", Err: errors.New("refused")}
	client := clientOf(server, &http.Transport{
		DialContext: func(context.Context, string, string) (net.Conn, error) { return nil, refused },
	})
	err := client.Do(t.Context(), post)
	if err == nil || strings.Contains(err.Error(), "secret") || MayHaveWorked(err) {
		t.Errorf("a call gave %v", err)
	}
	_, err = client.Download(t.Context(), server.URL+"/file?hm=secret")
	if err == nil || strings.Contains(err.Error(), "secret") {
		t.Errorf("a download gave %v", err)
	}
}

// A lossyConn can lose all that is written to it, as when a router forgets the connection.
type lossyConn struct {
	net.Conn
	dead atomic.Bool
}

func (c *lossyConn) Write(p []byte) (int, error) {
	if c.dead.Load() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

func TestADeadHTTP2ConnectionIsReplaced(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if req.ProtoMajor != 2 {
			t.Errorf("it spoke %s", req.Proto)
		}
		w.WriteHeader(http.StatusNoContent)
	}))
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()
	defer server.CloseClientConnections()

	var latest atomic.Pointer[lossyConn]
	network := http.DefaultTransport.(*http.Transport).Clone()
	network.TLSClientConfig = server.Client().Transport.(*http.Transport).TLSClientConfig
	network.DialContext = func(ctx context.Context, kind, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, kind, address)
		latest.Store(&lossyConn{Conn: conn})
		return latest.Load(), err
	}
	client := clientOf(server, network)
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second) // only ends a hung test
	defer cancel()
	getThrough := func() {
		for client.Do(ctx, post) != nil {
			if ctx.Err() != nil {
				t.Fatal("no call got through")
			}
		}
	}
	getThrough()
	latest.Load().dead.Store(true)
	getThrough()
}
