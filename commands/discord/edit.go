package discord

import (
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/internal/rest"
)

// codeTooManyEdits is Discord's error for too many edits of messages that are over an hour old. That limit does not
// apply to new messages.
const codeTooManyEdits = 30046

// mayPostInstead reports whether a new message might succeed after Discord refused an edit. Discord has many reasons to
// refuse an edit, such as an archived thread or a deleted card. So it assumes that a new message would succeed,
// except after the errors that would stop one too.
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

// respondWith sends a message as the interaction's first response. If an edit is refused, it posts a new message. That
// leaks nothing, because a reply replaces a card only if both are private or both are public.
func (x *exchange) respondWith(m message) delivery {
	if !m.isEdit() {
		return x.sendFirst(m.respond)
	}
	posted := m
	posted.replaces = false
	return x.sendFirst(x.editOrPost(m.respond, posted.respond))
}

// fillInWith replaces the placeholder from deferReply with the message. The message is always private.
func (x *exchange) fillInWith(m message) delivery {
	m.data.Flags = discordgo.MessageFlagsEphemeral
	return x.send(x.api.Upload, x.editOrPost(m.fillIn, m.followUp), time.Now().Add(time.Minute))
}
