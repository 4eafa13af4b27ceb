package discord

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/internal/rest"
	"spoor/commands/discord/internal/retry"
	"spoor/commands/internal/engine"
)

// Discord's codes for refusing a list of commands.
const (
	codeDailyLimit = 30034 // too many commands were created today
	codeEntryPoint = 50240 // the list leaves out the command that launches the app's Activity
)

const (
	errNotInServer retry.Fatal = "Spoor is not in the server that DISCORD_GUILD_ID names: " +
		"invite it with the link above, or leave that setting empty"
	errEntryPoint retry.Fatal = "Discord will not replace this app's commands while it has an Activity's " +
		"Entry Point command (code 50240): delete that command, or give Spoor a new app with Activities off"
)

// Discord may refuse to register commands for hours, so this backoff grows longer than the gateway's.
var registrationBackoff = retry.Backoff{First: 500 * time.Millisecond, Longest: 10 * time.Minute}

// A registrar registers the bot's commands. Discord keeps the commands from an earlier start, so the bot is usually
// usable while the registrar is still retrying.
type registrar struct {
	config Config
	api    *rest.Client
	groups []engine.Group
	ids    *commandIDs

	appID string // empty until identifyApp has succeeded
}

// run retries until Discord accepts the commands or ctx ends. It calls failed after each try that will be repeated. It
// returns a retry.Fatal only if the token is bad, or if the bot has no commands and waiting cannot help.
func (r *registrar) run(ctx context.Context, failed func()) error {
	return registrationBackoff.Until(ctx, r.config.Log, "register the commands", func(ctx context.Context) error {
		err := r.try(ctx)
		if err != nil && !retry.IsFatal(err) {
			failed()
		}
		return err
	})
}

// try replaces the whole list of commands, in one call.
func (r *registrar) try(ctx context.Context) error {
	if err := r.identifyApp(ctx); err != nil {
		return err
	}
	all := definitions(r.groups, r.config.GuildID == "")
	var stored []storedCommand
	if err := r.request(ctx, http.MethodPut, r.endpoint(), all, &stored); err != nil {
		return r.explainFailure(ctx, err)
	}
	r.ids.set(stored)
	r.config.Log.Info("registered the commands", "count", len(all), "only_in_server", r.config.GuildID)
	return nil
}

// identifyApp asks for the application's ID and logs the invite link, unless that has been done.
func (r *registrar) identifyApp(ctx context.Context) error {
	if r.appID != "" {
		return nil
	}
	var app struct{ ID string }
	if err := r.request(ctx, http.MethodGet, discordgo.EndpointOAuth2Application("@me"), nil, &app); err != nil {
		return err
	}
	r.appID = app.ID
	r.config.Log.Info("invite Spoor to a server with this link", "link",
		"https://discord.com/oauth2/authorize?client_id="+app.ID+"&scope=bot%20applications.commands&permissions=0")
	return nil
}

// explainFailure adds to a registration error what it means for players. That depends on whether Discord still has the
// commands from an earlier start. If Discord has them, their IDs are stored in r.ids.
func (r *registrar) explainFailure(ctx context.Context, failure error) error {
	if retry.IsFatal(failure) {
		return failure
	}
	var stored []storedCommand
	listErr := r.request(ctx, http.MethodGet, r.endpoint(), nil, &stored)
	refusal := rest.RefusalOf(failure)
	switch {
	case r.lacksServerAccess(failure) && r.lacksServerAccess(listErr):
		return errNotInServer
	case listErr != nil:
		return fmt.Errorf("%w; any that an earlier start registered still work", failure)
	case slices.ContainsFunc(stored, r.isOurs):
		r.ids.set(stored)
		return fmt.Errorf("%w; those that an earlier start registered still work", failure)
	case r.lacksServerAccess(failure):
		return errNotInServer
	case refusal.Code == codeEntryPoint:
		return errEntryPoint
	case refusal.Code == codeDailyLimit:
		return fmt.Errorf("%w; Spoor has no commands until Discord's daily limit on new ones has passed", failure)
	case refusal.Final():
		return retry.Fatal(fmt.Sprintf("Discord refused Spoor's commands (%s)", refusal))
	}
	return fmt.Errorf("%w; Spoor has no commands until this succeeds", failure)
}

// lacksServerAccess reports whether err means that the bot cannot access the server named by Config.GuildID.
func (r *registrar) lacksServerAccess(err error) bool {
	status := rest.RefusalOf(err).Status
	return r.config.GuildID != "" && (status == http.StatusForbidden || status == http.StatusNotFound)
}

func (r *registrar) isOurs(command storedCommand) bool {
	return slices.ContainsFunc(r.groups, func(group engine.Group) bool { return group.Name == command.Name })
}

func (r *registrar) endpoint() string {
	if r.config.GuildID != "" {
		return discordgo.EndpointApplicationGuildCommands(r.appID, r.config.GuildID)
	}
	return discordgo.EndpointApplicationGlobalCommands(r.appID)
}

// request sends body, if it is not nil, as JSON, and decodes the response into answer.
func (r *registrar) request(ctx context.Context, method, endpoint string, body, answer any) error {
	return r.api.AsBot(ctx, func(s *discordgo.Session, within discordgo.RequestOption) error {
		response, err := s.Request(method, endpoint, body, within)
		if err != nil {
			return err
		}
		return discordgo.Unmarshal(response, answer)
	})
}
