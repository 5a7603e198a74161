package tetrocoach

import (
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
)

// reactionTicks is the time that a player needs to notice new garbage on the tray.
const reactionTicks = logic.TicksPerSecond / 3

// look is what a player could see at one tick, with a piece in play.
type look struct {
	tick     int32
	state    tetro.VisibleState
	position tetro.Position
	tray     logic.Tray
	known    chance.Strengths
	round    *match.Round // a copy on which moves can be tried; nil once the turn is known not to matter
	holdsYet bool         // the hold was used between this look and the lock
}

// turn is what happened from the appearance of one piece to that of the next.
type turn struct {
	rules *tetro.Rules
	dial  match.Handicap
	// seen is the look on which the move is judged. It is taken when the piece appears, and again when garbage
	// arrives in time to be noticed.
	seen     look
	hindered bool // a giant's trick hid the board or jammed the buttons

	played    tetrobot.Placement
	result    result
	cancelled int32
	garbage   [][tetro.Width]tetro.Cell // the rows that rose before the next piece, the lowest first
	toppedOut bool
}

func (t *turn) risen() int32 { return int32(len(t.garbage)) }

// cancels is how much of the waiting garbage a clear would cancel.
func (t *turn) cancels(made tetro.Clear) int32 {
	return min(made.Attack*t.dial.Attack/100, t.seen.tray.Total())
}

// matters reports whether the turn could be a fault or deserve praise.
func (t *turn) matters() bool { return t.seen.round != nil }

// follows reports whether the turn is the very next after another.
func (t *turn) follows(other *turn) bool { return t.seen.state.Pieces == other.seen.state.Pieces+1 }

// asPlayed describes the turn without judging it.
func (t *turn) asPlayed(seat int) finding.Moment {
	played := t.outcome(t.played, t.garbage)
	return finding.Moment{
		Seat:  seat,
		Tick:  t.seen.tick,
		Piece: t.seen.state.Pieces + 1,
		Tetro: &finding.TetroChoice{Position: t.seen.position, Played: played, Better: played},
	}
}

// outcome pictures a placement of the turn's piece, on top of some rows of garbage.
func (t *turn) outcome(p tetrobot.Placement, garbage [][tetro.Width]tetro.Cell) finding.TetroOutcome {
	placed := t.seen.position.Cells
	for x, y := range t.rules.Pieces.Shape(p.Piece.Kind, p.Piece.State).Cells(p.Piece) {
		if y < len(placed) {
			placed[y][x] = p.Piece.Kind
		}
	}

	outcome := finding.TetroOutcome{Piece: p.Piece, Holds: p.Holds, Risen: int32(len(garbage))}
	outcome.Clear = resultOf(t.rules, &t.seen.state, p).clear
	below := copy(outcome.Shown[:], garbage)
	copy(outcome.Shown[below:], placed[:])
	return outcome
}

// turnLog notes the turns of one board. It leaves out a piece that nobody could steer to its end: one that locked in
// the tick in which it appeared, or was in play when a swap or a burst began.
type turnLog struct {
	seat  int
	scout *chance.Scout
	dial  match.Handicap
	rules *tetro.Rules
	turns []turn // those whose piece has locked

	current *turn        // the turn whose piece is in play, or nil
	warning *look        // taken when garbage last arrived in the current turn, until the player has had time to notice
	landing bool         // the last of the turns is still waiting for its garbage
	spare   *match.Round // a copy of the round that is free to be used again
}

func (l *turnLog) hasCustomPieces() bool { return l.rules != nil && l.rules.Pieces.Custom() }

