// Package picture draws chases and hunts, as a PNG and as text.
package picture

import (
	"bytes"
	"image/color"
	"image/png"
	"math"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
)

// A phone shows a picture at about half this size, so nothing in it is small.
const (
	width, height = 640, 420
	bottom        = 328.0 // of the chart, above its labels and legend
)

// A picture brings its own paper, so it reads the same in light and dark themes.
var (
	paper = color.RGBA{0xf7, 0xf2, 0xe6, 0xff}
	rule  = color.RGBA{0xd6, 0xcd, 0xb8, 0xff}
	faded = color.RGBA{0x5e, 0x57, 0x49, 0xff}
	ink   = color.RGBA{0x22, 0x2b, 0x36, 0xff}
)

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

func drawPNG(draw func(*gg.Context)) ([]byte, error) {
	parsed, err := typeface()
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 21, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return nil, err
	}
	sheet := gg.NewContext(width, height)
	sheet.SetFontFace(face)
	sheet.SetColor(paper)
	sheet.Clear()
	draw(sheet)

	var encoded bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, sheet.Image())
	return encoded.Bytes(), err
}

// roundStep is the first of 1, 2, 5, 10, 20 and so on that is at least so large.
func roundStep(least float64) int {
	step := 1
	for i := 0; float64(step) < least; i++ {
		step = []int{2, 5, 10}[i%3] * int(math.Pow10(i/3))
	}
	return step
}
