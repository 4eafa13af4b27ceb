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

// healthHandler answers with 200 while the gateway, the database and the backups all work, and otherwise with 503. Its
// answer has no file paths and no users' data.
type healthHandler struct {
	connection *discord.Connection
	db         *store.DB
	backups    *dailyBackups // backups is nil if daily backups are off.
}

func (h healthHandler) ServeHTTP(w http.ResponseWriter, req *http.Request) {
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
		if failure := h.backups.lastError.Load(); failure != nil {
			cause, _ := store.Cause(*failure)
			status, report["backup"] = http.StatusServiceUnavailable, "failed: "+cmp.Or(cause, "the log says why")
		}
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(report) // This fails only if the monitor has hung up.
}

func serveHealth(address string, checks healthHandler, log *slog.Logger) (*http.Server, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("HEALTH_ADDR must be a free address, as in 127.0.0.1:8080: %w", err)
	}
	routes := http.NewServeMux()
	routes.Handle("GET /healthz", checks)
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 5 * time.Second}
	go server.Serve(listener) //nolint:errcheck // Serve returns only when the server is closed
	log.Info("serving /healthz", "address", listener.Addr().String())
	return server, nil
}
