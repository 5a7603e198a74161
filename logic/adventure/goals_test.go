package adventure_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

func TestStarsComeOnlyWithAWin(t *testing.T) {
	first := adventure.Meeting{}
	last := adventure.Meeting{Step: adventure.LastStep}
	for why, c := range map[string]struct {
		meeting adventure.Meeting
		mode    match.Mode
		feats   adventure.Feats
		want    adventure.Stars
	}{
		"a loss":                {first, match.Versus, adventure.Feats{adventure.Chain: 9}, 0},
		"a slow win":            {first, match.Versus, adventure.Feats{adventure.Win: 1, adventure.Chain: 1, adventure.Seconds: 999}, 0b001},
		"a slow win by a chain": {first, match.Versus, adventure.Feats{adventure.Win: 1, adventure.Chain: 2, adventure.Seconds: 999}, 0b011},
		"a quick win":           {first, match.Versus, adventure.Feats{adventure.Win: 1, adventure.Seconds: 20}, 0b101},
		"the last duel":         {last, match.Versus, adventure.Feats{adventure.Win: 1, adventure.Chain: 9}, 0b010},
		"a flawless fight":      {last, match.Boss, adventure.Feats{adventure.Win: 1, adventure.Chain: 9}, 0b101},
		"a heart lost":          {last, match.Boss, adventure.Feats{adventure.Win: 1, adventure.HeartsLost: 1}, 0b001},
	} {
		if got := c.meeting.Judge(c.mode, &c.feats); got != c.want {
			t.Errorf("%s earns %03b, want %03b", why, got, c.want)
		}
	}
}

// featsOf has a CPU play a meeting on easy as its hero, and returns the round and the hero's feats.
func featsOf(game match.Game, step adventure.Step, hero, rival match.Who) (*match.Round, adventure.Feats) {
	setup := adventure.Meeting{Step: step, Game: game}.Setup(usualCompany(game))
	setup.Seats[0].Who = hero
	setup.Seats[1].Who = rival
	round, recording := playOut(&setup, 3)
	return round, adventure.CountFeats(&setup, recording)
}

func TestFeatsAgreeWithTheBoardsInRensa(t *testing.T) {
	round, feats := featsOf(match.Puyo, 1, match.CPU(3), match.CPU(1))
	field := round.Board[0].(*puyo.Board).Visible().Field
	ledger := round.Ledger(0)
	dug := 2*puyo.Width + int32(ledger.Fallen) - int32(field.Holding(puyo.Garbage).Count())

	want := adventure.Feats{
		adventure.Win:       1,
		adventure.Chain:     round.Status[0].BestChain,
		adventure.DugPuyos:  dug,
		adventure.Cancelled: int32(ledger.Cancelled + ledger.Clashed),
		adventure.Seconds:   round.Clock() / logic.TicksPerSecond,
	}
	if feats != want || dug == 0 {
		t.Errorf("got %v, want %v", feats, want)
	}
}

func TestFeatsAgreeWithTheBoardsInBlocks(t *testing.T) {
	round, feats := featsOf(match.Tetro, 1, match.CPU(3), match.Idle)
	board := round.Board[0].(*tetro.Board)
	dug := int32(4)
	for y := range 4 {
		if board.Cell(0, y) == tetro.Garbage || board.Cell(1, y) == tetro.Garbage {
			dug--
		}
	}
	if feats[adventure.DugLines] != dug || dug == 0 || feats[adventure.Chain] != 0 || feats[adventure.Lines] == 0 {
		t.Errorf("got %v, with %d lines dug", feats, dug)
	}
}

func TestTheRivalsFeatsDoNotCount(t *testing.T) {
	round, feats := featsOf(match.Puyo, 2, match.Idle, match.CPU(3))
	want := adventure.Feats{adventure.Seconds: round.Clock() / logic.TicksPerSecond}
	if feats != want || round.Status[1].BestChain == 0 {
		t.Errorf("got %v, against a chain of %d", feats, round.Status[1].BestChain)
	}
}
