package picture

import (
	"bytes"
	"image/color"
	"image/png"
	"math"
	"strconv"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"

	"spoor/rules/chase"
)

// A phone shows the picture at about half this size, so nothing in it is small.
const (
	width, height = 640, 420
	left, right   = 118.0, 516.0
	top, bottom   = 34.0, 328.0
	// numberedUpTo is the longest chase whose rolls have room for their numbers.
	numberedUpTo = 11
)

// The picture brings its own paper, so it reads the same in light and dark themes.
var (
	paper = color.RGBA{0xf7, 0xf2, 0xe6, 0xff}
	rule  = color.RGBA{0xd6, 0xcd, 0xb8, 0xff}
	faded = color.RGBA{0x5e, 0x57, 0x49, 0xff}
	ink   = color.RGBA{0x22, 0x2b, 0x36, 0xff}
)

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

type canvas struct {
	*gg.Context
	step float64 // from one round to the next
}

func stepFor(rounds int) float64 { return (right - left - 24) / float64(max(rounds, 1)) }

func (v canvas) x(index int) float64 { return left + 24 + float64(index)*v.step }
func (canvas) y(level int) float64 {
	return bottom - float64(level)*(bottom-top)/float64(len(levels)-1)
}

// PNG implements card.Figure.
func (c Chase) PNG() ([]byte, error) {
	parsed, err := typeface()
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 21, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return nil, err
	}
	v := canvas{gg.NewContext(width, height), stepFor(len(c.Rounds))}
	v.SetFontFace(face)
	v.SetColor(paper)
	v.Clear()
	v.ladder(len(c.Rounds))
	v.course(c)
	v.legend(c)

	var encoded bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, v.Image())
	return encoded.Bytes(), err
}

func (v canvas) ladder(rounds int) {
	for level, name := range levels {
		v.SetColor(rule)
		v.DrawRectangle(left, v.y(level)-1, right-left+8, 2)
		v.Fill()
		v.SetColor(faded)
		v.DrawStringAnchored(name, left-14, v.y(level), 1, 0.3)
	}
	const axis = bottom + 38
	v.DrawStringAnchored("round", left-14, axis, 1, 0.3)
	every := 1
	for i := 0; float64(every)*v.step < float64(6+12*len(strconv.Itoa(rounds)))*1.2; i++ {
		every = []int{2, 5, 10}[i%3] * int(math.Pow10(i/3))
	}
	for round := every; round <= rounds; round += every {
		v.DrawStringAnchored(strconv.Itoa(round), v.x(round-1), axis, 0.5, 0.3)
	}
}

func (v canvas) course(c Chase) {
	endLevel, word := c.finish()
	endX, endY := v.x(len(c.Rounds)), v.y(endLevel)
	radius := 17.0
	if len(c.Rounds) > numberedUpTo {
		radius = min(max(v.step/2, 2.5), 7)
	}
	// One stroke for each leg is far quicker to fill than one long path that crosses itself.
	v.SetColor(faded)
	v.SetLineWidth(min(max(v.step/4, 1), 3))
	v.SetLineCapButt()
	for i, round := range c.Rounds {
		nextY := endY
		if i+1 < len(c.Rounds) {
			nextY = v.y(levelOf(c.Rounds[i+1].Die))
		}
		v.DrawLine(v.x(i), v.y(levelOf(round.Die)), v.x(i+1), nextY)
		v.Stroke()
	}
	for i, round := range c.Rounds {
		x, y := v.x(i), v.y(levelOf(round.Die))
		v.SetColor(ink)
		v.DrawCircle(x, y, radius)
		v.Fill()
		v.edgeMark(round.Edge, x, y, radius+10, min(radius+3, 10))
		if len(c.Rounds) <= numberedUpTo {
			v.SetColor(paper)
			v.DrawStringAnchored(strconv.Itoa(round.Kept), x, y, 0.5, 0.3)
		}
	}
	v.SetColor(ink)
	v.DrawRegularPolygon(4, endX, endY, 13, math.Pi/4)
	v.Fill()
	v.DrawStringAnchored(word, endX+18, endY, 0, 0.3)
}

// edgeMark points the way that the edge pulls: down for the pursuers, up for the quarry.
func (v canvas) edgeMark(side chase.Side, x, y, away, size float64) {
	switch side {
	case chase.Pursuers:
		v.DrawRegularPolygon(3, x, y+away, size, math.Pi)
	case chase.Quarry:
		v.DrawRegularPolygon(3, x, y-away, size, 0)
	case chase.Neither:
	}
	v.Fill()
}

func (v canvas) legend(c Chase) {
	if !c.hasEdge() {
		return
	}
	const y = height - 22
	v.SetColor(ink)
	v.edgeMark(chase.Pursuers, left+24, y-2, 0, 10)
	v.DrawStringAnchored("pursuers' edge", left+42, y, 0, 0.3)
	v.edgeMark(chase.Quarry, left+250, y+2, 0, 10)
	v.DrawStringAnchored("quarry's edge", left+268, y, 0, 0.3)
}
