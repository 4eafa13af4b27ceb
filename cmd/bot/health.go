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

// health answers with 200 while all of its parts work, and otherwise 503. It shows no path and no data.
type health struct {
	connection *discord.Connection
	db         *store.DB
	backups    *dailyBackups // nil if there are none
}

func (h health) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	ctx, cancel := context.WithTimeout(req.Context(), 2*time.Second)
	defer cancel()
	status, report := http.StatusOK, map[string]string{"gateway": "ok", "database": "ok"}
	if !h.connection.Up() {
		status, report["gateway"] = http.StatusServiceUnavailable, "down"
	}
	if err := h.db.Check(ctx); err != nil {
		cause, _ := store.Cause(err)
		status, report["database"] = http.StatusServiceUnavailable, cmp.Or(cause, "not answering")
	}
	if h.backups != nil {
		report["backup"] = "ok"
		if failure := h.backups.failure.Load(); failure != nil {
			cause, _ := store.Cause(*failure)
			status, report["backup"] = http.StatusServiceUnavailable, "failed: "+cmp.Or(cause, "the log says why")
		}
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(report) // the monitor has hung up
}

func serveHealth(address string, checks health, log *slog.Logger) (*http.Server, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("HEALTH_ADDR must be a free address, as in 127.0.0.1:8080: %w", err)
	}
	routes := http.NewServeMux()
	routes.Handle("GET /healthz", checks)
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 5 * time.Second}
	go server.Serve(listener) //nolint:errcheck // it ends only when it is closed
	log.Info("serving /healthz", "address", listener.Addr().String())
	return server, nil
}
