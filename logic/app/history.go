package app

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// moment is a point in training's history, with a pair at the top.
type moment struct {
	round  *match.Round
	links  []LinkNote // of the last chain before it
	origin int        // the moment at which its field was set
}

func (m *moment) field() puyo.Field { return puyoBoard(m.round).Sight().Field }

func (t *training) now() *moment { return &t.history[t.at] }

// remember makes the round as it stands the newest moment.
func (t *training) remember(origin int) {
	t.history = append(t.history[:t.at+1], moment{t.Round.Clone(), slices.Clone(t.Coach.Links), origin})
	t.at++
}

// placed reports whether the present moment's pair has left the air.
func (t *training) placed() bool { return t.board().Sight().Phase != puyo.Steering }

func (t *training) undo()      { t.travel(pick(t.placed(), t.at, t.at-1)) }
func (t *training) redo()      { t.travel(t.at + 1) }
func (t *training) samePairs() { t.travel(t.now().origin) }

func (t *training) travel(to int) {
	if to < 0 || to >= len(t.history) {
		t.app.blip(logic.EventCancel)
		return
	}
	t.restore(to)
	t.app.blip(logic.EventCursor)
}

// restore goes back to a moment. A field that pops as it stands waits there, so
// that it can be edited, copied or undone.
func (t *training) restore(at int) {
	t.at = at
	t.begin(t.now().round.Clone())
	t.Coach.Links = append(t.Coach.Links[:0], t.now().links...)
	if field := t.now().field(); t.pops() || field.At(puyo.SpawnX, puyo.SpawnY) != puyo.Empty {
		t.hold = beforeFire
	}
}

func (t *training) pops() bool {
	sight := t.board().Sight()
	_, pops := sight.Field.NextLink(&sight.Rules.Scoring, 0)
	return pops
}

// setField starts afresh from a field, with the present pair and those after it.
func (t *training) setField(field puyo.Field) {
	t.restore(t.at)
	t.lay(field)
}

// newPairs starts afresh from the field that was last set.
func (t *training) newPairs() {
	t.begin(match.NewRound(t.Setup, t.app.newSeed()))
	t.deal(t.history[t.now().origin].field())
}

// deal brings a new round to its first pair. The field comes after that, as one
// that is full to the top would be swept away to make room.
func (t *training) deal(field puyo.Field) {
	t.board().SetField(puyo.Field{})
	t.Round.Step([2]logic.Pad{}, &t.app.Events)
	t.lay(field)
}

// lay puts a field on the board as a step that can be undone, and runs its chain.
func (t *training) lay(field puyo.Field) {
	t.board().SetField(field)
	t.Coach.Links = t.Coach.Links[:0]
	t.remember(t.at + 1)
	if t.restore(t.at); t.pops() {
		t.goOn()
	}
}

// takeGarbage puts garbage on the tray, as a step of its own unless a pair's is under way.
func (t *training) takeGarbage() {
	if t.placed() {
		t.Round.AddGarbage(0, t.garbage)
		return
	}
	t.restore(t.at)
	t.Round.AddGarbage(0, t.garbage)
	t.remember(t.now().origin)
}
