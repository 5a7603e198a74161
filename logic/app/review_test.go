package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/app/play"
	"rensa/logic/app/reviews"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/cause"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/tetro"
	"rensa/logic/tetro/fumen"
	"rensa/logic/text"
)

// ruinedChain is a match of one round, whose first pair ruins a 3-chain if it is simply dropped.
func ruinedChain(t *testing.T, rival match.Who) match.Setup {
	setup := setupOf(match.Versus, match.Puyo, match.Human, rival)
	setup.FirstTo = 1
	setup.Field = fieldOf(t, "O.....", "OO.BG.", "OO.RBG", "OOORBG", "OOORBG")
	return setup
}

// loseToResults has the first seat drop pieces until it has lost the match, and waits until the results answer.
func (r *rig) loseToResults(setup match.Setup) {
	r.begin(setup)
	for !r.Arena().Finished() {
		r.lose(input.LeftKeys)
	}
	r.awaitMenu()
	r.wait(shell.LateTicks)
}

// openReview chooses the review, and lets it be worked out.
func (r *rig) openReview() {
	r.tb.Helper()
	r.choose("Review")
	r.tick()
}

// reviewRig shows the review of a round that P1 has lost to P2.
func reviewRig(t *testing.T) *rig {
	r := newRig(t)
	r.loseToResults(ruinedChain(t, match.Human))
	r.openReview()
	return r
}

func (r *rig) reviewPage() *view.Review {
	r.tb.Helper()
	r.wantScreen("Review")
	page, _ := r.Menu().Content.(*view.Review)
	return page
}

// newestReview reviews the newest stored round afresh.
func (r *rig) newestReview() []review.Side {
	recorded := r.newest()
	return review.Round(&recorded.Setup, recorded.Rounds[0])
}

func (r *rig) clickGraph(along float32) {
	plot := view.ReviewPlot
	r.clickAt(plot.X+int32(along*float32(plot.W)), plot.Y)
	r.in.Pointer = input.Pointer{} // Over the graph, the wheel with which the rig finds buttons would step through the round.
}

// overdue is a deadline that has always passed, so that each tick does the least work that it can.
type overdue struct{}

func (overdue) Passed() bool { return true }

func TestTheReviewOpensOnTheLosersCause(t *testing.T) {
	r := reviewRig(t)
	found := r.newestReview()[0].Cause
	page := r.reviewPage()
	equal(t, "whose", page.Seat, 0)
	equal(t, "Fuku's words", page.Speech.Words, found.Explain(text.English))
	equal(t, "the move of the cause is on show", page.Round.Tick <= found.Tick && page.Round.Tick > found.Tick-logic.TicksPerSecond, true)

	r.clickGraph(0)
	first := r.reviewPage().Round.Tick
	r.in.Pointer = input.Pointer{X: view.ReviewPlot.X, Y: view.ReviewPlot.Y, Wheel: -1}
	r.tick()
	equal(t, "the wheel goes on", r.reviewPage().Round.Tick > first, true)

	r.keys("Tab")
	equal(t, "whose after Tab", r.reviewPage().Seat, 1)
	box := r.reviewPage().SeatBox(0)
	r.clickAt(box.X+box.W/2, box.Y+box.H/2)
	equal(t, "whose after a click on a board", r.reviewPage().Seat, 0)
}

func TestTheShouldersReachEveryMomentAndComeRound(t *testing.T) {
	r := reviewRig(t)
	first := r.reviewPage().Speech
	var said []string
	for range r.reviewPage().Graph.Marks {
		r.keys("Right Bracket")
		said = append(said, r.reviewPage().Speech.Words)
	}
	equal(t, "after a whole turn", r.reviewPage().Speech, first)
	for _, moment := range r.newestReview()[0].Moments {
		if words := moment.Explain(text.English); !slices.Contains(said, words) {
			t.Errorf("Fuku never said %q", words)
		}
	}
}

func TestAPadWorksTheReview(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	r.begin(ruinedChain(t, match.CPU(1)))
	r.lose(padA)
	r.awaitMenu()
	r.wait(shell.LateTicks)
	r.openReview()
	opening := r.reviewPage().Round.Tick

	r.clickGraph(0)
	first := r.reviewPage().Round.Tick
	r.pad(padA, "dpright")
	equal(t, "right goes on", r.reviewPage().Round.Tick > first, true)
	r.until("the cause", func() bool { return r.reviewPage().Speech.Tag == english(text.WhyLost) },
		func() { r.pad(padA, "rightshoulder") })

	r.pad(padA, "dpdown")
	equal(t, "the button below the graph", r.Menu().Items[r.Menu().Cursor].Label, "Try it")
	r.pad(padA, "dpright", "dpleft", "dpup")
	equal(t, "the graph has the cursor again", r.reviewPage().Graph.Focused, true)
	r.pad(padA, "start")
	r.wantScreen("play")
	equal(t, "the tick that is tried", r.round().Tick, opening)
}

