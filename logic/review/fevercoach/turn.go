package fevercoach

import (
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
)

// crowdedRows is the height of the middle columns from which one piece may fill them.
const crowdedRows = puyo.VisibleRows - 3

// turn is what happened from the appearance of one piece to that of the next.
type turn struct {
	// These members are what the player could see when the piece appeared.
	tick   int32
	number int32 // counted from 1
	seen   puyo.VisibleState
	tray   logic.Tray
	known  chance.Strengths
	dial   match.Handicap
	round  *match.Round // a copy on which moves can be tried; nil if the turn cannot matter

	// These members are 0 outside fever.
	seedLinks int32 // the length of the seed in play
	seed      int32 // the number of that seed in the round, from 1

	// These members are what came of the piece.
	played   option
	lockedAt int32
	result
}

// result is what happened between the lock of a piece and the appearance of the next.
type result struct {
	shown     puyo.Field // the field with the garbage that fell
	cancelled int32
	fallen    int32
	toppedOut bool
	endsFever bool
}

// matters reports whether the turn could be a fault or deserve praise.
func (t *turn) matters() bool { return t.round != nil }

// option is a move and what comes of it before any garbage falls.
type option struct {
	piece  puyo.Piece
	placed puyo.Field // with the piece in place
	after  puyo.Field // once its chain is over
	links  int32
	attack int32 // in garbage
}

// try makes a move on a copy of the turn's field.
func (t *turn) try(piece puyo.Piece) option {
	o := option{piece: piece, placed: t.seen.Field}
	o.placed.Place(piece)
	o.after = o.placed
	chain := o.after.Resolve(&t.seen.Rules.Scoring)
	o.links = chain.Links
	o.attack = t.seen.Worth(chain, t.seen.Bonus(), t.dial.Attack)
	return o
}

// options are the moves that need no climbing over a tall column, and do not fill the cells that lose the round.
func (t *turn) options() (options []option) {
	var heights puyo.Heights
	heights.Measure(&t.seen.Field)
	for move := range heights.MovesOf(t.seen.Control.Piece).All {
		o := t.try(move.Of(t.seen.Control.Piece))
		if o.piece.Fits(&t.seen.Field, t.seen.Rules) && t.seen.Rules.HasRoom(&o.after) {
			options = append(options, o)
		}
	}
	return options
}

// held is the length of the chain that a field holds.
func (t *turn) held(field *puyo.Field) int32 {
	chain, _ := field.Held(&t.seen.Rules.Scoring)
	return chain.Links
}

// outcome pictures a move, and what came of it.
func (t *turn) outcome(o *option, r *result) finding.PuyoOutcome {
	outcome := finding.PuyoOutcome{
		Piece:  o.piece,
		Shown:  o.placed,
		Links:  o.links,
		Held:   t.held(&o.after),
		Sent:   o.attack,
		Fallen: r.fallen,
	}
	if r.fallen > 0 && o.links == 0 && !r.endsFever {
		outcome.Shown = r.shown
	}
	return outcome
}

// asPlayed describes the turn without judging it.
func (t *turn) asPlayed(seat int) finding.Moment {
	played := t.outcome(&t.played, &t.result)
	return finding.Moment{
		Seat:  seat,
		Tick:  t.tick,
		Piece: t.number,
		Puyo:  &finding.PuyoChoice{Field: t.seen.Field, Next: t.seen.Next, Played: played, Better: played},
	}
}

// turnLog notes the turns of one board. It leaves out a piece that was in play when a swap or a burst began.
type turnLog struct {
	seat  int
	scout *chance.Scout
	dial  match.Handicap
	turns []turn // those whose piece has locked

	current *turn       // the turn whose piece is in the air, or nil
	landing bool        // the last of the turns is still playing out
	rules   *puyo.Rules // a copy of the rules as they last were; they change when a fever begins or ends
	seeds   int32       // the seeds that have been dealt, less the one that an endless fever begins with
}

// watch notes what happened to the board in one tick.
func (l *turnLog) watch(round *match.Round, events []logic.Event) {
	board, inFront := round.Board[l.seat].(*puyo.Board)
	if !inFront || board.InBurst() {
		l.current = nil
		l.landing = false
		return
	}

	for _, event := range events {
		if int(event.Seat) == l.seat+1 && !event.Back {
			l.note(event, round, board)
		}
	}
	if fight := round.Fight(); fight != nil && l.current != nil && fight.Seats[l.seat].Trick != boss.NoTrick {
		l.current.round = nil // The trick may have hidden the field or jammed the buttons.
	}
}

func (l *turnLog) note(event logic.Event, round *match.Round, board *puyo.Board) {
	switch {
	case event.Kind == logic.EventSpawn:
		l.begin(round, board)
	case event.Kind == logic.EventSeed:
		l.seeds++
	case event.Kind == logic.EventLock && l.current != nil:
		l.current.played = l.current.try(board.Visible().Control.Piece)
		l.current.lockedAt = round.Tick
		l.turns = append(l.turns, *l.current)
		l.current = nil
		l.landing = true
	case l.landing:
		l.turns[len(l.turns)-1].noteAfterLock(event, board)
	}
}

func (r *result) noteAfterLock(event logic.Event, board *puyo.Board) {
	switch event.Kind {
	case logic.EventOffset:
		r.cancelled += event.N
	case logic.EventGarbage:
		r.fallen += event.N
		r.shown = board.Visible().Field
	case logic.EventFeverEnd:
		r.endsFever = true
	case logic.EventTopOut:
		r.toppedOut = true
	default:
	}
}

func (l *turnLog) begin(round *match.Round, board *puyo.Board) {
	l.landing = false
	l.current = nil
	seen := board.Visible()
	if seen.Phase != puyo.Steering {
		return // The piece locked in the tick in which it appeared.
	}
	if l.rules == nil || *l.rules != *seen.Rules {
		l.rules = new(*seen.Rules)
	}

	t := &turn{
		tick:   round.Tick,
		number: seen.Pieces + 1,
		seen:   seen,
		tray:   round.Tray(l.seat),
		known:  l.scout.Strengths(),
		dial:   l.dial,
	}
	// The board plays on, so the turn must not point into it.
	t.seen.Rules = l.rules
	t.seen.Fever = new(*seen.Fever)
	if seen.Fever.Active {
		t.seedLinks = seen.Fever.SeedLinks
		t.seed = l.seeds + 1
	}
	crowded := max(t.seen.Field.Top(puyo.SpawnX), t.seen.Field.Top(puyo.SpawnX+1)) >= crowdedRows
	if seen.Fever.Active || crowded || t.tray.Total() > 0 {
		t.round = round.Clone()
	}
	l.current = t
}
