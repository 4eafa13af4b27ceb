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

// These sizes are in pixels. A phone shows a picture at about half size, so text and marks are drawn large.
const (
	width, height = 640, 420
	chartBottom   = 328.0 // The axis labels and the legend go below this y coordinate.
)

// A picture has an opaque background, so it looks the same in Discord's light and dark themes.
var (
	backgroundColor = color.RGBA{0xf7, 0xf2, 0xe6, 0xff}
	gridColor       = color.RGBA{0xd6, 0xcd, 0xb8, 0xff}
	labelColor      = color.RGBA{0x5e, 0x57, 0x49, 0xff}
	inkColor        = color.RGBA{0x22, 0x2b, 0x36, 0xff}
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
	sheet.SetColor(backgroundColor)
	sheet.Clear()
	draw(sheet)

	var encoded bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, sheet.Image())
	return encoded.Bytes(), err
}

// axisLabelStep returns the smallest number in the series 1, 2, 5, 10, 20, 50... that is not less than least.
func axisLabelStep(least float64) int {
	step := 1
	for i := 0; float64(step) < least; i++ {
		step = []int{2, 5, 10}[i%3] * int(math.Pow10(i/3))
	}
	return step
}
