package app

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/records"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/tetro"
	"rensa/logic/tetro/fumen"
)

func (r *rig) blocks() *tetro.Board {
	board, _ := r.round().Board[0].(*tetro.Board)
	return board
}

func (r *rig) piece() tetro.Piece {
	piece, _ := r.blocks().Falling()
	return piece
}

func blocksSetup(tb testing.TB, mode match.Mode, preset string) match.Setup {
	setup := setupOf(mode, match.Tetro, match.Human, match.Idle)
	rules, err := match.Preset(match.Tetro, preset)
	must(tb, err)
	setup.Seats[0].Rules, setup.Seats[1].Rules = rules, rules
	return setup
}

func TestHandlingIsTriedKeptAndRecorded(t *testing.T) {
	r := newRig(t)
	must(t, r.Show("handling"))
	r.set("Auto-repeat interval", "Instant")
	r.set("Soft drop", "Instant")
	equal(t, "whose", r.item("Handling").Value, "My own")
	r.choose("Try it")
	r.keys("S")
	equal(t, "the piece has landed", r.piece().Y < 1, true)
	r.keys("Escape")
	r.wantScreen("Blocks handling")

	r = r.relaunch()
	r.begin(blocksSetup(t, match.Solo, "modern"))
	r.keys("S", "Space")
	r = r.relaunch()
	equal(t, "the replay's", r.newest().Setup.Seats[0].Rules.Tetro.Handling, tetro.Handling{Repeat: logic.Repeat{Delay: 9}, LateDropGuard: 10})
	must(t, r.newest().Verify())
}

func TestTheHalfTurnNeedsItsRules(t *testing.T) {
	for preset, want := range map[string]tetro.State{"modern": 0, "swift": 2} {
		for _, key := range []string{"F", "V"} {
			r := newRig(t)
			r.begin(blocksSetup(t, match.Solo, preset))
			r.keys(key)
			equal(t, preset+" with "+key, r.piece().State, want)
		}
	}
}

// sprint plays one of four lines with an I each, and so many ticks to spare.
func (r *rig) sprint(spare int) {
	r.countDown()
	r.blocks().SetPosition(&tetro.Position{Cells: tetro.CellsOf("###....###", "###....###", "###....###", "###....###"), Queue: "IIII"}, nil)
	r.wait(spare)
	r.keys("Space", "Space", "Space", "Space")
	r.awaitMenu()
}

func TestASprintHasSplitsProgressAndAnInstantRestart(t *testing.T) {
	r, setup := newRig(t), blocksSetup(t, match.Solo, "swift-sprint")
	setup.Seats[0].Rules.Tetro.Goal = 4
	r.begin(setup)
	r.keys("R")
	if clock := r.round().Clock(); r.Menu() != nil || clock >= 0 || clock < -match.CountdownBeat-1 {
		t.Fatalf("after R the screen is %q, at tick %d", r.screen(), clock)
	}
	r.sprint(30)
	first := r.blocks().Splits()
	equal(t, "the figures", strings.Contains(r.Menu().Remark(), "Keys/piece: 1.00"), true)
	r.keys("R")
	equal(t, "the splits to beat", r.Arena().BestSplits, first)
	r.sprint(60)
	r.keys("R")
	equal(t, "after a slower one", r.Arena().BestSplits, first)

	r = r.relaunch()
	records.OpenProgress(r.App.roster, people.Guest, match.Tetro)
	plot := r.Menu().Panels[1].Plots[0]
	equal(t, "bars", len(plot.Series[0]), 2)
	equal(t, "the best", plot.Marked, 1)
}

func TestAMatchOfBlocksCountsItsAttack(t *testing.T) {
	r, setup := newRig(t), blocksSetup(t, match.Versus, "swift")
	setup.FirstTo = 1
	r.begin(setup)
	r.blocks().SetPosition(&tetro.Position{Cells: tetro.CellsOf("###....###"), Queue: "I"}, nil)
	r.until("the end", func() bool { return r.round().Over }, func() { r.in.Slots[0].Pad.Pressed = logic.HardDrop })
	want := 10 * 60 * logic.TicksPerSecond / int64(r.round().Clock())
	equal(t, "attack a minute", r.App.roster.Trends(people.Guest)[people.VersusTrend].Best, want)
}

func TestBlocksTrainingPastesEditsAndCopies(t *testing.T) {
	r := newRig(t)
	r.choose("Training")
	r.set("Game", "Blocks")
	r.clipboard = "v115@vh"
	r.choose("Start from the clipboard")
	equal(t, "the cause", r.noticed("cut short"), true)
	r.clipboard = fumen.Encode(tetro.Page{Position: tetro.Position{Cells: tetro.CellsOf(".#########"), Queue: "ITOSZJL"}})
	r.choose("Start from the clipboard")
	r.keys("Space", "Tab", "Escape")
	r.choose("Edit the coming pieces")
	r.keys("Enter", "Escape", "Escape")
	r.choose("Edit the board")
	r.keys("Up", "Enter", "Escape", "Escape")
	r.choose("Copy the field as a fumen")
	queue := r.blocks().Position(0).Queue
	equal(t, "pieces", queue[:7], "OTOSZJL")
	equal(t, "fumen", r.clipboard, fumen.Encode(tetro.Page{Position: tetro.Position{Cells: tetro.CellsOf("#.........", ".#########"), Queue: queue}}))
}
