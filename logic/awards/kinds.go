package awards

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
)

// Kind is what an award is given for.
type Kind uint8

// These are the kinds of award. The comment beside a kind says what its figure counts.
const (
	Chain     Kind = iota // the links of the seat's longest chain
	Combo                 // the seat's longest combo in Blocks
	Depth                 // the rows of the seat's deepest dig
	Fevers                // fevers that a full gauge began
	Seeds                 // ready-made chains fired in fever
	SwapCombo             // the clears of the seat's longest swap combo
	AllClear              // all clears
	Pops                  // coloured puyos popped
	Lines                 // lines cleared
	Drilled               // blocks drilled away
	Attack                // garbage sent
	Defence               // garbage cancelled
	Air                   // capsules of air collected
	Pace                  // pieces placed in a minute of play
	Start                 // rounds in which the seat was the first to clear anything
	Tough                 // garbage that landed on the board
	Score                 // points
	Turns                 // turns of a piece
	Steps                 // the digger's steps
	Lasting               // seconds in play

	// These kinds can be earned only in a boss fight.

	Damage // the giant's health that the seat's attacks took
	Charge // what the seat added to the team's gauge
	Burst  // the seat's links and lines in bursts
	Cover  // the mates' garbage that the seat cancelled
	Tasks  // the tasks that the seat did

	// The remaining kinds are true of everybody, so that even seats that did nothing get awards that differ.

	Sport    // rounds played
	Company  // the other players
	Together // the seconds that the match lasted

	// KindCount is the number of kinds.
	KindCount
)

// A measure says how one kind of award is earned.
type measure struct {
	games  []match.Game // the games in which it can be earned; nil for all
	least  int64        // the lowest figure that is worth the award
	appeal int64        // how glad a player is of it, from 1 to 12
	// ownUnit says that each game counts the figure in a unit of its own, so that it cannot be compared between games.
	ownUnit bool
	// versusOnly says that the award makes no sense in a boss fight.
	versusOnly bool
	figure     func(f *Figures, c *counts) int64
}

var (
	onlyPuyo   = []match.Game{match.Puyo}
	onlySwap   = []match.Game{match.Swap}
	withPuyos  = []match.Game{match.Puyo, match.Swap}
	withLines  = []match.Game{match.Tetro, match.Swap}
	onlyDrill  = []match.Game{match.Drill}
	withPieces = []match.Game{match.Puyo, match.Tetro, match.Swap}
	withChains = []match.Game{match.Puyo, match.Drill, match.Swap}
)

var measures = [KindCount]measure{
	Chain:     {games: withChains, least: 2, appeal: 10, figure: func(_ *Figures, c *counts) int64 { return c.bestChain }},
	Combo:     {games: withLines, least: 2, appeal: 9, figure: func(_ *Figures, c *counts) int64 { return c.bestCombo }},
	Depth:     {games: onlyDrill, least: 2, appeal: 10, figure: func(_ *Figures, c *counts) int64 { return c.bestDepth }},
	Fevers:    {games: onlyPuyo, least: 1, appeal: 10, figure: func(_ *Figures, c *counts) int64 { return c.fevers }},
	Seeds:     {games: onlyPuyo, least: 1, appeal: 9, versusOnly: true, figure: func(_ *Figures, c *counts) int64 { return c.seeds }},
	SwapCombo: {games: onlySwap, least: 1, appeal: 10, figure: func(_ *Figures, c *counts) int64 { return c.bestSwapCombo }},
	AllClear:  {games: withPieces, least: 1, appeal: 9, figure: func(_ *Figures, c *counts) int64 { return c.allClears }},
	Pops:      {games: withPuyos, least: 1, appeal: 8, figure: func(_ *Figures, c *counts) int64 { return c.popped }},
	Lines:     {games: withLines, least: 1, appeal: 8, figure: func(_ *Figures, c *counts) int64 { return c.lines }},
	Drilled:   {games: onlyDrill, least: 1, appeal: 8, figure: func(_ *Figures, c *counts) int64 { return c.drilled }},
	Attack:    {least: 3, appeal: 7, ownUnit: true, versusOnly: true, figure: func(_ *Figures, c *counts) int64 { return c.sent }},
	Defence:   {least: 3, appeal: 7, ownUnit: true, figure: func(_ *Figures, c *counts) int64 { return c.blocked }},
	Air:       {games: onlyDrill, least: 1, appeal: 7, figure: func(_ *Figures, c *counts) int64 { return c.capsules }},
	Pace:      {games: withPieces, least: 15, appeal: 6, figure: pace},
	Start:     {games: withPieces, least: 1, appeal: 6, versusOnly: true, figure: func(_ *Figures, c *counts) int64 { return c.firstClears }},
	Tough:     {least: 6, appeal: 4, ownUnit: true, figure: func(_ *Figures, c *counts) int64 { return c.taken }},
	Score:     {least: 10, appeal: 5, ownUnit: true, figure: func(_ *Figures, c *counts) int64 { return c.score }},
	Turns:     {games: withPieces, least: 5, appeal: 3, figure: func(_ *Figures, c *counts) int64 { return c.turns }},
	Steps:     {games: onlyDrill, least: 5, appeal: 3, figure: func(_ *Figures, c *counts) int64 { return c.steps }},
	Lasting:   {appeal: 2, figure: func(_ *Figures, c *counts) int64 { return c.ticks / logic.TicksPerSecond }},

	Damage: {least: 5, appeal: 12, figure: func(_ *Figures, c *counts) int64 { return c.damage }},
	Charge: {least: 4, appeal: 10, figure: func(_ *Figures, c *counts) int64 { return c.charge }},
	Burst:  {least: 1, appeal: 11, figure: func(_ *Figures, c *counts) int64 { return c.burstCount }},
	Cover:  {least: 3, appeal: 12, figure: func(_ *Figures, c *counts) int64 { return c.covered }},
	Tasks:  {least: 1, appeal: 11, figure: func(_ *Figures, c *counts) int64 { return c.tasks }},

	Sport:    {appeal: 1, figure: func(f *Figures, _ *counts) int64 { return f.rounds }},
	Company:  {least: 1, appeal: 1, figure: func(f *Figures, _ *counts) int64 { return int64(f.seats - 1) }},
	Together: {appeal: 1, figure: func(f *Figures, _ *counts) int64 { return f.ticks / logic.TicksPerSecond }},
}

// pace is the pieces that a seat placed in a minute, while it was in play.
func pace(_ *Figures, c *counts) int64 {
	const minute = 60 * logic.TicksPerSecond
	return c.pieces * minute / max(c.ticks, 1)
}

// appliesTo reports whether the award can be earned in a game.
func (m *measure) appliesTo(game match.Game) bool {
	return m.games == nil || slices.Contains(m.games, game)
}