func TestLeftAndRightReachEveryMoveOfEveryGame(t *testing.T) {
	for _, game := range match.Games(match.Solo) {
		r := newRig(t)
		r.begin(setupOf(match.Solo, game, match.Random))
		r.wait(600)
		end := r.round().Tick
		pieces := r.round().Status[0].Pieces
		r = r.relaunch()
		r.choose("Replays")
		r.keys("Right Bracket")
		r.tick()
		equal(t, game.String()+" plots a chance", r.reviewPage().Graph.IsChance, false)

		r.clickGraph(0)
		seen := map[int32]bool{}
		for tick := int32(-1); tick != r.reviewPage().Round.Tick; {
			tick = r.reviewPage().Round.Tick
			seen[r.reviewPage().Round.Status[0].Pieces] = true
			r.keys("Right")
		}
		equal(t, game.String()+"'s last stop", r.reviewPage().Round.Tick, end)
		if game.Info().Pieces {
			equal(t, game.String()+"'s moves", len(seen), int(pieces)+1)
		}
	}
}

func TestTryingAMomentShowsItsBetterMoveAndComesBackToIt(t *testing.T) {
	r := reviewRig(t)
	r.until("a fault", func() bool {
		move := r.reviewPage().Move
		return move != nil && move.Verdict == view.BadMove
	}, func() { r.keys("Right Bracket") })
	tick := r.reviewPage().Round.Tick

	r.keys("Enter")
	equal(t, "the first tick", r.round().Tick, tick)
	equal(t, "the better move is shown for piece", r.retry().Piece, r.state(0).Pieces+1)
	r.countIn()
	r.keys("Escape")
	r.choose("Back to the review")
	equal(t, "the tick after leaving", r.reviewPage().Round.Tick, tick)

	r.choose("Try it")
	r.countIn()
	r.lose(input.LeftKeys)
	r.awaitMenu()
	equal(t, "replays", len(r.files), 1)
	r.wait(shell.LateTicks)
	r.choose("Back")
	equal(t, "the tick after playing on", r.reviewPage().Round.Tick, tick)
}

func TestAMomentGoesToTrainingAPuzzleAndTheClipboard(t *testing.T) {
	r := reviewRig(t)
	r.clickGraph(0)
	r.keys("Right")
	tick := r.reviewPage().Round.Tick
	board, _ := r.reviewPage().Round.Board[0].(*puyo.Board)
	shown := board.Visible()

	r.choose("More", english(text.CopyLink))
	copied, err := notation.ParsePosition(r.clipboard)
	must(t, err)
	equal(t, "the link's field", copied.Field, shown.Field)
	equal(t, "its second pair", copied.Steps[1].Pair, shown.Next[0])

	r.choose("Send it to training")
	r.wait(5)
	equal(t, "training's field", r.state(0).Field, shown.Field)
	equal(t, "its next pairs", r.state(0).Next, shown.Next)
	r.keys("Escape")
	r.choose("Back to the review", english(text.PuzzleOfThis))
	r.wantScreen("Make a puzzle")
	r.keys("Escape")
	equal(t, "the puzzle's field", r.shelf.LastDraft().Field, shown.Field)
	equal(t, "the tick afterwards", r.reviewPage().Round.Tick, tick)

	r.keys("Escape")
	equal(t, "Back closes only the drawer", r.reviewPage().DrawerOpen, false)
}

func TestAMomentOfBlocksGoesToTrainingAndIsCopiedAsAFumen(t *testing.T) {
	r := newRig(t)
	setup := setupOf(match.Versus, match.Tetro, match.Human, match.Human)
	setup.FirstTo = 1
	r.loseToResults(setup)
	r.openReview()
	r.clickGraph(0.5)
	board, _ := r.reviewPage().Round.Board[0].(*tetro.Board)
	shown := board.Position(1)

	r.choose("More", english(text.CopyFumen))
	pages, err := fumen.Parse(r.clipboard)
	must(t, err)
	equal(t, "the fumen's field", pages[0].Cells, shown.Cells)
	equal(t, "a puzzle is locked", r.item(english(text.PuzzleOfThis)).Disabled, true)

	r.choose("Send it to training")
	trained := r.stacking().Position(1)
	equal(t, "training's field", trained.Cells, shown.Cells)
	equal(t, "its piece", trained.Queue[0], shown.Queue[0])
}

