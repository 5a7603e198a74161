package fevercoach_test

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/review/fevercoach"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

var (
	rounds    = flag.Int("rounds", 0, "to play for each figure; with 0, only a few are played")
	firstSeed = flag.Uint64("seed", 1, "of the first round")
)

// seeds returns the seeds of a measurement: a few, or as many as the flag asks for.
func seeds(few int) (list []uint64) {
	for i := range max(few, *rounds) {
		list = append(list, *firstSeed+uint64(i))
	}
	return list
}

func duelOf(preset string, first, second logic.Grade) *match.Setup {
	setup := &match.Setup{Mode: match.Versus, FirstTo: 1}
	for seat, grade := range []logic.Grade{first, second} {
		setup.Seats[seat].Who = match.Rival(logic.AnyCharacter, grade)
		setup.Seats[seat].Rules, _ = match.Preset(match.Puyo, preset)
	}
	return setup
}

// playOut plays and reviews a round, in which the first seat may have a vice.
func playOut(setup *match.Setup, seed uint64, v vice) (*replay.Playback, []review.Side) {
	runner := cpu.NewRunner(setup, match.NewRound(setup, seed))
	if v != nil {
		runner.Players[0] = &spoiler{Player: runner.Players[0], vice: v}
	}
	recording := replay.NewRecording(seed)
	for !runner.Round.Over {
		recording.Note(runner.Round, runner.Step(nil))
	}
	return replay.NewPlayback(setup, recording), review.Round(setup, recording)
}

// pressesFor finds buttons that lock the piece in the air where it gives a certain field, by trying them on copies of
// a real board.
func pressesFor(board *puyo.Board, piece puyo.Piece) ([]logic.Pad, bool) {
	type attempt struct {
		board puyo.Board
		pads  []logic.Pad
	}
	placed := func(p puyo.Piece) puyo.Field {
		field := board.Visible().Field
		field.Place(p)
		return field
	}

	seen := map[puyo.Piece]bool{}
	for queue := []attempt{{board: *board}}; len(queue) > 0; queue = queue[1:] {
		a := queue[0]
		state := a.board.Visible()
		if state.Phase != puyo.Steering || seen[state.Control.Piece] {
			continue
		}
		seen[state.Control.Piece] = true
		if placed(state.Control.Piece) == placed(piece) {
			for a.board.Visible().Phase == puyo.Steering {
				a.board.Step(logic.Pad{Held: logic.Down}, 0, nil)
				a.pads = append(a.pads, logic.Pad{Held: logic.Down})
			}
			return a.pads, true
		}

		for _, button := range []logic.Buttons{logic.Clockwise, logic.Anticlockwise, logic.Left, logic.Right} {
			next := attempt{a.board, append(slices.Clone(a.pads), logic.Tap(button), logic.Pad{}, logic.Pad{}, logic.Pad{})}
			for _, pad := range next.pads[len(a.pads):] {
				next.board.Step(pad, 0, nil)
			}
			queue = append(queue, next)
		}
	}
	return nil, false
}

// A vice returns the buttons with which a new piece begins, before the CPU takes over.
type vice func(board *puyo.Board, tray logic.Tray) []logic.Pad

// spoiler is a CPU with a vice.
type spoiler struct {
	logic.Player
	vice   vice
	pieces int32 // the number of the latest piece that it has seen
	pads   []logic.Pad
}

func (s *spoiler) Buttons(view logic.View) logic.Pad {
	board := view.Own.(*puyo.Board)
	if seen := board.Visible(); seen.Phase == puyo.Steering && seen.Pieces >= s.pieces {
		s.pieces = seen.Pieces + 1
		s.pads = s.vice(board, view.OwnTray)
	}
	if len(s.pads) == 0 {
		return s.Player.Buttons(view)
	}
	pad := s.pads[0]
	s.pads = s.pads[1:]
	return pad
}

