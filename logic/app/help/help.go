// Package help is the pages of "How to play". Start with Open.
package help

import (
	"cmp"
	"strings"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// topic is a page of "How to play". Its picture is the real game, played by a script.
type topic struct {
	text.Topic
	Game    match.Game
	field   string // rows of letters; the first pair is red under yellow
	Garbage int32
	script  string
	cpu     match.Who // that plays in place of a script
	seconds int32
}

// Topics are the pages, in order.
var Topics = [...]topic{
	{Topic: text.TopicPop, field: "R..... R..G.B RB.GGB", script: "...<...vvv", seconds: 5},
	{Topic: text.TopicChain, field: ".BGP.. .RBGP. .RBGP. .RBGPY", script: "...<.<.vvv", seconds: 7},
	{Topic: text.TopicGarbage, field: "RO.... ROO..O ROOOGO", Garbage: 9, script: "...<.<.vvv", seconds: 6},
	{Topic: text.TopicLose, field: "..OO.. .OOOO. OBOOGO OBYOGO RRYBBG RGGYYB BBGRRY YPPGGY", script: "....vv.vvv.vvv", seconds: 7},
	{Topic: text.TopicBlocks, Game: match.Tetro, cpu: match.CPU(3), seconds: 60},
	{Topic: text.TopicDrill, Game: match.Drill, script: ".xx.xx>>.xx.x<<.xxx.xx<.xx>>>.xx.xx.x<.xxx.xx", seconds: 12},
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
	buttons := [...]logic.Buttons{0, logic.Left, logic.Right, logic.Down, logic.Down | logic.Anticlockwise}[strings.IndexByte(".<>vx", s.letters[clock/beat])]
	if clock%beat == 0 {
		return logic.Push(buttons)
	}
	return logic.Pad{Held: buttons & logic.Down}
}

// Open shows a page, counted from 0.
func Open(sh *shell.Shell, seats *seating.Seats, page int) {
	shown := -1
	sh.OpenMenu(nil, func(m *shell.MenuScene) {
		l := &Topics[page]
		if page != shown {
			m.Demo = l.demo(sh)
			shown = page
		}
		m.Shape, m.Title, m.Body = menu.Aside, sh.Say(l.Title), sh.Say(l.Body)
		slot := seats.SlotIn(m.Demo.Setup, 0)
		m.Table = &menu.Table{Columns: []menu.Column{{Percent: 50, Align: -1}, {Percent: 50, Align: 1, Seat: 1}}}
		m.Table.Add(sh.DeviceName(slot), "")
		for _, prompt := range seats.GamePrompts(slot, &m.Demo.Setup.Seats[0].Rules) {
			m.Table.Add(prompt.Label, prompt.Keys)
		}
		m.Pager(text.Page, page, len(Topics), func(to int) { page = to })
		m.BackButton()
	})
}

func (l *topic) demo(sh *shell.Shell) *shell.Demo {
	setup := &match.Setup{Mode: match.Solo, FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: l.Game.DefaultRules(match.Versus), Who: cmp.Or(l.cpu, match.Idle)}
	setup.Field, _ = puyo.ParseRows(strings.Fields(l.field)...) // a test holds them to be right
	seed := topicSeed(setup)
	return shell.NewDemo(sh, setup, l.seconds*logic.TicksPerSecond, func() match.Runner {
		runner := cpu.NewRunner(setup, match.NewRound(setup, seed))
		runner.Round.AddGarbage(0, l.Garbage)
		if l.script != "" {
			runner.Players[0] = script{l.script, runner.Round}
		}
		return runner
	})
}

// topicSeed finds a seed that deals the pair which the fields are made for.
func topicSeed(setup *match.Setup) uint64 {
	for seed := uint64(1); ; seed++ {
		board, isPuyo := match.NewRound(setup, seed).Board[0].(*puyo.Board)
		if !isPuyo || board.Visible().Next[0] == (puyo.Colours{puyo.Red, puyo.Yellow}) {
			return seed
		}
	}
}
