package archive

import (
	"cmp"
	"math"

	"spoor/commands/internal/input"
	"spoor/rules/bestiary"
	"spoor/rules/clock"
	"spoor/rules/mount"
	"spoor/store"
)

var (
	mounts = &list{converter: newConverter(newMountItem, (*mountItem).toRecord), maxPerParent: input.MountsInCampaign}

	partnerships = &list{converter: newConverter(newPartnershipItem, (*partnershipItem).toRecord), parent: mounts}
)

type mountItem struct {
	Name         string           `json:"name"`
	Kind         string           `json:"kind,omitzero"`
	Owner        user             `json:"owner"`
	OwnerSettled bool             `json:"owner_settled,omitzero"`
	FromDM       bool             `json:"from_dm,omitzero"`
	Rider        string           `json:"rider,omitzero"`
	HitDice      bestiary.HitDice `json:"hd"`
	Riding       bestiary.Riding  `json:"riding"`
	// Move is 0 if the movement rate is not known. It is nil in a file from before mounts had one.
	Move        *int            `json:"move"`
	Flying      bool            `json:"flying,omitzero"`
	Fly         int             `json:"fly,omitzero"`
	Modifier    int             `json:"modifier,omitzero"`
	Obeys       mount.Obedience `json:"obeys"`
	Morale      int             `json:"morale"`
	Tamed       bool            `json:"tamed,omitzero"`
	Unbroken    bool            `json:"unbroken,omitzero"`
	Devoted     bool            `json:"devoted,omitzero"`
	InControl   bool            `json:"in_control,omitzero"`
	Afoot       bool            `json:"afoot,omitzero"`
	Status      mount.Status    `json:"status,omitzero"`
	HitPoints   int             `json:"hp,omitzero"`
	Wounds      int             `json:"wounds,omitzero"`
	HurtInFight bool            `json:"hurt_in_fight,omitzero"`
	MissedClimb bool            `json:"missed_climb,omitzero"`
	SinceWound  int             `json:"since_wound,omitzero"`
	Fled        bool            `json:"fled,omitzero"`
	WaitingBond int             `json:"waiting_bond,omitzero"`
	Rolls       int             `json:"rolls,omitzero"`

	Partnerships stream[partnershipItem] `json:"partnerships,omitempty"`
}

func (mountItem) list() *list { return mounts }

func (m *mountItem) Validate() error {
	return cmp.Or(
		normalizeText("name", &m.Name, input.Name),
		normalizeOptionalText("kind", &m.Kind, input.Name),
		inField("owner", m.Owner.Validate()),
		normalizeWith("hd", &m.HitDice, bestiary.ParseHitDice),
		normalizeChoice("riding", &m.Riding, input.Ridings),
		checkNumber("move", valueOr(m.Move, 0), input.Range{Max: input.Move.Max}),
		checkOptionalNumber("fly", m.Fly, input.Move),
		checkNumber("modifier", m.Modifier, input.Modifier),
		normalizeChoice("obeys", &m.Obeys, input.Obediences),
		checkNumber("morale", m.Morale, input.Morale),
		normalizeOptionalChoice("status", &m.Status, input.Absences),
		checkNumber("hp", m.HitPoints, input.HitPoints),
		checkNumber("wounds", m.Wounds, input.HitPoints),
		check("wounds", m.HitPoints == 0 || m.Wounds <= m.HitPoints, "give no more wounds than hit points"),
		checkNumber("since_wound", m.SinceWound, input.Range{Max: int(mount.FightEndsAfter) - 1}),
		checkNumber("waiting_bond", m.WaitingBond, input.Bond),
		checkNumber("rolls", m.Rolls, input.Range{Max: math.MaxInt32}),
	)
}

func newMountItem(m *store.Mount, out *exportState) *mountItem {
	out.rememberName(m.Name)
	return &mountItem{
		Name: m.Name, Kind: m.Kind, Owner: newUser(m.Owner), OwnerSettled: m.OwnerSettled, FromDM: m.FromDM,
		Rider: out.nameOf(characters, int64(m.Rider)), Rolls: m.Rolls,
		HitDice: m.HitDice, Riding: m.Riding, Move: new(m.Move), Flying: m.Flying, Fly: m.Fly,
		Modifier: m.Modifier, Obeys: m.Obeys, Morale: m.Morale, Tamed: m.Tamed, Unbroken: m.Unbroken,
		Devoted: m.Devoted, InControl: m.InControl, Afoot: m.Afoot, Status: m.Status, WaitingBond: m.WaitingBond,
		HitPoints: m.HitPoints, Wounds: m.Wounds, HurtInFight: m.HurtInFight, MissedClimb: m.MissedClimb,
		SinceWound: int(m.SinceWound), Fled: m.Fled,
	}
}

func (m *mountItem) toRecord(in *importState) (*store.Mount, error) {
	in.lacksListedStats = m.Move == nil
	rider, riderErr := in.lookUpOptional("rider", characters, m.Rider)
	return &store.Mount{
		Name: m.Name, Kind: m.Kind, Owner: m.Owner.toUser(),
		Ownership: mount.Ownership{OwnerSettled: m.OwnerSettled, FromDM: m.FromDM},
		Rider:     store.CharacterID(rider), Rolls: m.Rolls,
		Animal: mount.Animal{
			HitDice: m.HitDice, Riding: m.Riding, Move: valueOr(m.Move, 0), Flying: m.Flying, Fly: m.Fly,
			Modifier: m.Modifier, Obeys: m.Obeys, Morale: m.Morale, Tamed: m.Tamed, Unbroken: m.Unbroken,
			Devoted: m.Devoted, InControl: m.InControl, Afoot: m.Afoot, Status: m.Status, WaitingBond: m.WaitingBond,
			Health: mount.Health{
				HitPoints: m.HitPoints, Wounds: m.Wounds, HurtInFight: m.HurtInFight, MissedClimb: m.MissedClimb,
				SinceWound: clock.Minutes(m.SinceWound), Fled: m.Fled,
			},
		},
	}, cmp.Or(in.registerName("name", m.Name), riderErr)
}

type partnershipItem struct {
	Character string `json:"character"`
	Bond      int    `json:"bond"`
	Practice  int    `json:"practice"`
}

func (partnershipItem) list() *list { return partnerships }

func (p *partnershipItem) Validate() error {
	return cmp.Or(checkNumber("bond", p.Bond, input.Bond), checkNumber("practice", p.Practice, input.Practice))
}

func newPartnershipItem(p *store.Partnership, out *exportState) *partnershipItem {
	return &partnershipItem{Character: out.nameOf(characters, int64(p.Character)), Bond: p.Bond, Practice: p.Practice}
}

func (p *partnershipItem) toRecord(in *importState) (*store.Partnership, error) {
	character, err := in.lookUp("character", characters, p.Character)
	return &store.Partnership{
		Character: store.CharacterID(character), Partnership: mount.Partnership{Bond: p.Bond, Practice: p.Practice},
	}, cmp.Or(err, in.registerName("character", p.Character))
}