// pressFirst returns the buttons of the first move that passes a test and does not lose the round, if there is one.
func pressFirst(board *puyo.Board, passes func(links int32, after *puyo.Field) bool) []logic.Pad {
	seen := board.Visible()
	for move := range new(puyo.Heights).MovesOf(seen.Control.Piece).All {
		piece, after := move.Of(seen.Control.Piece), seen.Field
		after.Place(piece)
		if links := after.Resolve(&seen.Rules.Scoring).Links; passes(links, &after) && seen.Rules.HasRoom(&after) {
			if pads, found := pressesFor(board, piece); found {
				return pads
			}
		}
	}
	return nil
}

func firesSeedsShort(board *puyo.Board, _ logic.Tray) []logic.Pad {
	fever := board.Visible().Fever
	if !fever.Active {
		return nil
	}
	return pressFirst(board, func(links int32, _ *puyo.Field) bool { return links > 0 && links < fever.SeedLinks-1 })
}

func dawdlesInFever(board *puyo.Board, _ logic.Tray) []logic.Pad {
	if !board.Visible().Fever.Active {
		return nil
	}
	return make([]logic.Pad, logic.TicksPerSecond)
}

func neverAnswers(board *puyo.Board, tray logic.Tray) []logic.Pad {
	if tray.Total() == 0 {
		return nil
	}
	return pressFirst(board, func(links int32, _ *puyo.Field) bool { return links == 0 })
}

func dawdles(board *puyo.Board, _ logic.Tray) []logic.Pad {
	if board.Visible().Fever.Active {
		return nil
	}
	return make([]logic.Pad, logic.TicksPerSecond)
}

func commonest(named map[cause.Kind]int) int {
	return slices.Max(append(slices.Collect(maps.Values(named)), 0))
}

func TestASpoiledCPUIsToldOfItsVice(t *testing.T) {
	cases := []struct {
		want   cause.Kind
		preset string
		vice   vice
	}{
		{cause.MissedSeeds, "nonstop", firesSeedsShort},
		{cause.SlowFever, "nonstop", dawdlesInFever},
		{cause.IgnoredAttack, "fever", neverAnswers},
		{cause.BuiltSlowly, "fever", dawdles},
	}
	for _, c := range cases {
		named := map[cause.Kind]int{}
		for _, seed := range seeds(3) {
			if _, sides := playOut(duelOf(c.preset, 30, 30), seed, c.vice); sides[0].Cause != nil {
				named[sides[0].Cause.Kind]++
			}
		}
		t.Logf("%s: %v", c.want, named)
		// A few rounds can show only that the cause is named at all.
		if named[c.want] == 0 || *rounds > 0 && named[c.want] < commonest(named) {
			t.Errorf("%s is not named most often", c.want)
		}
	}
}

func TestEveryLossHasACauseAndEveryMoveDoesWhatIsSaid(t *testing.T) {
	named := map[cause.Kind]int{}
	checked := map[string]int{}
	var losses int
	for _, grades := range [][2]logic.Grade{{15, 30}, {20, 40}, {30, 30}} {
		for _, seed := range seeds(2) {
			playback, sides := playOut(duelOf("fever", grades[0], grades[1]), seed, nil)
			for seat, side := range sides {
				playback.Seek(playback.Recording.Ticks)
				if (side.Cause != nil) != (playback.Round.Result().Place[seat] > 1) {
					t.Fatalf("seed %d, seat %d: the cause is %+v", seed, seat, side.Cause)
				}
				if side.Cause != nil {
					losses++
					named[side.Cause.Kind]++
					wantWholeSentence(t, side.Cause.Sentence)
				}
				checkMoments(t, playback, side.Moments, checked)
			}
		}
	}
	for _, seed := range seeds(2) {
		playback, sides := playOut(duelOf("nonstop", 15, 20), seed, firesSeedsShort)
		checkMoments(t, playback, sides[0].Moments, checked)
	}

	t.Logf("%d losses: %v; moments checked: %v", losses, named, checked)
	if checked["missed_seed"] == 0 || checked["best_chain"] == 0 {
		t.Error("too few moments were checked")
	}
	if *rounds > 0 && 100*commonest(named) > 60*losses {
		t.Error("want no cause for more than 60 in 100")
	}
}

