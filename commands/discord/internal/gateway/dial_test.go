package gateway

import (
	"bufio"
	"encoding/base64"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// A tunnelProxy answers CONNECT, for the user ann with the password secret.
type tunnelProxy struct{ tunnels atomic.Int64 }

func (p *tunnelProxy) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	login := "Basic " + base64.StdEncoding.EncodeToString([]byte("ann:secret"))
	if req.Method != http.MethodConnect || req.Header.Get("Proxy-Authorization") != login {
		w.WriteHeader(http.StatusProxyAuthRequired)
		return
	}
	far, err := net.Dial("tcp", req.Host)
	if err != nil {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	p.tunnels.Add(1)
	near, _, _ := http.NewResponseController(w).Hijack()
	_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
	pump := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}
	go pump(far, near)
	pump(near, far)
}

func through(proxy *httptest.Server, password string) func(*http.Request) (*url.URL, error) {
	address, _ := url.Parse(proxy.URL)
	address.User = url.UserPassword("ann", password)
	return http.ProxyURL(address)
}

func TestTheGatewayConnectsAndResumesThroughAProxy(t *testing.T) {
	t.Parallel()
	var proxy tunnelProxy
	server := httptest.NewServer(&proxy)
	t.Cleanup(server.Close)
	r := newRig(t)
	r.config.Network.Proxy = through(server, "secret")
	r.run()
	old := r.Link(0, nil)
	r.wantToReceive(old)
	old.Drop()
	r.wantToReceive(r.Link(0, old))
	if got := proxy.tunnels.Load(); got < 2 {
		t.Errorf("%d of its two links went through the proxy", got)
	}
}

func TestTLSRunsInsideTheTunnel(t *testing.T) {
	t.Parallel()
	far := httptest.NewTLSServer(http.NotFoundHandler())
	defer far.Close()
	for name, serve := range map[string]func(http.Handler) *httptest.Server{
		"http": httptest.NewServer, "https": httptest.NewTLSServer,
	} {
		var proxy tunnelProxy
		server := serve(&proxy)
		defer server.Close()
		network := far.Client().Transport.(*http.Transport).Clone()
		network.Proxy = func(req *http.Request) (*url.URL, error) {
			if req.URL.Scheme != "https" {
				t.Errorf("it asked for the proxy for %s, so HTTPS_PROXY would not apply", req.URL)
			}
			return through(server, "secret")(req)
		}
		address, by := far.Listener.Addr().String(), time.Now().Add(time.Minute)
		conn, err := dial(t.Context(), network, address, true, by)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		_, _ = io.WriteString(conn, "GET / HTTP/1.0\r\n\r\n")
		status, _ := bufio.NewReader(conn).ReadString('\n')
		_ = conn.Close()
		if !strings.Contains(status, "404") || proxy.tunnels.Load() != 1 {
			t.Errorf("%s: got %q through %d tunnels", name, status, proxy.tunnels.Load())
		}

		network.Proxy = through(server, "mistyped")
		_, err = dial(t.Context(), network, address, true, by)
		if err == nil || !strings.Contains(err.Error(), "407") || strings.Contains(err.Error(), "mistyped") {
			t.Errorf("%s: with the wrong password, got %v", name, err)
		}
	}
}

func TestAnUntrustedGatewayIsRefused(t *testing.T) {
	t.Parallel()
	far := httptest.NewTLSServer(http.NotFoundHandler())
	defer far.Close()
	network := &http.Transport{Proxy: http.ProxyURL(nil)}
	_, err := dial(t.Context(), network, far.Listener.Addr().String(), true, time.Now().Add(time.Minute))
	if err == nil || !strings.Contains(err.Error(), "certificate") {
		t.Errorf("got %v", err)
	}
}

func TestASOCKSProxyIsSpokenToInSOCKS(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close() //nolint:errcheck // the test is over
	version := make(chan byte, 1)
	go func() {
		if conn, err := listener.Accept(); err == nil {
			first, _ := bufio.NewReader(conn).ReadByte()
			version <- first
			_ = conn.Close()
		}
	}()
	address := listener.Addr().String()
	network := &http.Transport{Proxy: http.ProxyURL(&url.URL{Scheme: "socks5", Host: address})}
	if _, err := dial(t.Context(), network, address, true, time.Now().Add(time.Minute)); err == nil || <-version != 5 {
		t.Errorf("it did not begin with SOCKS version 5: %v", err)
	}
}
