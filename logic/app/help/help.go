// Package help is the pages of "How to play". Start with Open.
package help

import (
	"cmp"
	"strings"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// topic is a page of "How to play". Its picture is the real game, played by a script, unless it has a diagram.
type topic struct {
	text.Topic
	Game    match.Game
	rules   func() match.Rules // nil for the game's usual rules
	field   string             // rows of letters; the first pair is red under yellow
	Garbage int32              // waits above the board at the start
	script  string             // the presses to play, in the letters of scriptButtons
	cpu     match.Who          // plays if there is no script
	seconds int32              // until the picture starts over
	diagram menu.Content       // shown in place of the game; nil for none
}

// Topics are the pages, in order.
var Topics = [...]topic{
	{Topic: text.TopicPop, field: "R..... R..G.B RB.GGB", script: "...<...vvv", seconds: 5},
	{Topic: text.TopicChain, field: ".BGP.. .RBGP. .RBGP. .RBGPY", script: "...<.<.vvv", seconds: 7},
	{Topic: text.TopicGarbage, field: "RO.... ROO..O ROOOGO", Garbage: 9, script: "...<.<.vvv", seconds: 6},
	{
		Topic:   text.TopicLose,
		field:   "..OO.. .OOOO. OBOOGO OBYOGO RRYBBG RGGYYB BBGRRY YPPGGY",
		script:  "....vv.vvv.vvv",
		seconds: 7,
	},
	{Topic: text.TopicBlocks, Game: match.Tetro, cpu: match.CPU(3), seconds: 60},
	{Topic: text.TopicDrill, Game: match.Drill, script: ".xx.xx>>.xx.x<<.xxx.xx<.xx>>>.xx.xx.x<.xxx.xx", seconds: 12},
	{
		Topic:   text.TopicGauge,
		rules:   gaugeRules,
		field:   ".BG... .RBG.. .RBG.. .RBGOY",
		Garbage: 18,
		script:  "...<.<.vvv",
		seconds: 11,
	},
	{Topic: text.TopicFever, rules: feverRules, cpu: match.CPU(4), seconds: 28},
	{Topic: text.TopicSwap, Game: match.Swap, rules: swapRules, cpu: match.CPU(4), seconds: 60},
	{Topic: text.TopicBoss, diagram: view.FightBasics{}},
}

// gaugeRules are those of Fever, with a gauge that three links fill.
func gaugeRules() match.Rules {
	rules, _ := match.Preset(match.Puyo, "fever") // A test plays every page, and would fail without the preset.
	fever := &rules.Puyo.Fever
	fever.StartLamps = fever.Lamps - 3
	return rules
}

// feverRules begin with a fever whose timer is full.
func feverRules() match.Rules {
	rules := gaugeRules()
	fever := &rules.Puyo.Fever
	fever.Mode = puyo.EndlessFever
	fever.Seconds = fever.MostSeconds
	return rules
}

// swapRules are those of Swap, with so little time between swaps that the reader soon sees one.
func swapRules() match.Rules {
	rules := match.Swap.DefaultRules(match.Versus)
	rules.Swap.First = match.PuyoFirst
	rules.Swap.Seconds = 6
	rules.Swap.LeastSeconds = 6
	return rules
}

// scriptButtons are what the letters of a script press. A full stop presses nothing.
var scriptButtons = map[byte]logic.Buttons{
	'<': logic.Left,
	'>': logic.Right,
	'v': logic.Down,
	'x': logic.Down | logic.Anticlockwise,
}

// script is a player who presses one letter's buttons each quarter of a second.
type script struct {
	letters string
	round   *match.Round
}

// Buttons implements logic.Player.
func (s script) Buttons(logic.View) logic.Pad {
	const beat = logic.TicksPerSecond / 4
	clock := int(s.round.Clock())
	if clock/beat >= len(s.letters) {
		return logic.Pad{}
	}

	buttons := scriptButtons[s.letters[clock/beat]]
	if clock%beat == 0 {
		return logic.Push(buttons)
	}
	return logic.Pad{Held: buttons & logic.Down}
}

// Open shows a page, counted from 0.
func Open(sh *shell.Shell, seats *seating.Seats, page int) {
	shown := -1 // the page whose demo is playing
	sh.OpenMenu(nil, func(m *shell.MenuScene) {
		t := &Topics[page]
		if page != shown {
			m.Demo = t.demo(sh)
			shown = page
		}

		m.Shape = menu.Aside
		m.Title = sh.Say(t.Title)
		m.Body = sh.Say(t.Body)
		m.Table = controlsTable(seats, t.setup())
		m.Content = t.diagram
		m.Pager(text.Page, page, len(Topics), func(to int) { page = to })
		m.BackButton()
	})
}

// controlsTable lists the first seat's controls for the game of a set-up.
func controlsTable(seats *seating.Seats, setup *match.Setup) *menu.Table {
	slot := seats.SlotIn(setup, 0)
	table := &menu.Table{Columns: []menu.Column{{Percent: 50, Align: -1}, {Percent: 50, Align: 1, Seat: 1}}}
	table.Add(seats.Shell.DeviceName(slot), "")
	for _, prompt := range seats.GamePrompts(slot, &setup.Seats[0].Rules) {
		table.Add(prompt.Label, prompt.Keys)
	}
	return table
}

// setup returns the game that the topic shows.
func (t *topic) setup() *match.Setup {
	setup := &match.Setup{Mode: match.Solo, FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: t.Game.DefaultRules(match.Versus), Who: cmp.Or(t.cpu, match.Idle)}
	if t.rules != nil {
		setup.Seats[0].Rules = t.rules()
	}
	setup.Field, _ = puyo.ParseRows(strings.Fields(t.field)...) // A test checks that every field parses.
	return setup
}

// demo returns the round that plays beside the topic's words, or nil if it has a diagram.
func (t *topic) demo(sh *shell.Shell) *shell.Demo {
	if t.diagram != nil {
		return nil
	}
	setup := t.setup()
	seed := topicSeed(setup)
	return shell.NewDemo(sh, setup, t.seconds*logic.TicksPerSecond, func() match.Runner {
		runner := cpu.NewRunner(setup, match.NewRound(setup, seed))
		runner.Round.AddGarbage(0, t.Garbage)
		if t.script != "" {
			runner.Players[0] = script{t.script, runner.Round}
		}
		return runner
	})
}

// topicSeed finds a seed whose first pair is red under yellow, which is the pair that the topics' fields are made for.
func topicSeed(setup *match.Setup) uint64 {
	for seed := uint64(1); ; seed++ {
		board, isPuyo := match.NewRound(setup, seed).Board[0].(*puyo.Board)
		if !isPuyo || board.Visible().Next[0] == (puyo.Colours{puyo.Red, puyo.Yellow}) {
			return seed
		}
	}
}