func TestPractiseThisComesBackToTheSameMoment(t *testing.T) {
	r := reviewRig(t)
	tick := r.reviewPage().Round.Tick
	scene := r.Top()
	r.choose("Practise this")
	if r.Top() == scene {
		t.Fatal("nothing opened")
	}
	r.PopTo(scene)
	equal(t, "the tick", r.reviewPage().Round.Tick, tick)
}

func TestTheNamedReviewsShowACauseAndItsMove(t *testing.T) {
	for _, name := range []string{"review", "blocks-review"} {
		r := newRig(t)
		must(t, r.Show(name))
		page := r.reviewPage()
		equal(t, name+" opens on", page.Speech.Tag, english(text.WhyLost))
		equal(t, name+" has a chance and a move", page.Graph.IsChance && page.Move != nil, true)
	}
}

func TestAnotherRoundCanBeReviewed(t *testing.T) {
	r := newRig(t)
	r.loseToResults(twoPeople())
	r.openReview()
	equal(t, "the round", r.reviewPage().Graph.Note, "Round 2 of 2")
	last := r.reviewPage().Round.Seed
	r.choose("More")
	r.set("Round", "1 / 2")
	r.tick()
	equal(t, "the first round's seed", r.reviewPage().Round.Seed, last-1)
}

func TestAReviewIsWorkedOutOverManyFramesAndThenRests(t *testing.T) {
	r := newRig(t)
	r.loseToResults(ruinedChain(t, match.Human))
	r.in.Deadline = overdue{}
	r.openReview()
	r.keys("Right", "Right Bracket", "Enter", "Tab")
	r.clickGraph(0.5)
	equal(t, "Fuku's words meanwhile", r.reviewPage().Speech.Words, english(text.Reviewing))

	r.until("the graph", func() bool { return len(r.reviewPage().Graph.Values) > 0 })
	r.wait(shell.SaveDelay)
	idleFrame := func() {
		r.Tick(&r.in)
		r.Frame()
	}
	equal(t, "allocations of an idle frame", allocs.In(idleFrame), 0)
}

// seatAnn saves a person and gives her the first seat.
func (r *rig) seatAnn() people.ID {
	id, _ := r.App.roster.AddPerson("Ann", loadout.NewKit(logic.Mofu))
	r.App.roster.Sit(0, id)
	return id
}

func TestTheCausesOfAPersonsLossesAreStoredWithoutAReview(t *testing.T) {
	r := newRig(t)
	ann := r.seatAnn()
	setup := ruinedChain(t, match.Human)
	setup.FirstTo = 2
	r.loseToResults(setup)
	want := r.newestReview()[0].Cause.Kind

	// The game is closed before both rounds have been reviewed.
	r = r.relaunch()
	losses := r.stored().Person(ann).Losses
	equal(t, "lost rounds", len(losses), 2)
	equal(t, "their match", losses[0].Match, r.stored().Matches[0].ID)
	equal(t, "the last round's cause is among them", losses[0].Cause == want || losses[1].Cause == want, true)

	r.choose("People", "Ann")
	r.passRewards()
	commonest, _ := losses.Commonest()
	if name := english(text.CauseName(commonest)); !strings.Contains(r.Menu().Note, name) {
		t.Errorf("the page says %q, and not %q", r.Menu().Note, name)
	}
	page := r.Top()
	r.choose("Practise")
	equal(t, "practice has opened", r.Top() != page, true)
}

// handLosses gives the desk a person's lost rounds in two games, which have different causes, and returns those causes
// and the newer round.
func (r *rig) handLosses(person people.ID) (causes []cause.Kind, newer *replay.Recording) {
	for _, game := range []match.Game{match.Puyo, match.Tetro} {
		other := newRig(r.tb)
		setup := setupOf(match.Versus, game, match.Human, match.Human)
		setup.FirstTo = 1
		other.loseToResults(setup)
		recorded := other.newest()
		newer = recorded.Rounds[0]
		r.desk.Hand(play.LostRound{Setup: recorded.Setup, Recording: newer, People: [logic.MaxSeats]people.ID{person}})
		causes = append(causes, other.newestReview()[0].Cause.Kind)
	}
	return causes, newer
}

func TestLossesAreStoredOldestFirst(t *testing.T) {
	r := newRig(t)
	ann := r.seatAnn()
	want, _ := r.handLosses(ann)
	r.until("both causes", func() bool { return len(r.App.roster.Person(ann).Losses) == 2 })
	losses := r.App.roster.Person(ann).Losses
	equal(t, "the older cause", losses[0].Cause, want[0])
	equal(t, "the newer cause", losses[1].Cause, want[1])
}

