package fevercoach

import (
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
)

// crowdedRows is the height of the middle columns from which one piece may fill them.
const crowdedRows = puyo.VisibleRows - 3

// turn is what happened from the appearance of one piece to that of the next.
type turn struct {
	// These members are what the player could see when the piece appeared.
	tick   int32
	number int32 // counted from 1
	rules  *puyo.Rules
	field  puyo.Field
	piece  puyo.Piece
	next   [2]puyo.Colours
	tray   logic.Tray
	target int32        // the points that made one garbage
	round  *match.Round // a copy on which moves can be tried; nil if the turn cannot matter

	// These members are 0 outside fever.
	seedLinks int32 // the length of the seed in play
	seed      int32 // the number of that seed in the round, from 1

	// These members are what came of the piece.
	played    option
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
	o := option{piece: piece, placed: t.field}
	o.placed.Place(piece)
	o.after = o.placed
	chain := o.after.Resolve(&t.rules.Scoring)
	o.links = chain.Links
	o.attack = t.rules.Garbage(chain)
	if t.rules.Attack == puyo.AttackPoints {
		o.attack = chain.Score / t.target
	}
	return o
}

// options are the moves that need no climbing over a tall column, and do not fill the cells that lose the round.
func (t *turn) options() (options []option) {
	var heights puyo.Heights
	heights.Measure(&t.field)
	for move := range heights.MovesOf(t.piece).All {
		o := t.try(move.Of(t.piece))
		if o.piece.Fits(&t.field, t.rules) && t.rules.HasRoom(&o.after) {
			options = append(options, o)
		}
	}
	return options
}

// held is the length of the longest chain that up to three puyos of one colour would fire.
func (t *turn) held(field *puyo.Field) int32 {
	chain, _ := field.Potential(&t.rules.Scoring, 3)
	return chain.Links
}

// outcome pictures a move after which no garbage falls.
func (t *turn) outcome(o *option) finding.PuyoOutcome {
	return finding.PuyoOutcome{Piece: o.piece, Shown: o.placed, Links: o.links, Held: t.held(&o.after), Sent: o.attack}
}

// asPlayed describes the turn without judging it.
func (t *turn) asPlayed(seat int) finding.Moment {
	played := t.outcome(&t.played)
	played.Fallen = t.fallen
	if t.fallen > 0 && t.played.links == 0 && !t.endsFever {
		played.Shown = t.shown
	}
	return finding.Moment{
		Seat:  seat,
		Tick:  t.tick,
		Piece: t.number,
		Puyo:  &finding.PuyoChoice{Field: t.field, Next: t.next, Played: played, Better: played},
	}
}

// turnLog notes the turns of one board. It leaves out a piece that was in play when a swap or a burst began.
type turnLog struct {
	seat  int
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
		l.turns = append(l.turns, *l.current)
		l.current = nil
		l.landing = true
	case l.landing:
		l.turns[len(l.turns)-1].noteAfterLock(event, board)
	}
}

func (t *turn) noteAfterLock(event logic.Event, board *puyo.Board) {
	switch event.Kind {
	case logic.EventOffset:
		t.cancelled += event.N
	case logic.EventGarbage:
		t.fallen += event.N
		t.shown = board.Visible().Field
	case logic.EventFeverEnd:
		t.endsFever = true
	case logic.EventTopOut:
		t.toppedOut = true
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
		rules:  l.rules,
		field:  seen.Field,
		piece:  seen.Control.Piece,
		next:   seen.Next,
		tray:   round.Tray(l.seat),
		target: seen.Rules.Target(seen.Ticks),
	}
	if seen.Fever.Active {
		t.seedLinks = seen.Fever.SeedLinks
		t.seed = l.seeds + 1
	}
	crowded := max(t.field.Top(puyo.SpawnX), t.field.Top(puyo.SpawnX+1)) >= crowdedRows
	if seen.Fever.Active || crowded || t.tray.Total() > 0 {
		t.round = round.Clone()
	}
	l.current = t
}
