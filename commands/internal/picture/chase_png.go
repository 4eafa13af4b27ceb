package picture

import (
	"math"
	"strconv"

	"github.com/fogleman/gg"

	"spoor/rules/chase"
)

const (
	left, right, top = 118.0, 516.0, 34.0
	// numberedUpTo is the longest chase whose rolls have room for their numbers.
	numberedUpTo = 11
)

type canvas struct {
	*gg.Context
	step float64 // from one round to the next
}

func stepFor(rounds int) float64 { return (right - left - 24) / float64(max(rounds, 1)) }

func (v canvas) x(index int) float64 { return left + 24 + float64(index)*v.step }
func (canvas) y(level int) float64 {
	return bottom - float64(level)*(bottom-top)/float64(len(levels)-1)
}

// PNG implements card.Picture.
func (c Chase) PNG() ([]byte, error) {
	return drawPNG(func(sheet *gg.Context) {
		v := canvas{sheet, stepFor(len(c.Rounds))}
		v.ladder(len(c.Rounds))
		v.course(c)
		v.legend(c)
	})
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
	every := roundStep(float64(6+12*len(strconv.Itoa(rounds))) * 1.2 / v.step)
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
