package gateway

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/net/proxy"
)

// dial connects to the gateway with the same proxy and trusted roots as HTTP calls use. It sets up TLS itself, because
// the websocket library would add TLS on top of the frameFilter, which would then see only encrypted bytes.
func dial(ctx context.Context, network *http.Transport, address string, secure bool, by time.Time) (net.Conn, error) {
	ctx, cancel := context.WithDeadline(ctx, by)
	defer cancel()
	target := &url.URL{Scheme: "http", Host: address}
	if secure {
		target.Scheme = "https"
	}
	conn, err := dialTCP(ctx, network, target)
	if err == nil && secure {
		conn, err = startTLS(ctx, network, conn, target)
	}
	return conn, err
}

func dialTCP(ctx context.Context, network *http.Transport, target *url.URL) (net.Conn, error) {
	via, err := network.Proxy(&http.Request{URL: target})
	switch {
	case err != nil:
		return nil, err
	case via == nil:
		return proxy.Direct.DialContext(ctx, "tcp", target.Host)
	case via.Scheme == "http" || via.Scheme == "https":
		return tunnel(ctx, network, via, target.Host)
	}
	socks, err := proxy.FromURL(via, proxy.Direct)
	if err != nil {
		return nil, err
	}
	return socks.(proxy.ContextDialer).DialContext(ctx, "tcp", target.Host)
}

// startTLS runs the TLS handshake on conn. It closes conn if the handshake fails.
func startTLS(ctx context.Context, network *http.Transport, conn net.Conn, peer *url.URL) (net.Conn, error) {
	config := &tls.Config{ServerName: peer.Hostname()}
	if network.TLSClientConfig != nil {
		config.RootCAs = network.TLSClientConfig.RootCAs
	}
	secured := tls.Client(conn, config)
	if err := secured.HandshakeContext(ctx); err != nil {
		_ = conn.Close() // it may be closed already
		return nil, err
	}
	return secured, nil
}

// tunnel asks an HTTP proxy for a connection to address.
func tunnel(ctx context.Context, network *http.Transport, via *url.URL, address string) (net.Conn, error) {
	port := cmp.Or(via.Port(), via.Scheme) // a scheme also names its usual port
	conn, err := proxy.Direct.DialContext(ctx, "tcp", net.JoinHostPort(via.Hostname(), port))
	if err == nil && via.Scheme == "https" {
		conn, err = startTLS(ctx, network, conn, via)
	}
	if err != nil {
		return nil, fmt.Errorf("reaching the proxy: %w", err)
	}
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	if err := requestTunnel(conn, via.User, address); err != nil {
		_ = conn.Close() // it may be closed already
		return nil, fmt.Errorf("asking the proxy for a tunnel: %w", cmp.Or(ctx.Err(), err))
	}
	return conn, nil
}

func requestTunnel(conn net.Conn, user *url.Userinfo, address string) error {
	req := &http.Request{Method: http.MethodConnect, URL: &url.URL{Host: address}, Header: http.Header{}}
	if user != nil {
		password, _ := user.Password()
		login := base64.StdEncoding.EncodeToString([]byte(user.Username() + ":" + password))
		req.Header.Set("Proxy-Authorization", "Basic "+login)
	}
	if err := req.Write(conn); err != nil {
		return err
	}
	// The buffered reader cannot read past the proxy's response, because the gateway sends nothing until we do.
	resp, err := http.ReadResponse(bufio.NewReader(conn), req) //nolint:bodyclose // the body is the tunnel
	if err != nil {
		return err
	}
	if resp.StatusCode != http.StatusOK {
		return errors.New(resp.Status)
	}
	return nil
}
