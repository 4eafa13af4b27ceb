package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"spoor/commands/discord"
	"spoor/store"
)

// serveHealth answers /healthz with 200 while the gateway and the database both work, and otherwise 503.
func serveHealth(address string, connection *discord.Connection, db *store.DB, log *slog.Logger) (*http.Server, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("HEALTH_ADDR must be a free address, as in 127.0.0.1:8080: %w", err)
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, req *http.Request) {
		ctx, cancel := context.WithTimeout(req.Context(), 2*time.Second)
		defer cancel()
		status, report := http.StatusOK, map[string]string{"gateway": "ok", "database": "ok"}
		if !connection.Up() {
			status, report["gateway"] = http.StatusServiceUnavailable, "down"
		}
		if err := db.Check(ctx); err != nil {
			cause, _ := store.Cause(err)
			status, report["database"] = http.StatusServiceUnavailable, cmp.Or(cause, "not answering")
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(report) // the monitor has hung up
	})
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 5 * time.Second}
	go server.Serve(listener) //nolint:errcheck // it ends only when it is closed
	log.Info("serving /healthz", "address", listener.Addr().String())
	return server, nil
}