func TestClosingGivesUpTheOldestReviewsWhenItsStepsRunOut(t *testing.T) {
	r := newRig(t)
	ann := r.seatAnn()
	want, newer := r.handLosses(ann)
	r.until("the newer review", func() bool { return r.desk.Cause(newer, 0) != cause.None })
	r.desk.Finish(1)
	losses := r.App.roster.Person(ann).Losses
	equal(t, "causes", len(losses), 1)
	equal(t, "the one that is kept", losses[0].Cause, want[1])
}

func TestClosingSavesBeforeItReviews(t *testing.T) {
	r := newRig(t)
	r.handLosses(r.seatAnn())
	before := r.changes
	r.Close()
	equal(t, "saves of the people", r.changes-before, 2)
}

func TestTheReviewedPersonPractisesWithTheirOwnStars(t *testing.T) {
	r := newRig(t)
	roster := r.App.roster
	ann := r.seatAnn()
	ben, _ := roster.AddPerson("Ben", loadout.NewKit(logic.Horu))
	roster.Sit(1, ben)
	r.begin(ruinedChain(t, match.Human))
	r.lose(input.RightKeys)
	r.awaitMenu()
	r.wait(shell.LateTicks)
	r.openReview()
	page := r.Top()

	r.choose("Practise this")
	bensLesson := r.class().ID
	r.wait(5)
	equal(t, "who practises", roster.Soloist(), ben)
	r.PopTo(page)
	r.tick()
	equal(t, "who plays alone afterwards", roster.Soloist(), ann)

	roster.Earn(bensLesson, 1)
	r.choose("Practise this")
	equal(t, "Ben's lesson after Ann has passed it", r.class().ID, bensLesson)
	r.PopTo(page)

	roster.Sit(1, people.Guest)
	r.keys("Left", "Right")
	if words := r.reviewPage().Speech.Words; !strings.Contains(words, "will go to Ann") {
		t.Errorf("once Ben has left, Fuku says %q", words)
	}
}

func TestNoRoundIsReviewedWhilePiecesFall(t *testing.T) {
	r := newRig(t)
	ann := r.seatAnn()
	r.begin(ruinedChain(t, match.Human))
	r.lose(input.LeftKeys)
	r.keys("R")
	r.countDown()
	r.wait(5 * logic.TicksPerSecond)
	equal(t, "causes during the rematch", len(r.App.roster.Person(ann).Losses), 0)
	r.keys("Escape")
	r.until("the cause", func() bool { return len(r.App.roster.Person(ann).Losses) == 1 })
}

func TestTheResultsTellALonePersonWhyTheCPUWon(t *testing.T) {
	r := newRig(t)
	r.loseToResults(ruinedChain(t, match.CPU(1)))
	r.until("the cause", func() bool { return r.Menu().Note != "" })
	kind := r.newestReview()[0].Cause.Kind
	if kind == cause.None || !strings.Contains(r.Menu().Note, english(text.CauseName(kind))) {
		t.Errorf("the results say %q of the cause %q", r.Menu().Note, kind)
	}
}

// BenchmarkReviewFrames reports the longest tick while the review of a whole duel is worked out with no time to spare,
// and the longest while its cursor then goes back through every move.
func BenchmarkReviewFrames(b *testing.B) {
	for _, game := range []match.Game{match.Puyo, match.Tetro} {
		b.Run(game.String(), func(b *testing.B) {
			r := newRig(b)
			setup := setupOf(match.Versus, game, match.CPU(3), match.CPU(3))
			setup.FirstTo = 1
			recorded := r.playSample(setup, match.MaxRoundTicks).Recorded
			r.in.Deadline = overdue{}

			// Each tick keeps its quickest time, which leaves out whatever else the machine was doing.
			var working, stepping []time.Duration
			timed := func(times *[]time.Duration, i int) {
				start := time.Now()
				r.tick()
				took := time.Since(start)
				if i == len(*times) {
					*times = append(*times, took)
				} else {
					(*times)[i] = min((*times)[i], took)
				}
			}
			for b.Loop() {
				r.desk = reviews.NewDesk(r.App.roster)
				r.review(recorded, 0, 0)
				for i := 0; len(r.reviewPage().Graph.Values) == 0; i++ {
					timed(&working, i)
				}
				r.clickGraph(1)
				for i := 0; r.reviewPage().Round.Status[0].Pieces > 0; i++ {
					r.strike(control(b, "Left"))
					timed(&stepping, i)
				}
				r.Pop()
			}
			b.ReportMetric(slices.Max(working).Seconds()*1000, "ms/longest-step")
			b.ReportMetric(slices.Max(stepping).Seconds()*1000, "ms/longest-seek")
		})
	}
}
