package picture

import (
	"math"
	"strconv"

	"github.com/fogleman/gg"

	"spoor/rules/chase"
)

const (
	left, right, top = 118.0, 516.0, 34.0
	// maxRoundsWithNumbers is the most rounds for which the chart has room to print the number of each roll.
	maxRoundsWithNumbers = 11
)

type chaseCanvas struct {
	*gg.Context
	pixelsPerRound float64
}

// roundSpacing returns the distance in pixels between rounds on a chart of that many rounds.
func roundSpacing(rounds int) float64 { return (right - left - 24) / float64(max(rounds, 1)) }

func (v chaseCanvas) x(index int) float64 { return left + 24 + float64(index)*v.pixelsPerRound }
func (chaseCanvas) y(rowIndex int) float64 {
	return chartBottom - float64(rowIndex)*(chartBottom-top)/float64(len(rowLabels)-1)
}

// PNG implements card.Picture.
func (c Chase) PNG() ([]byte, error) {
	return drawPNG(func(sheet *gg.Context) {
		v := chaseCanvas{sheet, roundSpacing(len(c.Rounds))}
		v.drawAxes(len(c.Rounds))
		v.drawRounds(c)
		v.drawLegend(c)
	})
}

func (v chaseCanvas) drawAxes(rounds int) {
	for rowIndex, name := range rowLabels {
		v.SetColor(gridColor)
		v.DrawRectangle(left, v.y(rowIndex)-1, right-left+8, 2)
		v.Fill()
		v.SetColor(labelColor)
		v.DrawStringAnchored(name, left-14, v.y(rowIndex), 1, 0.3)
	}
	const axis = chartBottom + 38
	v.DrawStringAnchored("round", left-14, axis, 1, 0.3)
	every := axisLabelStep(float64(6+12*len(strconv.Itoa(rounds))) * 1.2 / v.pixelsPerRound)
	for round := every; round <= rounds; round += every {
		v.DrawStringAnchored(strconv.Itoa(round), v.x(round-1), axis, 0.5, 0.3)
	}
}

func (v chaseCanvas) drawRounds(c Chase) {
	endRow, word := c.endPoint()
	endX, endY := v.x(len(c.Rounds)), v.y(endRow)
	radius := 17.0
	if len(c.Rounds) > maxRoundsWithNumbers {
		radius = min(max(v.pixelsPerRound/2, 2.5), 7)
	}
	// Drawing each segment separately is much faster than drawing one long path that crosses itself.
	v.SetColor(labelColor)
	v.SetLineWidth(min(max(v.pixelsPerRound/4, 1), 3))
	v.SetLineCapButt()
	for i, round := range c.Rounds {
		nextY := endY
		if i+1 < len(c.Rounds) {
			nextY = v.y(rowOfDie(c.Rounds[i+1].Die))
		}
		v.DrawLine(v.x(i), v.y(rowOfDie(round.Die)), v.x(i+1), nextY)
		v.Stroke()
	}
	for i, round := range c.Rounds {
		x, y := v.x(i), v.y(rowOfDie(round.Die))
		v.SetColor(inkColor)
		v.DrawCircle(x, y, radius)
		v.Fill()
		v.drawEdgeMark(round.Edge, x, y, radius+10, min(radius+3, 10))
		if len(c.Rounds) <= maxRoundsWithNumbers {
			v.SetColor(backgroundColor)
			v.DrawStringAnchored(strconv.Itoa(round.Kept), x, y, 0.5, 0.3)
		}
	}
	v.SetColor(inkColor)
	v.DrawRegularPolygon(4, endX, endY, 13, math.Pi/4)
	v.Fill()
	v.DrawStringAnchored(word, endX+18, endY, 0, 0.3)
}

// drawEdgeMark draws a triangle for the side that had the edge. It points down for the pursuers and up for the quarry.
func (v chaseCanvas) drawEdgeMark(side chase.Side, x, y, away, size float64) {
	switch side {
	case chase.Pursuers:
		v.DrawRegularPolygon(3, x, y+away, size, math.Pi)
	case chase.Quarry:
		v.DrawRegularPolygon(3, x, y-away, size, 0)
	case chase.Neither:
	}
	v.Fill()
}

func (v chaseCanvas) drawLegend(c Chase) {
	if !c.hasEdge() {
		return
	}
	const y = height - 22
	v.SetColor(inkColor)
	v.drawEdgeMark(chase.Pursuers, left+24, y-2, 0, 10)
	v.DrawStringAnchored("pursuers' edge", left+42, y, 0, 0.3)
	v.drawEdgeMark(chase.Quarry, left+250, y+2, 0, 10)
	v.DrawStringAnchored("quarry's edge", left+268, y, 0, 0.3)
}
