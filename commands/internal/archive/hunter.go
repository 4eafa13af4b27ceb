package archive

import (
	"cmp"
	"reflect"

	"spoor/commands/internal/input"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
	"spoor/store"
)

// A hunterItem is the DM's tracker on a trail. It is the zero value on a trail that has none.
type hunterItem struct {
	Name       string               `json:"name,omitzero"`
	Level      int                  `json:"level,omitzero"`
	Wisdom     int                  `json:"wis,omitzero"`
	Survival   *int                 `json:"survival,omitzero"`
	Move       int                  `json:"move,omitzero"`
	Fly        int                  `json:"fly,omitzero"`
	Roll       int                  `json:"roll,omitzero"`
	SecondRoll int                  `json:"second_roll,omitzero"`
	ThirdRoll  int                  `json:"third_roll,omitzero"`
	Edition    tracking.EditionName `json:"edition,omitzero"`
	CastAbout  int                  `json:"cast_about,omitzero"`
	Travels    hunt.Travels         `json:"travels,omitzero"`
	Waiting    bool                 `json:"waiting,omitzero"`
	GaveUp     bool                 `json:"gave_up,omitzero"`
	Pending    bool                 `json:"pending,omitzero"`
	Signs      int                  `json:"signs,omitzero"`
	Noticed    bool                 `json:"noticed,omitzero"`
	Passed     []legItem            `json:"passed,omitempty"`
}

// Validate checks a hunter that has come the given distance along its trail.
func (h *hunterItem) Validate(distance int) error {
	if reflect.ValueOf(*h).IsZero() {
		return nil
	}
	return cmp.Or(
		check("name", h.Name != "", "a hunter needs one"),
		normalizeText("name", &h.Name, input.Name),
		checkOptionalNumber("level", h.Level, input.Level),
		checkOptionalNumber("wis", h.Wisdom, input.Wisdom),
		checkNumber("survival", valueOr(h.Survival, 0), input.Survival),
		check("move", h.Move != 0, "a hunter needs one"),
		checkNumber("move", h.Move, input.Move),
		checkOptionalNumber("fly", h.Fly, input.Move),
		checkOptionalNumber("roll", h.Roll, input.Percent),
		checkOptionalNumber("second_roll", h.SecondRoll, input.Percent),
		checkOptionalNumber("third_roll", h.ThirdRoll, input.Percent),
		normalizeOptionalChoice("edition", &h.Edition, input.Editions),
		checkNumber("cast_about", h.CastAbout, input.Range{Max: int(hunt.SearchLength) - 1}),
		normalizeOptionalChoice("travels", &h.Travels, input.Travels),
		checkNumber("signs", h.Signs, distanceRange),
		validateLegs("passed", h.Passed, 0),
		check("passed", len(h.Passed) == 0 || h.Passed[len(h.Passed)-1].At <= distance,
			"it needs a hunter that has come so far"),
	)
}

func newHunterItem(h *hunt.Hunter) hunterItem {
	if h == nil {
		return hunterItem{}
	}
	stats := h.Stats
	return hunterItem{
		Name: h.Name, Level: stats.Level, Wisdom: stats.Wisdom, Survival: skillBonus(stats.Survival),
		Move: stats.Move, Fly: h.Fly,
		Roll: h.Rolls[0], SecondRoll: h.Rolls[1], ThirdRoll: h.Rolls[2], Edition: h.Edition,
		CastAbout: int(h.Searching), Travels: h.Travels, Passed: convertAll(h.Passed, newLegItem),
		Waiting: h.HasCaughtUp(), GaveUp: h.HasGivenUp(), Signs: int(h.Signs), Noticed: h.Noticed,
		Pending: h.State == hunt.HunterCaughtUp || h.State == hunt.HunterLost,
	}
}

func (h *hunterItem) toHunter() *hunt.Hunter {
	if h.Name == "" {
		return nil
	}
	return &hunt.Hunter{
		Name: h.Name, Travels: h.Travels, State: store.HunterState(h.Waiting, h.GaveUp, h.Pending),
		Stats: tracking.Tracker{Level: h.Level, Wisdom: h.Wisdom, Survival: toSkill(h.Survival), Move: h.Move},
		Rolls: [3]int{h.Roll, h.SecondRoll, h.ThirdRoll}, Edition: h.Edition,
		Searching: clock.Minutes(h.CastAbout), Passed: convertAll(h.Passed, legItem.toLeg),
		Signs: hunt.Distance(h.Signs), Noticed: h.Noticed, Fly: h.Fly,
	}
}
