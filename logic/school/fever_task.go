package school

import (
	"cmp"

	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// FeverAim is the kind of goal that a lesson of Fever has.
type FeverAim uint8

// The aims. A seed is a ready-made chain that lacks its trigger.
const (
	PopEach    FeverAim = iota // every piece must pop puyos that were in the field before it
	LightLamps                 // every piece must pop, until N lamps are lit
	FireSeed                   // the first pop must be a chain of N links or more
	FireSeeds                  // N seeds must be fired in full in one fever, with the pieces that the board deals
)

const (
	classColours = 4 // the colours of the lessons of Fever, from Red on

	// timedDropSet is the shapes that are dealt against the timer, and timedSeconds is what that timer begins with.
	timedDropSet = "222L222J"
	timedSeconds = 30
)

// FeverTask is the task of a lesson of Fever.
type FeverTask struct {
	Aim       FeverAim
	N         int32
	Start     puyo.Seed // the field at the start, which has a trigger only if it is a seed
	Lamps     int32     // those that are lit at the start
	SeedLinks int32     // the length of the seed at the start, or 0

	dropSet string      // the letter of each piece's shape
	colours []puyo.Step // each piece's two colours
}

// rules are the Fever rules at the pace of a puzzle, with as much of fever as the task is about.
func (t *FeverTask) rules() match.Rules {
	rules := unhurried("fever")
	r := &rules.Puyo
	r.Colours = classColours
	r.Sequence = puyo.RandomSequence // Unlike a pool, it always deals the first colours.
	r.ByCharacter = false
	r.DropSet = t.shapes()
	r.Fever.StartLamps = t.Lamps
	r.Fever.SeedLinks = cmp.Or(t.SeedLinks, r.Fever.SeedLinks)

	switch t.Aim {
	case PopEach:
		r.Fever.Mode = puyo.NoFever
	case FireSeed:
		r.Fever.Mode = puyo.EndlessFever
		r.Fever.Seconds = 0
	case FireSeeds:
		r.Fever.Seconds = timedSeconds
	default:
	}
	return rules
}

func (t *FeverTask) shapes() puyo.DropSet {
	set, _ := puyo.ParseDropSet(cmp.Or(t.dropSet, timedDropSet)) // A test plays every lesson, and would find a bad letter.
	return set
}

// PieceCount is the number of pieces that the task gives. It is 0 if the board deals its own.
func (t *FeverTask) PieceCount() int { return len(t.colours) }

// Piece returns one of the task's pieces, counted from 0, as it appears.
func (t *FeverTask) Piece(index int) puyo.Piece {
	return puyo.NewPiece(t.shapes().At(int32(index)), t.colours[index].Pair, puyo.FirstColours(classColours))
}

func (t *FeverTask) describe(language text.Language) string {
	switch {
	case t.Aim == PopEach:
		return text.AimPopEach.In(language)
	case t.Aim == LightLamps && t.Lamps > 0:
		return text.AimGauge.In(language)
	case t.Aim == LightLamps:
		return remark(text.AimLamps, t.N).In(language)
	case t.Aim == FireSeeds:
		return remark(text.AimSeeds, t.N).In(language)
	}
	return describeGoal(new(chain(t.N)), language)
}

// A turn is how a task with pieces of its own stands after one of them.
type turn struct {
	field   puyo.Field
	played  int   // the pieces so far
	lamps   int32 // the lamps that are lit
	verdict Verdict

	links    int32 // of the last piece's chain
	joined   bool  // the first link of that chain had puyos that were in the field before the piece
	together bool  // that link had more than one colour
}

func (t *FeverTask) firstTurn() turn { return turn{field: t.Start.Field, lamps: t.Lamps} }

// play drops a piece, and judges the result by the aim alone. It does not look ahead.
func (t *FeverTask) play(before *turn, piece puyo.Piece) turn {
	after := turn{field: before.field, played: before.played + 1}
	after.field.Place(piece)

	link, _ := after.field.NextLink(&puyo.Scoring{}, 0)
	after.joined = link.Popped.And(before.field.Filled()).Any()
	popped := after.field
	popped.Remove(popped.Filled().Without(link.Popped))
	after.together = popped.Colours().Count() > 1

	after.links = after.field.Resolve(&puyo.Scoring{}).Links
	after.lamps = before.lamps + after.links
	after.verdict = t.judge(&after)
	return after
}

func (t *FeverTask) judge(now *turn) Verdict {
	wasLast := now.played == t.PieceCount()
	var passed, slipped bool
	switch t.Aim {
	case PopEach:
		passed = now.joined && wasLast
		slipped = !now.joined
	case LightLamps:
		passed = now.lamps >= t.N
		slipped = now.links == 0
	default:
		passed = now.links >= t.N
		slipped = now.links > 0
	}

	switch {
	case passed:
		return Passed
	case slipped || wasLast:
		return Slipped
	}
	return Working
}

// solve finds a place for the next piece from which the task can be passed.
func (t *FeverTask) solve(rules *puyo.Rules, now *turn) (piece puyo.Piece, found bool) {
	for _, piece := range placesOf(t.Piece(now.played), &now.field, rules) {
		next := t.play(now, piece)
		if next.verdict == Passed {
			return piece, true
		}
		if next.verdict == Slipped {
			continue
		}
		if _, found := t.solve(rules, &next); found {
			return piece, true
		}
	}
	return puyo.Piece{}, false
}

// placesOf lists a new piece in each facing and in each column to which it can be moved. Those that need fewer turns
// come first, and among them those that are nearer to the left wall.
func placesOf(piece puyo.Piece, field *puyo.Field, rules *puyo.Rules) (places []puyo.Piece) {
	last := piece.Facings() - 1
	for _, facing := range [...]puyo.Facing{0, 1, last, 2} {
		place := piece
		place.Facing = facing
		for place.Fits(field, rules) && place.Moved(-1, 0).Fits(field, rules) {
			place.X--
		}
		for ; place.Fits(field, rules); place.X++ {
			places = append(places, place)
		}
	}
	return places
}

// reason says kindly why a turn will not do: because it has slipped, or because the task cannot be passed after it.
func (t *FeverTask) reason(now *turn) Remark {
	switch {
	case t.Aim == FireSeed:
		return t.seedReason(now)
	case t.Aim == PopEach && now.links == 0:
		return remark(text.SlipUnturned)
	case t.Aim == PopEach && !now.joined:
		return remark(text.SlipAlone)
	case now.links == 0:
		return remark(text.SlipFell)
	case t.Aim == LightLamps && now.together:
		return remark(text.SlipTogether)
	case t.Aim == LightLamps && now.links == 1 && t.N-t.Lamps > int32(t.PieceCount()):
		return remark(text.SlipFewLamps)
	}
	return remark(text.SlipDeadEnd)
}

func (t *FeverTask) seedReason(now *turn) Remark {
	wasLast := now.played == t.PieceCount()
	trigger := t.Start.Trigger
	switch {
	case now.links > 0 && !wasLast:
		return remark(text.SlipUsedUp)
	case now.links > 0:
		return remark(text.SlipShort, now.links, t.N)
	case wasLast:
		return remark(text.SlipNoPop)
	case t.N > t.SeedLinks:
		return remark(text.SlipNoNewLink)
	case now.field.At(trigger.X, trigger.Y) != puyo.Empty:
		return remark(text.SlipCovered)
	}
	return remark(text.SlipDeadEnd)
}
