package app

import (
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/cpu"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/settings"
	"rensa/logic/tetro"
	"rensa/logic/training"
)

func (r *rig) loseSolo() {
	r.lose(input.LeftKeys)
	r.awaitMenu()
}

func TestSoloScoresAreKeptByGameAndPreset(t *testing.T) {
	r := newRig(t)
	r.choose("Solo")
	r.set("Game", "Blocks")
	r.choose("Start")
	r.loseSolo()
	r.wantScreen("A new best!")
	points := r.round().Status[0].Score
	r.keys("Right", "Enter")
	r.in.Typed = "Kim"
	r.keys("Enter")
	r.choose("Change set-up")
	r.set("Rules", "Marathon")
	r.choose("Start")
	r.loseSolo()
	r.keys("R")
	equal(t, "over after R", r.round().Over, false)

	r = r.relaunch()
	equal(t, "tables", len(r.scores.Tables), 2)
	best := r.scores.Best("tetro", "modern")[0]
	equal(t, "best", best, settings.Score{Name: "Kim", Date: "2026-12-24", Points: points, Ticks: best.Ticks})
	r.choose("Solo")
	r.set("Rules", "Modern")
	r.choose("Best scores")
	equal(t, "name in the table", r.Menu().Table.Rows[1][1], "Kim")
	r.choose("Back")
	r.set("Game", "Rensa")
	r.choose("Best scores")
	equal(t, "another game's", r.Menu().Body, "No scores yet.")
}

func TestASprintIsRankedByTimeAndOnlyWhenFinished(t *testing.T) {
	r, setup := newRig(t), setupOf(match.Solo, match.Tetro, match.Human)
	setup.Seats[0].Rules, _ = match.Preset(match.Tetro, "sprint")
	r.begin(setup)
	r.loseSolo()
	equal(t, "tables after a top-out", len(r.scores.Tables), 0)

	setup.Seats[0].Rules.Tetro.Goal = 4
	for _, level := range []int{2, 4} {
		r.Play(setup, 1, nil)
		hands := setup
		hands.Seats[0].Who = match.CPU(level)
		player := cpu.NewRunner(&hands, r.round()).Players[0]
		r.until("the goal", func() bool { return r.round().Over }, func() {
			r.in.Slots[input.LeftKeys].Pad = player.Buttons(r.round().View(0))
		})
		r.awaitMenu()
		r.wantScreen("A new best!")
	}
	best := r.scores.Best("tetro", "sprint")
	equal(t, "the faster is first", best[0].Ticks < best[1].Ticks, true)
	equal(t, "the time on the screen", best[0].Ticks, r.round().Board[0].(*tetro.Board).Ticks())
	equal(t, "heading", r.Menu().Table.Rows[0][2], "Time")
}

func TestOnlyAPersonsPlainSoloGameIsRanked(t *testing.T) {
	for name, alter := range map[string]func(*match.Setup){
		"plain":    func(*match.Setup) {},
		"random":   func(s *match.Setup) { s.Seats[0].Who = match.Random },
		"CPU":      func(s *match.Setup) { s.Seats[0].Who = match.CPU(1) },
		"handicap": func(s *match.Setup) { s.Seats[0].GarbageRows = 1 },
		"field":    func(s *match.Setup) { s.Field = fieldOf(t, "R.....") },
		"training": func(s *match.Setup) { s.Mode = match.Training },
	} {
		r, setup := newRig(t), setupOf(match.Solo, match.Puyo, match.Human)
		setup.Seats[0].Rules.Puyo.Colours, setup.Seats[0].Rules.Puyo.DropBonusCap = 3, 1
		alter(&setup)
		r.begin(setup)
		r.in.Slots[input.LeftKeys].Pad.Held = logic.Down
		r.until("a score", func() bool { return r.round().Status[0].Score > 0 })
		r.round().AddGarbage(0, 200)
		r.until("the end", func() bool {
			return r.round().Over || view.Is[*view.ChainTraining](r.Arena()) && r.training().Wait == training.NoRoom
		})
		r.Close()
		equal(t, name+" is ranked", len(r.scores.Tables) > 0, name == "plain")
	}
}
