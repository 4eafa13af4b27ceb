// Package rest calls Discord's HTTP API through discordgo. Its errors are safe to log.
package rest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/internal/retry"
)

const userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ") Spoor"

// ErrBadToken means that Discord does not know the bot's token.
const ErrBadToken retry.Fatal = "Discord refused the token: " +
	"copy a new one from the developer portal (Bot, Reset Token) into DISCORD_TOKEN"

func init() {
	// Turn off discordgo's logging, which can print a token or a whole interaction. Failures are still returned as
	// errors.
	discordgo.Logger = func(int, int, string, ...any) {}
}

// Config says how to reach the API.
type Config struct {
	Token   string
	APIURL  *url.URL        // if set, its scheme and host replace https://discord.com
	Network *http.Transport // supplies the proxy and the trusted TLS roots
	// Calls is the most calls that will be in progress at once. Over HTTP/1.1, each needs a connection.
	Calls int
	// PingAfter is how long an HTTP/2 connection may be silent before it is pinged, and also the ping's timeout. All
	// replies share one connection, so a dead one must be noticed quickly.
	PingAfter time.Duration
}

// A Client calls Discord's API. It is safe for concurrent use, and never retries a call.
type Client struct {
	token     string
	api       *http.Client
	uploads   *http.Client // has its own connections, so that a large file delays no reply
	downloads *http.Client // for attachments, whose URLs are used as given
}

// New returns a Client, which connects when it is first used.
func New(config Config) *Client {
	pool := func(pingAfter time.Duration) *http.Transport {
		t := config.Network.Clone()
		t.MaxConnsPerHost, t.MaxIdleConnsPerHost, t.MaxIdleConns = config.Calls, config.Calls, config.Calls
		t.HTTP2 = &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: pingAfter}
		return t
	}
	slowPing := 5 * config.PingAfter // a ping may be queued behind a large file
	return &Client{
		token:     "Bot " + config.Token,
		api:       &http.Client{Transport: apiTransport{config.APIURL, pool(config.PingAfter)}},
		uploads:   &http.Client{Transport: apiTransport{config.APIURL, pool(slowPing)}},
		downloads: &http.Client{Transport: pool(slowPing), Timeout: 15 * time.Second},
	}
}

// apiTransport sends every request to the configured host, because changing discordgo's endpoint variables would miss
// some routes. It also turns error responses into Refusals before discordgo sees them. discordgo would misread a 429 in
// HTML, drop the Retry-After header, and quote a proxy's error page.
type apiTransport struct {
	host *url.URL // nil means discord.com
	next http.RoundTripper
}

func (t apiTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	if t.host != nil {
		moved, address := *req, *req.URL
		address.Scheme, address.Host = t.host.Scheme, t.host.Host
		moved.URL, moved.Host = &address, ""
		req = &moved
	}
	resp, err := t.next.RoundTrip(req)
	if err != nil || resp.StatusCode < http.StatusBadRequest {
		return resp, err
	}
	defer resp.Body.Close() //nolint:errcheck // only read
	return nil, readRefusal(resp)
}

// A Call is one HTTP request. It must pass the RequestOption on to discordgo.
type Call func(*discordgo.Session, discordgo.RequestOption) error

// Do makes a call that an interaction's token authorizes. It sends no bot token.
func (c *Client) Do(ctx context.Context, call Call) error { return do(ctx, c.api, "", call) }

// Upload is Do for a call that may carry a large file.
func (c *Client) Upload(ctx context.Context, call Call) error { return do(ctx, c.uploads, "", call) }

// AsBot makes a call that needs the bot's token.
func (c *Client) AsBot(ctx context.Context, call Call) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	err := do(ctx, c.api, c.token, call)
	if RefusalOf(err).Status == http.StatusUnauthorized {
		return ErrBadToken
	}
	return err
}

// do makes a call with a new discordgo session. A long-lived session would keep a rate-limit bucket for every
// interaction for ever, and would send all edits one at a time.
func do(ctx context.Context, client *http.Client, token string, call Call) error {
	session := &discordgo.Session{
		Token: token, Client: client, Ratelimiter: discordgo.NewRatelimiter(), UserAgent: userAgent,
	}
	err := call(session, discordgo.WithContext(ctx))
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err // without the URL, which holds the interaction's token
	}
	if restErr, ok := errors.AsType[*discordgo.RESTError](err); ok {
		return Refusal{Status: restErr.Response.StatusCode} // without the body, which may repeat the URL
	}
	return err
}

// GatewaySession returns a session for the gateway, which asks the API only for the gateway's address.
func (c *Client) GatewaySession(timeout time.Duration) *discordgo.Session {
	session, _ := discordgo.New(c.token) // discordgo.New never returns an error
	session.Client = &http.Client{Transport: c.api.Transport, Timeout: timeout}
	return session
}

// Download opens an attachment. Its errors are shown to the user, so they leave out the signed URL.
func (c *Client) Download(ctx context.Context, address string) (io.ReadCloser, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errors.New("its address is not valid")
	}
	resp, err := c.downloads.Do(req)
	if timeout, ok := errors.AsType[*url.Error](err); ok && timeout.Timeout() {
		return nil, errors.New("the download took too long")
	} else if err != nil {
		return nil, errors.New("the download failed")
	}
	if resp.StatusCode != http.StatusOK {
		refused := fmt.Errorf("the download was refused with status %d, so its link may have expired", resp.StatusCode)
		return nil, errors.Join(refused, resp.Body.Close())
	}
	return resp.Body, nil
}
