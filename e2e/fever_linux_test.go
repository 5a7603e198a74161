package e2e

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/platform/store"
)

// patientFever deals every large shape first, and needs one pop to start a child's fever. Pieces hardly fall and fever
// has no timer, so a round goes the same way however late a press comes.
const patientFever = `preset = "fever"
drop_set = "LJOB222222222222"
fever_lamps = 1
fever_seconds = 0
fever_seed_links = 3
fall_ticks = 600
hard_drop = true
`

func TestAChildReachesFeverAndFiresASeedWithAPad(t *testing.T) {
	scenario(t, func(t *testing.T, s *sofa) {
		s.write("patient.toml", patientFever)
		look := s.camera("fever")
		f := &family{game: s.launch(padsBuild, "play --rules patient.toml --dial 3,little"), names: []string{dad, mia}}
		s.onWindow("windowfocus --sync")
		f.plug(dad)
		f.plug(mia)
		f.join()
		f.awaitControl(2)

		child := newFeverPlayer(t, s.path("patient.toml"))
		placePiece := func() {
			f.rest(puyo.HardDropGuard)
			f.after(f.pressing(mia, child.nextPresses()), "2 lock", "2 spawn")
		}
		for range len("LJOB") {
			f.after(f.pressing(mia, "b a"), "2 rotate 1", "2 rotate -1")
			placePiece()
			look()
		}
		if count(f.events, "2 fever_start 3") != 1 {
			t.Fatal("the big puyo has not started a fever")
		}

		// The fever outlasts a pad's battery.
		f.pause(f.pads("detach " + mia))
		f.plug(mia)
		f.press(mia, "x")
		f.after(f.pressing(mia, "start"), "0 resume")

		for child.board().Fever.LastSeed.Fired == 0 {
			placePiece()
		}
		look()
		if count(f.events, "2 pop 3") == 0 || count(f.events, "2 seed") != 2 {
			t.Error("the seed was not fired in full and followed by another")
		}
		if count(f.events, "1 rotate")+count(f.events, "1 move") > 0 {
			t.Error("the child's pad has played the other board")
		}
		f.quit()
	})
}

// feverPlayer plays the second seat of the game's first round on a copy, to learn what a player would see and press.
type feverPlayer struct {
	t     *testing.T
	round *match.Round
}

func newFeverPlayer(t *testing.T, rulesPath string) feverPlayer {
	rules, err := store.ReadRules(rulesPath, match.Puyo)
	must(t, err)
	setup := match.Setup{Mode: match.Versus}
	setup.Seats[0] = match.Seat{Rules: rules}
	setup.Seats[1] = match.Seat{Rules: rules, Dial: match.Little}

	player := feverPlayer{t: t, round: match.NewRound(&setup, 1)}
	player.awaitPiece()
	return player
}

func (p feverPlayer) board() puyo.VisibleState { return p.round.Board[1].(*puyo.Board).Visible() }

// awaitPiece steps the round until a piece can be steered and dropped.
func (p feverPlayer) awaitPiece() {
	for p.board().Phase != puyo.Steering || p.board().Control.Age <= puyo.HardDropGuard {
		if p.round.Over {
			p.t.Fatal("the round has ended")
		}
		p.round.Step(match.Pads{}, nil)
	}
}

// nextPresses places the piece in hand where it fires the longest chain, or else where it lies lowest.
// It returns the buttons that do so.
func (p feverPlayer) nextPresses() string {
	board := p.board()
	var bestTurns, bestShift, bestWorth int
	for turns := range int(board.Control.Piece.Facings()) {
		for shift := -puyo.SpawnX; shift < puyo.Width-puyo.SpawnX; shift++ {
			piece := board.Control.Piece.Moved(int8(shift), 0)
			piece.Facing = puyo.Facing(turns)
			if worth := worthOf(piece, board); worth > bestWorth {
				bestTurns, bestShift, bestWorth = turns, shift, worth
			}
		}
	}

	presses := strings.Repeat("b ", bestTurns) + steps(bestShift, "dpright", "dpleft") + "dpup"
	buttons := map[string]logic.Buttons{
		"b": logic.Clockwise, "dpleft": logic.Left, "dpright": logic.Right, "dpup": logic.HardDrop,
	}
	for name := range strings.FieldsSeq(presses) {
		p.round.Step(match.Pads{1: logic.Tap(buttons[name])}, nil)
	}
	for p.board().Pieces == board.Pieces {
		p.round.Step(match.Pads{}, nil)
	}
	p.awaitPiece()
	return presses
}

// worthOf is positive for a piece that fits, and larger for a longer chain or a lower place.
// Until the big puyo comes it is 0 for any pop, and in fever it is 0 for one that would cut the seed short.
func worthOf(piece puyo.Piece, board puyo.VisibleState) int {
	const perLink = 100
	field := board.Field
	if !piece.Fits(&field, board.Rules) {
		return 0
	}

	headroom := 0
	for _, landed := range piece.Landing(&field).All {
		headroom += puyo.Height - landed.Y
	}
	field.Place(piece)
	links := field.Resolve(&board.Rules.Scoring).Links

	tooEarly := !board.Fever.Active && piece.Shape != puyo.Big
	tooShort := board.Fever.Active && links < board.Fever.SeedLinks
	if links > 0 && (tooEarly || tooShort) {
		return 0
	}
	return perLink*int(links) + headroom
}
