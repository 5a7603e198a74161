package app

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/katas"
	"rensa/logic/app/view"
	"rensa/logic/dojo"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/rewards"
)

func (r *rig) kataRoom() *view.KataRoom { return modeOf[*view.KataRoom](r) }

func (r *rig) kataRecord(id string) people.KataRecord {
	return r.App.roster.ProgressOf(r.App.roster.Soloist()).Katas[id]
}

func (r *rig) enterKata(id string) {
	_, open, _ := r.findKata([]string{id})
	open()
	r.tick()
}

// dropPair makes a move with the keys, and waits for its outcome.
func (r *rig) dropPair(move puyo.Move) {
	r.tb.Helper()
	room := r.kataRoom()
	turns := len(room.Turns)
	r.until("a pair", func() bool { return r.state(0).Phase == puyo.Steering })
	r.wait(10)
	wanted := move.Pair(r.state(0).Control.Piece.Colours)
	for r.state(0).Control.Piece.Facing != wanted.Facing {
		r.keys("W")
		r.wait(10)
	}
	for r.state(0).Control.Piece.X != wanted.X {
		key := "D"
		if r.state(0).Control.Piece.X > wanted.X {
			key = "A"
		}
		r.keys(key)
	}
	r.keys("Space")
	r.until("its outcome", func() bool { return len(room.Turns) > turns })
	r.tick()
}

// copyTheCPU plays the board on show with the moves that are stored with its deal.
func (r *rig) copyTheCPU() {
	r.tb.Helper()
	for _, move := range r.kataRoom().Deal.Model {
		r.dropPair(move)
	}
	equal(r.tb, "the verdict", r.kataRoom().Verdict, dojo.Passed)
	r.wait(katas.VerdictTicks)
}

func TestThreePassesEarnABeltThatOutlastsTheLaunch(t *testing.T) {
	r := newRig(t)
	r.choose("Dojo")
	r.keys("Enter")
	seeds := map[uint64]bool{}
	for range people.KataPasses {
		equal(t, "the honour", r.kataRoom().Honour, "")
		seeds[r.kataRoom().Deal.Seed] = true
		r.copyTheCPU()
		if r.kataRoom().Honour == "" {
			r.keys("Enter")
		}
	}
	equal(t, "different deals", len(seeds), people.KataPasses)
	equal(t, "the honour", r.kataRoom().Honour, "The white belt is yours!")
	r.keys("Enter")
	if _, celebrates := r.Menu().Content.(*view.Celebration); !celebrates {
		t.Errorf("a first belt earns a reward, but the screen is %q", r.screen())
	}

	r = r.relaunch()
	r.choose("Dojo")
	hall, _ := r.Menu().Content.(*view.KataHall)
	equal(t, "today's kata", hall.Summary.Kata.ID, "chain-4")
	equal(t, "belts", rewards.CountsOf(&r.App.roster.Roster, people.Guest)[rewards.Belts], 1)
}

func TestATryCannotBeUndoneOrPlayedAgain(t *testing.T) {
	r := newRig(t)
	r.enterKata("chain-5")
	first := r.kataRoom().Deal
	r.keys("R")
	equal(t, "the deal before any move", r.kataRoom().Deal.Seed, first.Seed)

	r.dropPair(first.Model[0])
	r.keys("PageUp", "Tab")
	equal(t, "moves after an undo and a hint", len(r.kataRoom().Turns), 1)
	r.wantScreen("play")
	equal(t, "marks while the try runs", len(r.kataRoom().Summary.Recent), 0)

	r.keys("R")
	second := r.kataRoom().Deal
	equal(t, "the same pairs after a restart", second.Seed == first.Seed, false)
	equal(t, "a miss is shown", slices.Equal(r.kataRoom().Summary.Recent, []bool{false}), true)

	// A game that is killed saves nothing more.
	r.dropPair(second.Model[0])
	r = launch(t, r.host, "en_GB")
	r.enterKata("chain-5")
	equal(t, "tries", r.kataRecord("chain-5").Tries, 2)
	equal(t, "known pairs after a launch", slices.Contains([]uint64{first.Seed, second.Seed}, r.kataRoom().Deal.Seed), false)
}

func TestAnAnswerPassesOnlyAfterItsLastBoard(t *testing.T) {
	r := newRig(t)
	r.enterKata("rival-answer")
	for range dojo.Find("rival-answer").Boards() {
		equal(t, "passes", r.kataRecord("rival-answer").Passes(), 0)
		r.copyTheCPU()
		r.keys("Enter")
	}
	equal(t, "passes", r.kataRecord("rival-answer").Passes(), 1)
	equal(t, "tries", r.kataRecord("rival-answer").Tries, 1)
}

func TestTheRivalsChainIsCountedWithKeysOrTheMouse(t *testing.T) {
	r := newRig(t)
	r.enterKata("rival-count")
	awaitVerdict := func() dojo.Verdict {
		r.until("a verdict", func() bool { return r.kataRoom().Verdict != dojo.Open })
		r.wait(katas.VerdictTicks)
		return r.kataRoom().Verdict
	}

	chip := view.CountChip(r.kataRoom().RivalOrder.Links())
	r.clickAt(chip.X+5, chip.Y+5)
	equal(t, "the right answer", awaitVerdict(), dojo.Passed)

	r.keys("Enter")
	if r.kataRoom().Count == r.kataRoom().RivalOrder.Links() {
		r.keys("Left")
	}
	r.keys("Enter")
	equal(t, "a wrong answer", awaitVerdict(), dojo.Missed)
	equal(t, "Fuku corrects it", strings.HasPrefix(r.kataRoom().Speech, "You said"), true)
	r.keys("Tab")
	r.wantScreen("play")
}

func TestTheSamePairsPlayByThemselvesAndCanBeStepped(t *testing.T) {
	r := newRig(t)
	r.enterKata("chain-3")
	r.copyTheCPU()
	r.keys("Tab")
	page := func() *view.SamePairs {
		content, _ := r.Menu().Content.(*view.SamePairs)
		return content
	}
	r.until("the last pair", func() bool { return page().Turn == page().Turns-1 })
	equal(t, "the CPU's note", strings.HasPrefix(page().Sides[1].Note, "Fires"), true)
	equal(t, "the fields", page().Sides[0].Turn.Placed, page().Sides[1].Turn.Placed)

	r.keys("Right", "Left")
	r.wait(2 * logic.TicksPerSecond)
	equal(t, "the turn", page().Turn, page().Turns-2)
	r.choose("Next try")
	equal(t, "the verdict", r.kataRoom().Verdict, dojo.Open)
}

func TestTheHallLeadsToTheLessonOfAKata(t *testing.T) {
	r := newRig(t)
	r.choose("Dojo")
	r.keys("Tab")
	r.wantScreen("lesson")
	equal(t, "the lesson", r.class().ID, "build-stairs")
}