// watch notes what happened to the board in one tick.
func (l *turnLog) watch(round *match.Round, events []logic.Event) {
	board, inFront := round.Board[l.seat].(*tetro.Board)
	if !inFront || board.InBurst() {
		l.current = nil
		l.warning = nil
		l.landing = false
		return
	}

	var appeared, warned bool
	for _, event := range events {
		if int(event.Seat) == l.seat+1 && !event.Back {
			appeared = appeared || event.Kind == logic.EventSpawn
			warned = warned || event.Kind == logic.EventReceive
			l.note(event, board)
		}
	}

	switch {
	case board.Phase() != tetro.Falling:
	case l.current == nil && appeared:
		l.begin(round, board)
	case l.current != nil:
		l.followPiece(round, board, warned)
	}
}

func (l *turnLog) note(event logic.Event, board *tetro.Board) {
	switch {
	case event.Kind == logic.EventSpawn:
		l.landing = false
	case l.landing:
		l.turns[len(l.turns)-1].noteAfterLock(event, board)
	case l.current == nil:
	case event.Kind == logic.EventHold:
		l.current.seen.holdsYet = true
		if l.warning != nil {
			l.warning.holdsYet = true
		}
	case event.Kind == logic.EventLock:
		l.lock(board)
	case event.Kind == logic.EventTopOut:
		l.current = nil
	}
}

func (t *turn) noteAfterLock(event logic.Event, board *tetro.Board) {
	switch event.Kind {
	case logic.EventOffset:
		t.cancelled += event.N
	case logic.EventGarbage:
		t.garbage = lowestRows(board, t.risen()+event.N)
	case logic.EventTopOut:
		t.toppedOut = true
	default:
	}
}

// lowestRows copies some rows of a board, from the floor up.
func lowestRows(board *tetro.Board, count int32) [][tetro.Width]tetro.Cell {
	rows := make([][tetro.Width]tetro.Cell, min(count, tetro.Height))
	for y := range rows {
		for x := range rows[y] {
			rows[y][x] = board.Cell(x, y)
		}
	}
	return rows
}

func (l *turnLog) begin(round *match.Round, board *tetro.Board) {
	if l.rules == nil {
		l.rules = new(board.Rules())
		l.rules.Hurried = false
	}
	l.current = &turn{rules: l.rules, dial: l.dial, seen: l.lookAt(round, board)}
	l.warning = nil
	l.followPiece(round, board, false)
}

// followPiece passes a tick with a piece in play.
func (l *turnLog) followPiece(round *match.Round, board *tetro.Board, warned bool) {
	if fight := round.Fight(); fight != nil && fight.Seats[l.seat].Trick != boss.NoTrick {
		l.current.hindered = true
	}
	if l.warning != nil && round.Tick == l.warning.tick+reactionTicks {
		l.spare = l.current.seen.round
		l.current.seen = *l.warning
		l.warning = nil
	}
	if warned && l.warning == nil {
		l.warning = new(l.lookAt(round, board))
	}
}

func (l *turnLog) lookAt(round *match.Round, board *tetro.Board) look {
	seen := look{tick: round.Tick, state: board.Visible(), tray: round.Tray(l.seat), known: l.scout.Strengths(), round: l.spare}
	if l.spare == nil {
		seen.round = round.Clone()
	} else {
		seen.round.CopyFrom(round)
		l.spare = nil
	}

	inSight := 1 + len(board.Previews())
	seen.position = board.Position(inSight)
	seen.position.Queue = seen.position.Queue[:inSight]
	return seen
}

// lock ends the steering of the current turn. Its copy of the round is kept only if the move may have to be judged.
func (l *turnLog) lock(board *tetro.Board) {
	t := l.current
	t.played = tetrobot.Placement{Piece: board.Visible().Fall.Piece, Holds: t.seen.holdsYet}
	if last := board.LastClear(); last.Age == 0 {
		t.played.Spin = last.Spin
	}
	t.result = resultOf(t.rules, &t.seen.state, t.played)
	if t.hindered || !t.mayBeFault() && !t.mayDeservePraise() {
		l.spare = t.seen.round
		t.seen.round = nil
	}

	l.turns = append(l.turns, *t)
	l.current = nil
	l.warning = nil
	l.landing = true
}
