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

// A huntCanvas draws a Hunt, converting its minutes and distances to pixels.
type huntCanvas struct {
	*gg.Context
	Hunt
	pixelsPerMinute, pixelsPerDistance float64
}

const plotLeft, plotRight, plotTop = 76.0, width - 24.0, 44.0

func (p huntCanvas) x(elapsed clock.Minutes) float64 {
	return plotLeft + float64(elapsed)*p.pixelsPerMinute
}
func (p huntCanvas) y(mile hunt.Distance) float64 {
	return chartBottom - float64(mile)*p.pixelsPerDistance
}

// PNG implements card.Picture.
func (h Hunt) PNG() ([]byte, error) {
	return drawPNG(func(sheet *gg.Context) {
		p := huntCanvas{Context: sheet, Hunt: h}
		p.pixelsPerMinute = (plotRight - plotLeft) / float64(max(h.lastPoint().elapsed, 1))
		p.pixelsPerDistance = (chartBottom - plotTop) / float64(h.farthestMile())
		p.shadeNightAndRain()
		p.drawMileAxis()
		p.drawTimeAxis()
		p.drawPlaces()
		p.drawPaths()
		p.drawLegend()
	})
}

func (p huntCanvas) shadeNightAndRain() {
	for i, to := range p.points[1:] {
		left, right := math.Round(p.x(p.points[i].elapsed)), math.Round(p.x(to.elapsed))
		p.fillRectIf(to.night, nightShade, left, plotTop, right-left, chartBottom-plotTop)
		p.fillRectIf(to.rain, rainShade, left, plotTop, right-left, chartBottom-plotTop)
	}
}

func (p huntCanvas) fillRectIf(wanted bool, shade color.Color, x, y, w, h float64) {
	if wanted && w > 0 {
		p.SetColor(shade)
		p.DrawRectangle(x, y, w, h)
		p.Fill()
	}
}

func (p huntCanvas) drawMileAxis() {
	every := axisLabelStep(55 / (p.pixelsPerDistance * float64(hunt.Mile)))
	farthest := p.farthestMile()
	for mile := 0; hunt.Distance(mile)*hunt.Mile <= farthest; mile += every {
		y := p.y(hunt.Distance(mile) * hunt.Mile)
		p.fillRectIf(true, gridColor, plotLeft, y-1, plotRight-plotLeft, 2)
		p.SetColor(labelColor)
		p.DrawStringAnchored(strconv.Itoa(mile), plotLeft-12, y, 1, 0.3)
	}
	p.DrawStringAnchored("miles", plotLeft-12, plotTop-28, 1, 0.3)
}

// drawTimeAxis labels the time axis at each point where a label fits. The first label of each day names the day. Other
// labels give the time of day, and are omitted if the hunt is longer than a day.
func (p huntCanvas) drawTimeAxis() {
	nextFreeX, day := 0.0, 0
	for _, at := range p.points {
		label := at.time.OfDay().String()
		if at.time.Day() != day {
			label = "Day " + strconv.Itoa(at.time.Day())
		}
		length, _ := p.MeasureString(label)
		x := p.x(at.elapsed)
		start := min(x-length/2, width-length-4)
		longHunt := p.lastPoint().elapsed > clock.Day
		if start < nextFreeX || longHunt && at.time.Day() == day {
			continue
		}
		p.fillRectIf(true, labelColor, x-1, chartBottom, 2, 9)
		p.DrawStringAnchored(label, start, chartBottom+26, 0, 0.3)
		nextFreeX, day = start+length+14, at.time.Day()
	}
}

// drawPlaces draws a line across the chart at each place: dashed for a landmark, and solid and named for the lair.
func (p huntCanvas) drawPlaces() {
	p.SetLineWidth(3)
	for _, at := range p.places {
		y := p.y(at.mile)
		if at.lair {
			p.drawSegment(placeInk, plotLeft, y, plotRight, y)
			p.DrawString("lair", plotLeft+8, y-8)
		} else {
			p.drawDashedLine(plotLeft, plotRight, y)
		}
	}
}

func (p huntCanvas) drawDashedLine(left, right, y float64) {
	for x := left; x+10 <= right; x += 16 {
		p.fillRectIf(true, placeInk, x, y-1.5, 10, 3)
	}
}

func (p huntCanvas) drawPaths() {
	p.SetLineWidth(4)
	for i, to := range p.points[1:] {
		from := p.points[i]
		if from.quarryKnown && to.quarryKnown {
			p.drawSegment(quarryInk, p.x(from.elapsed), p.y(from.quarry), p.x(to.elapsed), p.y(to.quarry))
		}
		p.drawSegment(inkColor, p.x(from.elapsed), p.y(from.mile), p.x(to.elapsed), p.y(to.mile))
	}
	p.SetColor(inkColor)
	for _, at := range p.points {
		if at.endsStep {
			p.DrawCircle(p.x(at.elapsed), p.y(at.mile), 6)
			p.Fill()
		}
	}
}

func (p huntCanvas) drawSegment(pen color.Color, x1, y1, x2, y2 float64) {
	p.SetColor(pen)
	p.DrawLine(x1, y1, x2, y2)
	p.Stroke()
}

func (p huntCanvas) drawLegend() {
	const y = height - 24
	x := plotLeft
	key := func(wanted bool, label string, pen color.Color, thickness float64) {
		if wanted {
			p.fillRectIf(true, pen, x, y-thickness/2, 26, thickness)
			p.SetColor(inkColor)
			p.DrawStringAnchored(label, x+34, y, 0, 0.3)
			length, _ := p.MeasureString(label)
			x += length + 48
		}
	}
	var some point
	for _, at := range p.points {
		some.quarryKnown = some.quarryKnown || at.quarryKnown
		some.night, some.rain = some.night || at.night, some.rain || at.rain
	}
	key(true, p.followerLabel(), inkColor, 5)
	key(some.quarryKnown, p.quarryLabel(), quarryInk, 5)
	key(some.night, "night", nightShade, 20)
	key(some.rain, "rain", rainShade, 20)
	if slices.ContainsFunc(p.places, func(at place) bool { return !at.lair }) {
		p.drawDashedLine(x, x+26, y)
		key(true, "landmark", color.Transparent, 0)
	}
}
