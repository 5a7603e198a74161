package match_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// quickSwap returns a set-up of Swap with a timer of five seconds, in which a pair hangs unless it is dropped.
func quickSwap(first match.FirstBoard, seats int) *match.Setup {
	setup := setupOf(match.Versus, repeatTo(seats, "swap:tsu")...)
	changeSwap(setup, func(rules *match.Rules) {
		rules.Swap.First = first
		rules.Swap.Seconds = 5
		rules.Puyo.FallTicks = 600
	})
	return setup
}

func changeSwap(setup *match.Setup, change func(*match.Rules)) {
	for seat := range setup.Boards() {
		change(&setup.Seats[seat].Rules)
	}
}

// swapRig plays a round of Swap by hand. Only the first seat presses buttons, and its boards are rensa and blocks.
type swapRig struct{ *rig }

func newSwapRig(t *testing.T, first match.FirstBoard) swapRig {
	return swapRig{newRig(t, quickSwap(first, 2))}
}

func (r swapRig) rensa() *puyo.Board   { return r.BoardOf(0, match.Puyo).(*puyo.Board) }
func (r swapRig) blocks() *tetro.Board { return r.BoardOf(0, match.Tetro).(*tetro.Board) }

// toLastTick plays on until the next tick begins a swap.
func (r swapRig) toLastTick() {
	for r.SwapClock().TicksLeft > 1 {
		r.wait(1)
	}
}

// throughSwap plays on through the next swap and the first tick after it, in which the pieces at the back fall.
func (r swapRig) throughSwap() {
	r.toLastTick()
	_, length := r.SwapProgress(0)
	r.wait(int(length) + 1)
}

// giveRensa gives the first seat a field, and a red pair in hand.
func (r swapRig) giveRensa(rows ...string) {
	r.rensa().SetField(must(puyo.ParseRows(rows...)))
	r.rensa().SetPairs([]puyo.Step{{Pair: puyo.Colours{puyo.Red, puyo.Red}}})
}

// giveBlocks gives the first seat a stack, and an O in hand.
func (r swapRig) giveBlocks(rows ...string) {
	r.blocks().SetPosition(&tetro.Position{Cells: tetro.CellsOf(rows...), Queue: "O"}, nil)
}

// clearDouble has the first seat clear two lines in front, without a combo of Blocks. It returns the attack in puyos.
func (r swapRig) clearDouble() int32 {
	r.giveBlocks(doubleForO()...)
	for pieces := r.Status[0].Pieces; r.Status[0].Pieces == pieces; {
		r.step(logic.Tap(logic.HardDrop), logic.Pad{})
	}
	return r.blocks().Status().Attack*r.TrayUnit(0) + r.comboBonus()
}

// comboBonus is the part of the first seat's attack in this tick that neither of its boards made.
func (r swapRig) comboBonus() int32 {
	return r.Status[0].Attack - r.rensa().Status().Attack - puyo.Width*r.blocks().Status().Attack
}

// backEvents lists the N of the first seat's events of a kind that came from the back.
func (r swapRig) backEvents(kind logic.Kind) (amounts []int32) {
	for _, event := range r.events.List {
		if event.Kind == kind && event.Seat == 1 && event.Back {
			amounts = append(amounts, event.N)
		}
	}
	return amounts
}

// threeLinksForRed pops three plain fours if a red pair falls where it appears.
func threeLinksForRed() []string {
	return []string{
		"...GB.",
		"...GB.",
		"...RGB",
		"Y..RGB",
	}
}

// doubleForO clears two lines if an O falls where it appears.
func doubleForO() []string {
	return []string{
		"#.........",
		"####..####",
		"####..####",
	}
}

// stackHeight is the height of the first seat's Blocks stack.
func (r swapRig) stackHeight() int {
	grid := r.blocks().Visible().Grid
	return grid.Top()
}
