package match

import (
	"rensa/logic"
	"rensa/logic/tetro"
)

// Garbage is counted in puyos on a Puyo board and in lines on a Blocks board, so it is converted
// between the two. A chain's puyos become points, and enough points become lines. A Blocks board
// fills a gauge with each clear, and the gauge becomes puyos when the combo ends.
//
// Replays of mixed matches depend on these tables, so a change needs a new replay version
// that keeps the old ones.
var (
	// pointsForLines is the chain points that send 1, 2, 3... lines in one link.
	pointsForLines = [...]int32{210, 630, 1050, 1710, 3000, 4500, 7000}

	// gaugeForClear is what a clear adds to the gauge, by the rows cleared. The gauge is the attack that a Blocks board
	// saves up during a combo against Puyo boards.
	gaugeForClear = [...]int32{0, 0, 1, 2, 4}
	// gaugeForSpin is what a full T-spin adds to the gauge, by the rows cleared.
	gaugeForSpin = [...]int32{0, 2, 3, 4}
	// comboForGauge is the lengths of combo from which a clear adds 1, 2, 3 and 4 more.
	comboForGauge = [...]int32{2, 7, 11, 15}

	// puyosForGauge is the garbage that a gauge sends. A formula takes over where the table ends.
	puyosForGauge = [...]int32{0, 6, 8, 10, 12, 14, 16, 18, 20, 24, 28, 33, 38, 43, 49, 55, 61, 68}
)

const (
	pointsPerPuyo      = 70
	maxLinesAtOnce     = 7 // the most that rise at a time on a Blocks board with a Puyo rival
	gaugeForBackToBack = 1
	gaugeForPerfect    = 6
	maxGauge           = 60
)

// A route is a way of converting garbage.
type route uint8

const (
	direct route = iota // both boards count in the same unit
	puyosToLines
	linesToPuyos
)

// routes has an entry for each sender's and receiver's game whose garbage needs converting.
var routes = [GameCount][GameCount]route{
	Puyo:  {Tetro: puyosToLines},
	Tetro: {Puyo: linesToPuyos},
}

// converter turns a sender's attack into the receiver's unit.
type converter struct {
	route  route
	points int32 // the points of the running chain that have sent no line yet
	gauge  int32 // what the running combo has saved up
}

func newConverter(sender, receiver Game) converter { return converter{route: routes[sender][receiver]} }

// convert takes what cancelling has left of this tick's attack, and returns it in the receiver's unit. The attack has
// been scaled by the dial's percent already. What a Blocks board saves up in its gauge is scaled here.
func (c *converter) convert(sender logic.Board, status *logic.Status, attack, percent int32) int32 {
	switch c.route {
	case puyosToLines:
		return c.lines(attack, status.Chaining)
	case linesToPuyos:
		if board, ok := sender.(*tetro.Board); ok && attack > 0 {
			c.fillGauge(board, attack, percent)
		}
		return c.puyos(status.Chaining)
	default:
		return attack
	}
}

// lines returns the lines that a link's puyos send. Points that are left over count towards
// the next link of the same chain.
func (c *converter) lines(puyos int32, chaining bool) int32 {
	if !chaining {
		c.points = 0
	}
	if puyos == 0 {
		return 0
	}

	c.points += puyos * pointsPerPuyo
	lines := reached(pointsForLines[:], c.points)
	if lines > 0 {
		c.points -= pointsForLines[lines-1]
	}
	return lines
}

// fillGauge adds a board's latest clear to the gauge, but no more than the attack that cancelling has left of it.
func (c *converter) fillGauge(board *tetro.Board, attack, percent int32) {
	gauge := max(gaugeFor(board.LastClear()), board.Rules().Scoring.Attack.Least)
	worth := (gauge*percent + 99) / 100 // rounded up
	c.gauge = min(c.gauge+min(worth, attack), maxGauge)
}

// puyos empties the gauge at the first lock that clears nothing, and returns the puyos that it sends.
func (c *converter) puyos(chaining bool) int32 {
	if chaining {
		return 0
	}

	gauge := c.gauge
	c.gauge = 0
	if int(gauge) < len(puyosForGauge) {
		return puyosForGauge[gauge]
	}
	return (gauge*gauge - 21*gauge + 204) / 2
}

// gaugeFor is what a clear adds to the gauge.
func gaugeFor(c tetro.Clear) int32 {
	if c.Perfect {
		return gaugeForPerfect
	}

	byRows := gaugeForClear[:]
	if c.Spin == tetro.FullSpin {
		byRows = gaugeForSpin[:]
	}
	rows := min(int(c.Lines), len(byRows)-1)
	gauge := byRows[rows] + reached(comboForGauge[:], c.Combo)
	if c.BackToBack {
		gauge += gaugeForBackToBack
	}
	return gauge
}

// reached counts the rising thresholds that a value has reached.
func reached(thresholds []int32, value int32) int32 {
	var n int32
	for int(n) < len(thresholds) && value >= thresholds[n] {
		n++
	}
	return n
}
