package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ") Spoor"

// rest is the way to Discord's HTTP API.
type rest struct {
	token string
	api   *http.Client
	files *http.Client // for attachments, whose URLs are used as given
}

func newRest(config Config) *rest {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	// Over HTTP/1.1, a burst would otherwise open a connection for each reply, and throw it away.
	transport.MaxConnsPerHost, transport.MaxIdleConnsPerHost = 64, 64
	r := &rest{
		token: "Bot " + config.Token, api: &http.Client{Transport: transport},
		files: &http.Client{Transport: transport.Clone(), Timeout: 15 * time.Second},
	}
	if config.APIURL != nil {
		r.api.Transport = redirect{config.APIURL, transport}
	}
	return r
}

// redirect sends every route elsewhere. discordgo's endpoint variables would miss some, and are process-wide.
type redirect struct {
	to   *url.URL
	next http.RoundTripper
}

func (r redirect) RoundTrip(req *http.Request) (*http.Response, error) {
	moved, address := *req, *req.URL
	address.Scheme, address.Host = r.to.Scheme, r.to.Host
	moved.URL, moved.Host = &address, ""
	return r.next.RoundTrip(&moved)
}

// once returns a session to use for one call. A lasting one would keep a rate-limit
// bucket for each interaction for ever, and make all edits wait in one line.
// It carries no bot token, and never retries by itself.
func (r *rest) once() *discordgo.Session {
	return &discordgo.Session{Client: r.api, Ratelimiter: discordgo.NewRatelimiter(), UserAgent: userAgent}
}

// asBot makes a call that needs the bot's token.
func (r *rest) asBot(ctx context.Context, call func(*discordgo.Session, discordgo.RequestOption) error) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	session := r.once()
	session.Token = r.token
	err := call(session, discordgo.WithContext(ctx))
	if err != nil && failureOf(err).status == http.StatusUnauthorized {
		return errBadToken
	}
	return err
}

// download opens an attachment. Its errors are shown to the user, so they leave out the signed URL.
func (r *rest) download(ctx context.Context, address string) (io.ReadCloser, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errors.New("its address is not valid")
	}
	resp, err := r.files.Do(req)
	if timeout, ok := errors.AsType[*url.Error](err); ok && timeout.Timeout() {
		return nil, errors.New("the download took too long")
	} else if err != nil {
		return nil, errors.New("the download failed")
	}
	if resp.StatusCode != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("the download was refused with status %d, so its link may have expired", resp.StatusCode), resp.Body.Close())
	}
	return resp.Body, nil
}

// A failure is a failed call in a form that is safe to log. discordgo's own errors
// print the URL, and with it the interaction's token.
type failure struct {
	status, code int // 0 if Discord gave none
	retryAfter   time.Duration
	cause        string
}

func (f failure) String() string { return f.cause }

func failureOf(err error) failure {
	if refused, ok := errors.AsType[*discordgo.RESTError](err); ok {
		f := failure{status: refused.Response.StatusCode}
		if refused.Message != nil {
			f.code = refused.Message.Code
		}
		f.cause = fmt.Sprintf("status %d, code %d", f.status, f.code)
		return f
	}
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		return failure{status: http.StatusTooManyRequests, retryAfter: limited.RetryAfter, cause: "rate limited"}
	}
	if network, ok := errors.AsType[*url.Error](err); ok {
		return failure{cause: network.Err.Error()}
	}
	// What is left ends, for a 502, in a proxy's own page, which may repeat the URL.
	cause, _, _ := strings.Cut(err.Error(), ",")
	return failure{cause: cause}
}
