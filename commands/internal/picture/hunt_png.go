package picture

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/fogleman/gg"

	"spoor/rules/clock"
	"spoor/rules/hunt"
)

var (
	nightShade = color.NRGBA{0x22, 0x2b, 0x36, 0x24}
	rainShade  = color.NRGBA{0x2f, 0x7f, 0xd1, 0x50}
	quarryInk  = color.RGBA{0xb4, 0x3a, 0x22, 0xff}
	placeInk   = color.RGBA{0x1e, 0x6e, 0x42, 0xff}
)

// A plot places a hunt on the paper.
type plot struct {
	*gg.Context
	Hunt
	perMinute, perDistance float64
}

const plotLeft, plotRight, plotTop = 76.0, width - 24.0, 44.0

func (p plot) x(elapsed clock.Minutes) float64 { return plotLeft + float64(elapsed)*p.perMinute }
func (p plot) y(mile hunt.Distance) float64    { return bottom - float64(mile)*p.perDistance }

// PNG implements card.Picture.
func (h Hunt) PNG() ([]byte, error) {
	return drawPNG(func(sheet *gg.Context) {
		p := plot{Context: sheet, Hunt: h}
		p.perMinute = (plotRight - plotLeft) / float64(max(h.last().elapsed, 1))
		p.perDistance = (bottom - plotTop) / float64(h.farthest())
		p.sky()
		p.miles()
		p.times()
		p.markPlaces()
		p.lines()
		p.legend()
	})
}

func (p plot) sky() {
	for i, to := range p.points[1:] {
		left, right := math.Round(p.x(p.points[i].elapsed)), math.Round(p.x(to.elapsed))
		p.shade(to.night, nightShade, left, plotTop, right-left, bottom-plotTop)
		p.shade(to.rain, rainShade, left, plotTop, right-left, bottom-plotTop)
	}
}

func (p plot) shade(wanted bool, shade color.Color, x, y, w, h float64) {
	if wanted && w > 0 {
		p.SetColor(shade)
		p.DrawRectangle(x, y, w, h)
		p.Fill()
	}
}

func (p plot) miles() {
	every := roundStep(55 / (p.perDistance * float64(hunt.Mile)))
	farthest := p.farthest()
	for mile := 0; hunt.Distance(mile)*hunt.Mile <= farthest; mile += every {
		y := p.y(hunt.Distance(mile) * hunt.Mile)
		p.shade(true, rule, plotLeft, y-1, plotRight-plotLeft, 2)
		p.SetColor(faded)
		p.DrawStringAnchored(strconv.Itoa(mile), plotLeft-12, y, 1, 0.3)
	}
	p.DrawStringAnchored("miles", plotLeft-12, plotTop-28, 1, 0.3)
}

// times labels the start, and then each point that has room: by its day if that is new, and else by its hour.
func (p plot) times() {
	free, day := 0.0, 0
	for _, at := range p.points {
		label := at.time.OfDay().String()
		if at.time.Day() != day {
			label = "Day " + strconv.Itoa(at.time.Day())
		}
		length, _ := p.MeasureString(label)
		x := p.x(at.elapsed)
		start := min(x-length/2, width-length-4)
		longHunt := p.last().elapsed > clock.Day
		if start < free || longHunt && at.time.Day() == day {
			continue
		}
		p.shade(true, faded, x-1, bottom, 2, 9)
		p.DrawStringAnchored(label, start, bottom+26, 0, 0.3)
		free, day = start+length+14, at.time.Day()
	}
}

// markPlaces draws a line across the chart at each place: dashed for a landmark, and solid and named for the lair.
func (p plot) markPlaces() {
	p.SetLineWidth(3)
	for _, at := range p.places {
		y := p.y(at.mile)
		if at.lair {
			p.line(placeInk, plotLeft, y, plotRight, y)
			p.DrawString("lair", plotLeft+8, y-8)
		} else {
			p.dashes(plotLeft, plotRight, y)
		}
	}
}

func (p plot) dashes(left, right, y float64) {
	for x := left; x+10 <= right; x += 16 {
		p.shade(true, placeInk, x, y-1.5, 10, 3)
	}
}

func (p plot) lines() {
	p.SetLineWidth(4)
	for i, to := range p.points[1:] {
		from := p.points[i]
		if from.seen && to.seen {
			p.line(quarryInk, p.x(from.elapsed), p.y(from.quarry), p.x(to.elapsed), p.y(to.quarry))
		}
		p.line(ink, p.x(from.elapsed), p.y(from.mile), p.x(to.elapsed), p.y(to.mile))
	}
	p.SetColor(ink)
	for _, at := range p.points {
		if at.stop {
			p.DrawCircle(p.x(at.elapsed), p.y(at.mile), 6)
			p.Fill()
		}
	}
}

func (p plot) line(pen color.Color, x1, y1, x2, y2 float64) {
	p.SetColor(pen)
	p.DrawLine(x1, y1, x2, y2)
	p.Stroke()
}

func (p plot) legend() {
	const y = height - 24
	x := plotLeft
	key := func(wanted bool, label string, pen color.Color, thickness float64) {
		if wanted {
			p.shade(true, pen, x, y-thickness/2, 26, thickness)
			p.SetColor(ink)
			p.DrawStringAnchored(label, x+34, y, 0, 0.3)
			length, _ := p.MeasureString(label)
			x += length + 48
		}
	}
	var some point
	for _, at := range p.points {
		some.seen, some.night, some.rain = some.seen || at.seen, some.night || at.night, some.rain || at.rain
	}
	key(true, p.followers(), ink, 5)
	key(some.seen, p.followed(), quarryInk, 5)
	key(some.night, "night", nightShade, 20)
	key(some.rain, "rain", rainShade, 20)
	if slices.ContainsFunc(p.places, func(at place) bool { return !at.lair }) {
		p.dashes(x, x+26, y)
		key(true, "landmark", color.Transparent, 0)
	}
}
