package app

import (
	"cmp"
	"strings"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// topic is a page of "How to play". Its picture is the real game, played by a script.
type topic struct {
	text.Topic
	game    match.Game
	field   string // rows of letters; the first pair is red under yellow
	garbage int32
	script  string
	cpu     match.Who // that plays in place of a script
	seconds int32
}

var topics = [...]topic{
	{Topic: text.TopicPop, field: "R..... R..G.B RB.GGB", script: "...<...vvv", seconds: 5},
	{Topic: text.TopicChain, field: ".BGP.. .RBGP. .RBGP. .RBGPY", script: "...<.<.vvv", seconds: 7},
	{Topic: text.TopicGarbage, field: "RO.... ROO..O ROOOGO", garbage: 9, script: "...<.<.vvv", seconds: 6},
	{Topic: text.TopicLose, field: "..OO.. .OOOO. OBOOGO OBYOGO RRYBBG RGGYYB BBGRRY YPPGGY", script: "....vv.vvv.vvv", seconds: 7},
	{Topic: text.TopicBlocks, game: match.Tetro, cpu: match.CPU(3), seconds: 60},
	{Topic: text.TopicDrill, game: match.Drill, script: ".xx.xx>>.xx.x<<.xxx.xx<.xx>>>.xx.xx.x<.xxx.xx", seconds: 12},
}

// script is a player who presses one letter's buttons each quarter of a second.
type script struct {
	letters string
	round   *match.Round
}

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

func openHelp(sh *shell, seats *seats, page int) {
	shown := -1
	sh.open(nil, func(m *menuScene) {
		l := &topics[page]
		if page != shown {
			m.demo = l.demo(sh)
			shown = page
		}
		m.Shape, m.Title, m.Body = menu.Aside, sh.say(l.Title), sh.say(l.Body)
		slot := seats.slotIn(m.demo.Setup, 0)
		m.Table = &menu.Table{Columns: []menu.Column{{Percent: 50, Align: -1}, {Percent: 50, Align: 1, Seat: 1}}}
		m.Table.Add(sh.deviceName(slot), "")
		for _, prompt := range seats.gamePrompts(slot, &m.demo.Setup.Seats[0].Rules) {
			m.Table.Add(prompt.Label, prompt.Keys)
		}
		m.Pager(text.Page, page, len(topics), func(to int) { page = to })
		m.backButton()
	})
}

func (l *topic) demo(sh *shell) *demo {
	setup := &match.Setup{Mode: match.Solo, FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: l.game.DefaultRules(match.Versus), Who: cmp.Or(l.cpu, match.Idle)}
	setup.Field, _ = puyo.ParseRows(strings.Fields(l.field)...) // a test holds them to be right
	seed := topicSeed(setup)
	return newDemo(sh, setup, l.seconds*logic.TicksPerSecond, func() match.Runner {
		runner := cpu.NewRunner(setup, match.NewRound(setup, seed))
		runner.Round.AddGarbage(0, l.garbage)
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
