package characters

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/names"
	"spoor/store"
)

// An intent is what a user meant by a new name that is close to an old one.
type intent string

const (
	renameOld intent = "rename"
	updateOld intent = "update"
	addSecond intent = "add"
)

const answerPath = "character answer"

var meaning = engine.Choice("as", "What the name meant",
	input.Choices[intent]{{Value: renameOld}, {Value: updateOld}, {Value: addSecond}}).Required()

// A question is a /character set that waits for its user to say what the name meant.
type question struct {
	Near store.CharacterID `json:"near_character"`
	Args map[string]string `json:"args"`
	// The options were authorized under these conditions, so the question lapses if either changes.
	ByDM   bool `json:"by_dm"`
	Strict bool `json:"strict"`
}

var pendingQuestion = engine.Pending[question]{Kind: store.PendingNameQuestion}

// setOrAsk saves the character. If a new character's name looks like a misspelling of an existing name, it asks the
// user what they meant instead.
func setOrAsk(c *engine.Context, ch store.Character) (card.Card, error) {
	if ch.ID != 0 {
		return setCharacter(c, ch)
	}
	near, found := nearestName(c, ch.Name)
	if !found {
		return setCharacter(c, ch)
	}
	pending := pendingQuestion.New(c, c.User.ID, question{near.ID, c.Route.Args, c.IsDM(), c.Campaign.Strict})
	c.Tx.SavePending(&pending)
	choice := func(label string, meant intent) card.Button {
		return card.ButtonFor(label, answerPath, pending.ID).With(meaning.Spec().Name, string(meant))
	}
	asking := card.New(card.Mixed, near.Name, "Is this the same character?",
		card.F("**%s** is very like **%s**. Nothing has changed yet.", ch.Name, near.Name))
	asking.Private = true
	return asking.With(choice("Rename", renameOld), choice("Keep the old name", updateOld),
		choice("Add a second character", addSecond)), nil
}

// nearestName finds the existing character whose name the typed name most likely misspells. It searches one player's
// characters. If a DM names no player, any character whose name is one typo away also matches.
func nearestName(c *engine.Context, typed string) (nearest store.Character, found bool) {
	playedBy, anyones, fewest := player.Or(c, c.User).ID, c.IsDM() && !c.Given(player), 0
	for _, ch := range c.Tx.Characters(c.Campaign.ID) {
		edits, near := names.Misspelling(typed, ch.Name)
		if near && (ch.Player.ID == playedBy || anyones && edits == 1) && (!found || edits < fewest) {
			nearest, found, fewest = ch, true, edits
		}
	}
	return nearest, found
}

var errQuestionClosed = engine.Refuse("That question is closed",
	"It has been answered, or things have changed since. Type `/character set` again.")

func mayAnswer(c *engine.Context) error {
	asked, pending := pendingQuestion.Load(c)
	if asked.Near == 0 || pending.Used || pending.User != c.User.ID || asked.ByDM && !c.IsDM() ||
		asked.Strict != c.Campaign.Strict {
		return errQuestionClosed
	}
	return nil
}

// answer handles the user's reply to "Is this the same character?". It runs the waiting /character set accordingly.
func answer(c *engine.Context) (card.Card, error) {
	asked, pending := pendingQuestion.Load(c)
	meant := meaning.Get(c)
	c.Route = card.Route{Path: "character set", Args: asked.Args}
	c.Entry.Command = c.Route.Path
	if meant != addSecond {
		near, exists := c.Tx.Character(asked.Near)
		if !exists {
			return card.Card{}, noun.Gone()
		}
		if meant == renameOld {
			c.Route = c.Route.With(rename.Spec().Name, name.Get(c))
		}
		c.Route = c.Route.With(name.Spec().Name, near.Name)
	}
	ch, err := toSet.Find(c)
	if err == nil {
		err = needPlayer(c, ch)
	}
	if err != nil {
		return card.Card{}, err
	}
	c.Tx.MarkPendingUsed(&pending)
	return setCharacter(c, ch)
}

// applyRename gives the character the name of the rename option, if that was given and is free.
func applyRename(c *engine.Context, ch *store.Character) error {
	wanted := rename.Or(c, ch.Name)
	if wanted == ch.Name {
		return nil
	}
	if other, taken := c.Tx.CharacterNamed(c.Campaign.ID, wanted); taken && other.ID != ch.ID {
		return engine.Refuse("That name is taken", card.F("There is a character called **%s** here already.", other.Name),
			"Choose another name.")
	}
	if c.Tx.TrailsTried(ch.ID) > input.TrailsOfRemoved {
		return errOnTooManyTrails
	}
	c.Tx.RenameCharacter(ch, wanted)
	return nil
}