func wantWholeSentence(t *testing.T, s finding.Sentence) {
	t.Helper()
	for _, language := range []text.Language{text.English, text.Japanese} {
		if said := s.Explain(language); strings.ContainsAny(said, "{}_") {
			t.Errorf("the review says %q", said)
		}
	}
}

// checkMoments plays the better move of each moment with buttons on a real board, and counts its links.
func checkMoments(t *testing.T, playback *replay.Playback, moments []finding.Moment, checked map[string]int) {
	t.Helper()
	for _, m := range moments {
		checked[m.Kind.Name]++
		wantWholeSentence(t, m.Sentence)
		playback.Seek(m.Tick)
		board := playback.Round.Board[m.Seat].Clone().(*puyo.Board)
		pads, found := pressesFor(board, m.Puyo.Better.Piece)
		if !found && !m.Kind.Good() {
			t.Errorf("seed %d, move %d: no buttons lead to %+v", playback.Round.Seed, m.Piece, m.Puyo.Better.Piece)
		}
		if !found {
			continue
		}

		for _, pad := range pads {
			board.Step(pad, 0, nil)
		}
		var links int32
		for board.Resolving() {
			board.Step(logic.Pad{}, 0, nil)
			links = max(links, board.Visible().Chain.Links)
		}
		if links != m.Puyo.Better.Links || board.Status().Outcome == logic.Lost {
			t.Errorf("seed %d, move %d: %d links, not %d", playback.Round.Seed, m.Piece, links, m.Puyo.Better.Links)
		}
	}
}

func TestAChainIsWorthWhatTheDialMakesOfIt(t *testing.T) {
	for _, dial := range []match.Dial{match.MostHelp, match.LeastHelp} {
		setup := duelOf("fever", 30, 30)
		setup.Seats[0].Dial = dial
		playback, sides := playOut(setup, 1, nil)
		var worth int64
		for _, m := range sides[0].Moves {
			worth += int64(m.Puyo.Played.Sent)
		}
		playback.Seek(playback.Recording.Ticks)
		if made := playback.Round.Ledger(0).Made; made == 0 || 10*worth < 8*made || 10*worth > 12*made {
			t.Errorf("on dial %d the chains are said to be worth %d, and made %d", dial, worth, made)
		}
	}
}

func TestTheBetterMoveIsPicturedWithTheGarbageThatWouldFall(t *testing.T) {
	setup := duelOf("fever", 30, 30)
	round := match.NewRound(setup, 1)
	tower, err := puyo.ParseRows(slices.Repeat([]string{"..RG..", "..BY.."}, 5)[1:]...)
	if err != nil {
		t.Fatal(err)
	}
	board := round.Board[0].(*puyo.Board)
	board.SetField(tower)
	round.AddGarbage(0, puyo.Width)

	// The pair falls onto the tower, and one row of garbage then fills the cross.
	coach := fevercoach.New(setup, 0)
	for !round.Over {
		var events logic.Events
		round.Step(match.Pads{}, &events)
		if seen := board.Visible(); seen.Phase == puyo.Steering && seen.Control.Age == 0 {
			board.SetPairs(slices.Repeat([]puyo.Step{{Pair: puyo.Colours{puyo.Purple, puyo.Purple}}}, 3))
		}
		coach.Watch(round, events.List)
	}
	for done := false; !done; {
		done = coach.Think()
	}

	moments := coach.Report(round).Moments
	if len(moments) != 1 {
		t.Fatalf("there are %d moments", len(moments))
	}
	if better := moments[0].Puyo.Better; better.Fallen != puyo.Width || better.Shown.Holding(puyo.Garbage).Count() != puyo.Width {
		t.Errorf("the better move is shown with %d garbage", better.Fallen)
	}
}

func TestOneLinkIsNotCalledAChain(t *testing.T) {
	for _, phrase := range []*text.Phrase{text.FeverCouldCancel, text.FeverAnswered} {
		if said := finding.Say(phrase, 1, 12).Explain(text.English); strings.Contains(said, "chain") {
			t.Errorf("the review says %q", said)
		}
	}
}
