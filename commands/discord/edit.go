package discord

import (
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/internal/rest"
)

// codeTooManyEdits is Discord's limit on editing messages that are over an hour old. New messages do not share it.
const codeTooManyEdits = 30046

// mayPostInstead reports whether a new message could get through where an edit met this refusal. Discord has
// many reasons to refuse an edit, such as an archived thread or a deleted card, so only the hopeless are listed.
func mayPostInstead(refusal rest.Refusal) bool {
	switch refusal.Code {
	case codeTooManyEdits:
		return true
	case discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged:
		return false
	}
	return refusal.Final() && refusal.Status != http.StatusRequestEntityTooLarge
}

// editOrPost returns a call that makes the edit and, if Discord refuses that, posts a new message at once.
func (x *exchange) editOrPost(edit, post call) call {
	return func(s *discordgo.Session, to *discordgo.Interaction, within discordgo.RequestOption) error {
		err := edit(s, to, within)
		refusal := rest.RefusalOf(err)
		if !mayPostInstead(refusal) {
			return err
		}
		x.log.Info("an edit was refused, so the card goes as a new message", "interaction", x.ID, "error", refusal)
		return post(s, to, within)
	}
}

// respondWith sends a message as the interaction's first response. A reply replaces only
// a card that is exactly as private as itself, so posting it instead shows it to the same people.
func (x *exchange) respondWith(m message) delivery {
	if !m.isEdit() {
		return x.sendFirst(m.respond)
	}
	posted := m
	posted.replaces = false
	return x.sendFirst(x.editOrPost(m.respond, posted.respond))
}

// fillInWith sends a message in the place that deferReply kept for it, which is always private.
func (x *exchange) fillInWith(m message) delivery {
	m.data.Flags = discordgo.MessageFlagsEphemeral
	return x.send(x.api.Upload, x.editOrPost(m.fillIn, m.followUp), time.Now().Add(time.Minute))
}
