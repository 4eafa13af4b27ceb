package hunt

import (
	"cmp"
	"fmt"

	"spoor/rules/clock"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

// A model is the rules played the plain way: one minute at a time, with a diary of where each band has been.
// It shares nothing with the rules but their types and the tracking roll.
type model struct {
	clock   clock.Clock
	edition *tracking.Edition
	book    book
	rained  []bool // in each minute so far

	quarry     diary
	quarryMove int
	travels    Travels
	// A quarry with the default hours that passed mile 0 outside them goes on until the light changes.
	lateByDay, lateByNight bool
	lair                   Distance
	mile                   Distance // the party's, on the quarry's trail

	party            diary
	ranger           trackerRoll
	move             int // on land, of the ranger's companion
	rangerFly, fly   int // the flying moves of their mounts, or 0
	givenMove        int
	givenPace        units.Pace
	trailMove        int // given for the trail alone
	hiding           bool
	ground           tracking.Ground
	toGo             Distance
	marched, halted  clock.Minutes
	marchRoll, onDie int
	exhausted        bool
	saves            []int // the DCs that the latest order called for

	hunter         Hunter
	rolls          []int
	hunterAt       Distance
	cast           clock.Minutes
	caught, gaveUp bool
	signs          Distance
	noticed        bool

	events []Event

	// These describe the trail and the party's tracks as they stood when their hunts ended.
	trailAtEnd, tracksAtEnd string
}

// A diary has a band's mile at the end of each minute, the last being now, and the ground from each mile on.
type diary struct {
	miles   []Distance
	patches []patch
}

type patch struct {
	from   Distance
	ground tracking.Ground
	hidden bool
}

func (d diary) now() Distance { return d.miles[len(d.miles)-1] }

// around gives the patch at a mile, and where the next begins, or else where the band is.
func (d diary) around(mile Distance) (here patch, next Distance) {
	for _, p := range d.patches {
		if p.from > mile {
			return here, p.from
		}
		here = p
	}
	return here, 1 << 50
}

func (m *model) conditions(d diary, mile Distance) tracking.Conditions {
	here, _ := d.around(mile)
	c := tracking.Conditions{Hidden: here.hidden, Light: SkyLight(m.clock)}
	c.Ground = here.ground
	for back := 1; back < len(d.miles) && d.miles[len(d.miles)-1-back] >= mile; back++ {
		if c.Age++; back <= len(m.rained) && m.rained[len(m.rained)-back] {
			c.Rain++
		}
	}
	return c
}

func (m *model) moveQuarry() {
	at := m.quarry.now()
	m.lateByDay, m.lateByNight = m.lateByDay && m.clock.IsDay(), m.lateByNight && !m.clock.IsDay()
	if here, _ := m.quarry.around(at); m.lateByDay || m.lateByNight || m.inHours(m.travels) {
		at = min(at+m.book.walking(m.quarryMove, here.ground), cmp.Or(m.lair, 1<<50))
	}
	m.quarry.miles = append(m.quarry.miles, at)
}

// placeLair puts the lair so many minutes of travel beyond both the quarry and the last leg.
func (m *model) placeLair(minutes clock.Minutes) {
	m.lair = max(m.quarry.now(), m.quarry.patches[len(m.quarry.patches)-1].from)
	here, _ := m.quarry.around(m.lair)
	for range minutes {
		m.lair += m.book.walking(m.quarryMove, here.ground)
	}
}

// holdsInSomeLight reports whether the ranger's roll holds by daylight, which is the best that there is.
func (m *model) holdsInSomeLight() bool {
	c := m.conditions(m.quarry, m.mile)
	c.Light = tracking.GoodLight
	return m.edition.Assess(c, m.ranger.stats).Holds(m.ranger.face)
}

func (m *model) partySpeed(onTrail bool, order Order) Distance {
	own, ranger := m.fullSpeeds(onTrail)
	if m.hiding {
		own /= 2
	}
	if !onTrail {
		return own
	}
	c := m.conditions(m.quarry, m.mile)
	if order.Torches && c.Light == tracking.Darkness {
		c.Light = tracking.PoorLight
	}
	assessed := m.edition.Assess(c, m.ranger.stats)
	if !assessed.Holds(m.ranger.face) {
		return 0
	}
	return min(own, share(ranger, assessed.Rate.Fraction))
}

// hunterSpeed is asked at the start of each minute, and counts the minutes of casting about.
func (m *model) hunterSpeed() Distance {
	closingIn := m.hunter.Travels != Never && m.party.now()-m.hunterAt <= Mile
	if m.caught || m.gaveUp || m.tracksAtEnd != "" || !closingIn && !m.inHours(m.hunter.Travels) {
		return 0
	}
	c := m.conditions(m.party, m.hunterAt)
	c.Count = 2 // the ranger and their companion
	walking := m.book.walking(m.hunter.Stats.Move, c.Ground)
	if m.hunter.ByScent() && (c.Hidden || c.Ground == tracking.Trackless || c.Rain >= clock.Hour) {
		return max(walking, m.book.flying(m.hunter.Fly)) / 4
	} else if m.hunter.ByScent() {
		return max(walking, m.book.flying(m.hunter.Fly))
	}
	if assessed := m.edition.Assess(c, m.hunter.Stats); assessed.Holds(m.rolls[0]) {
		m.cast = 0
		return share(walking, assessed.Rate.Fraction)
	}
	if c.Light != tracking.Darkness {
		if m.cast++; m.cast == 60 {
			m.cast, m.rolls = 0, m.rolls[1:]
			m.gaveUp = len(m.rolls) == 0
		}
	}
	return 0
}

// notice reports whether the party notices its hunter for the first time.
func (m *model) notice() bool {
	isNews := !m.noticed && m.signs > 0 && m.party.now()-m.hunterAt <= m.signs
	m.noticed = m.noticed || isNews
	return isNews
}

// minute plays one, with the party going at a speed. It reports whether a leg, a hunter or an event stops the clock.
func (m *model) minute(speed Distance, onTrail bool) (stopped bool) {
	hunterSpeed, afloat := m.hunterSpeed(), m.isAfloat(onTrail)
	m.moveQuarry()
	if speed > 0 && onTrail {
		here, leg := m.quarry.around(m.mile)
		speed = min(m.mile+speed, leg, m.quarry.now()) - m.mile
		m.mile, m.ground = m.mile+speed, here.ground
		stopped = m.mile == leg
	} else if m.toGo > 0 {
		speed = min(speed, m.toGo)
		m.toGo -= speed
	}
	if last, _ := m.party.around(m.party.now()); speed > 0 && (last.ground != m.ground || last.hidden != m.hiding) {
		m.party.patches = append(m.party.patches, patch{m.party.now(), m.ground, m.hiding})
	}
	m.party.miles = append(m.party.miles, m.party.now()+speed)
	if _, leg := m.party.around(m.hunterAt); hunterSpeed > 0 {
		m.hunterAt = min(m.hunterAt+hunterSpeed, leg, m.party.now())
		m.caught = m.hunterAt == m.party.now()
		stopped = m.notice() || m.caught || stopped
	}
	m.rained, m.clock = append(m.rained, m.clock.Raining()), m.clock.After(1)
	m.tire(speed > 0 && !afloat)
	for _, e := range m.events {
		if e.Due == m.clock.Now {
			m.clock.RainFor, stopped = max(m.clock.RainFor, e.Rain), true
		}
	}
	return stopped
}

func (m *model) wait(length clock.Minutes) {
	for stopped := false; length > 0 && !stopped; length-- {
		stopped = m.minute(0, false)
	}
}

// camp waits until the party is rested and a dawn has come, but not past a time.
func (m *model) camp(until clock.Time) (stopped bool) {
	dawned := m.exhausted
	for back := clock.Minutes(0); m.marched > 0 && back <= m.halted; back++ {
		dawned = dawned || (m.clock.Now-clock.Time(back)).OfDay() == m.clock.Dawn
	}
	for !stopped && m.clock.Now < until && (!dawned || m.marched > 0) {
		stopped = m.minute(0, false)
		dawned = dawned || m.clock.Now.OfDay() == m.clock.Dawn
	}
	return stopped
}

// walk goes on until something stops the party, but not past a time. It also reports whether what stopped it was
// a leg, a hunter or an event.
func (m *model) walk(onTrail bool, order Order, until clock.Time) (_ Ending, stopped bool) {
	length, open, afloat := order.For, order.For == 0 && !m.hasDoneItsMarch(onTrail), m.isAfloat(onTrail)
	if length == 0 && !open {
		length = 120
	}
	for played := clock.Minutes(1); ; played++ {
		wasDay, hadGoal := m.clock.IsDay(), m.toGo > 0
		stopped = m.minute(m.partySpeed(onTrail, order), onTrail)
		halted, turned := m.partySpeed(onTrail, order) == 0, wasDay != m.clock.IsDay()
		switch {
		case onTrail && m.mile == m.quarry.now():
			m.trailAtEnd = m.trail()
			return CaughtUp, true
		case !onTrail && hadGoal && m.toGo == 0:
			m.tracksAtEnd, m.hiding = m.tracks(), false
			return Arrived, true
		case m.exhausted && !afloat:
			return Exhausted, stopped
		case turned && wasDay && (open || halted):
			return Nightfall, stopped
		case halted:
			return Lost, true
		case stopped || played == length || m.clock.Now == until || open && (turned || m.hasDoneItsMarch(onTrail)):
			return stillGoing[onTrail], stopped
		}
	}
}

var stillGoing = map[bool]Ending{true: OnTheTrail, false: OnTheMove}

// journey plays an order for a day or more.
func (m *model) journey(onTrail bool, order Order) (ending Ending) {
	until := m.clock.Now + clock.Time(order.For)
	order.For = 0
	for stopped := false; !stopped && m.clock.Now < until; {
		switch {
		case !m.clock.IsDay() || m.hasDoneItsMarch(onTrail):
			ending, stopped = stillGoing[onTrail], m.camp(until)
		case m.partySpeed(onTrail, order) == 0:
			return Lost
		default:
			ending, stopped = m.walk(onTrail, order, until)
			stopped = stopped || (!m.clock.IsDay() || m.hasDoneItsMarch(onTrail)) && m.hasSign(onTrail)
		}
	}
	return ending
}

func (m *model) hasSign(onTrail bool) bool {
	return m.noticed && !m.gaveUp && m.tracksAtEnd == "" ||
		onTrail && m.quarry.now()-m.mile <= 3*Mile && m.holdsInSomeLight()
}

const (
	trailFormat  = "%d of %d, %s old, %s of rain"
	tracksFormat = trailFormat + ", caught %t, gave up %t, noticed %t"
)

func (m *model) trail() string {
	c := m.conditions(m.quarry, m.mile)
	return cmp.Or(m.trailAtEnd, fmt.Sprintf(trailFormat, m.mile, m.quarry.now(), c.Age, c.Rain))
}

func (m *model) tracks() string {
	c := m.conditions(m.party, m.hunterAt)
	return cmp.Or(m.tracksAtEnd,
		fmt.Sprintf(tracksFormat, m.hunterAt, m.party.now(), c.Age, c.Rain, m.caught, m.gaveUp, m.noticed))
}
