package match

import (
	"slices"

	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// SwapRules is what Swap adds to the rules of its two boards. All seats of a match have the same. The method params
// says what each value means.
type SwapRules struct {
	First FirstBoard

	// These members set the timer.
	Seconds      int32
	ShortenBy    int32
	ShortenEvery int32
	LeastSeconds int32
	PauseTicks   int32

	LinePuyos int32

	// These members are about the swap combo.
	ComboTicks int32
	ComboPuyos [comboSteps]int32
	ComboLines [comboSteps]int32
}

// comboSteps is the length of the tables of a swap combo's bonus. Their last entry holds from there on.
const comboSteps = 8

// FirstBoard says which board is in front when a round of Swap begins.
type FirstBoard uint8

// The choices of first board.
const (
	EitherFirst FirstBoard = iota // the round's seed decides
	PuyoFirst
	TetroFirst
)

// usualSwap is the values that every preset of Swap has.
func usualSwap() SwapRules {
	return SwapRules{
		Seconds:      25,
		ShortenBy:    2,
		ShortenEvery: 4,
		LeastSeconds: 15,
		PauseTicks:   30,
		LinePuyos:    puyo.Width,
		ComboTicks:   360,
		ComboPuyos:   [...]int32{3, 6, 9, 12, 15, 15, 15, 15},
		ComboLines:   [...]int32{1, 1, 2, 2, 3, 3, 3, 3},
	}
}

// swapPresets lists the presets of Swap. Each is named after the preset that its Rensa board plays.
var swapPresets = []string{"tsu", "classic"}

func loadSwapPreset(r *Rules) (known bool) {
	if !slices.Contains(swapPresets, r.Preset) {
		return false
	}
	r.Puyo, _ = puyo.Preset(r.Preset)
	r.Tetro, _ = tetro.Preset("modern")
	r.Tetro.GarbageCap = maxLinesAtOnce
	r.Swap = usualSwap()
	return true
}

// swapParams describes Swap's own values, and those of each board with the name of its game in front.
func swapParams(r *Rules) []logic.Param {
	return slices.Concat(r.Swap.params(), withPrefix("puyo_", r.Puyo.PlainParams()), withPrefix("tetro_", r.Tetro.Params()))
}

func withPrefix(prefix string, params []logic.Param) []logic.Param {
	for i := range params {
		params[i].Key = prefix + params[i].Key
	}
	return params
}

func (s *SwapRules) params() []logic.Param {
	return []logic.Param{
		logic.ChoiceParam("swap_first", "the board that begins in front", &s.First, "random", "puyo", "tetro"),
		logic.IntParam("swap_seconds", "time on one board", &s.Seconds, 5, 99),
		logic.IntParam("swap_shorten_by", "seconds that this time loses at each shortening", &s.ShortenBy, 0, 99),
		logic.IntParam("swap_shorten_every", "swaps from one shortening to the next", &s.ShortenEvery, 1, 99),
		logic.IntParam("swap_least_seconds", "the time is never shortened below this", &s.LeastSeconds, 5, 99),
		logic.IntParam("swap_ticks", "pause in which the boards change places", &s.PauseTicks, 1, 180),
		logic.IntParam("swap_line_puyos", "puyos on the tray that make one line", &s.LinePuyos, 1, 30),
		logic.IntParam("swap_combo_ticks", "time for a swap combo after a clear at the back; 0 for no combos",
			&s.ComboTicks, 0, 3600),
		logic.TableParam("swap_combo_puyos", "extra puyos for its 1st, 2nd, 3rd... link in front", s.ComboPuyos[:], 0, 100),
		logic.TableParam("swap_combo_lines", "extra lines for its 1st, 2nd, 3rd... clear in front", s.ComboLines[:], 0, 100),
	}
}

// swapTraits has the buttons of both boards. Repeat, Colours and HardDrop are the Rensa board's.
func swapTraits(r *Rules) Traits {
	traits := puyoTraits(r)
	blocks := tetroTraits(r)
	traits.Buttons |= blocks.Buttons
	traits.Handling = blocks.Handling
	traits.SoloOnly = false
	traits.VersusOnly = true
	return traits
}

func handicapSwap(s *Setup, r *Rules, h Handicap) {
	handicapPuyo(s, r, h)
	handicapTetro(s, r, h)
}

// firstGame is the game of the board that begins in front, in the round with the given seed.
func (s *SwapRules) firstGame(seed uint64) Game {
	random := logic.NewRand(seed, logic.SwapStream)
	if s.First == PuyoFirst || s.First == EitherFirst && random.Chance(50) {
		return Puyo
	}
	return Tetro
}

// period is the ticks of play between a number of swaps and the next.
func (s *SwapRules) period(swaps int32) int32 {
	shortened := s.Seconds - swaps/s.ShortenEvery*s.ShortenBy
	shortest := min(s.LeastSeconds, s.Seconds)
	return max(shortened, shortest) * logic.TicksPerSecond
}

// comboBonus is the puyos that are added to the attack of the clear that has raised a swap combo to a count.
func (s *SwapRules) comboBonus(front Game, count int32) int32 {
	step := min(count, comboSteps) - 1
	if front == Tetro {
		return s.ComboLines[step] * s.LinePuyos
	}
	return s.ComboPuyos[step]
}

// ErrSwapAlone refuses a match in which only some seats play Swap.
var ErrSwapAlone = logic.Errorf("swap_setup.alone",
	"in swap all seats change boards together, so it cannot face another game: give it to every seat")

// ErrSwapDiffers refuses a match whose seats have different values of SwapRules.
var ErrSwapDiffers = logic.Errorf("swap_setup.differs",
	"in swap all seats share one timer, so their rules must agree in every key that begins with swap_")

// checkSwap reports why the seats cannot play Swap together. It passes a set-up in which no seat plays Swap.
func (s *Setup) checkSwap() error {
	first := &s.Seats[0].Rules
	for seat := range s.Boards() {
		rules := &s.Seats[seat].Rules
		switch {
		case (rules.Game == Swap) != (first.Game == Swap):
			return ErrSwapAlone
		case rules.Game == Swap && rules.Swap != first.Swap:
			return ErrSwapDiffers
		}
	}
	return nil
}
