package drill

import "rensa/logic"

// Phase is the part of the game that a board is in. Blocks and air stand still in
// all but Digging.
type Phase uint8

// The phases.
const (
	Countdown Phase = iota
	Digging
	Dying
	StageClear
	Over
)

// debrisRows is how many of a cleared stage's last rows are seen to shatter.
const debrisRows = 12

// Board is one game. It implements logic.Board.
type Board struct {
	rules    Rules
	terrain  logic.Rand // lays out the stages
	shaft    shaft
	digger   digger
	controls controls

	phase     Phase
	phaseTime Progress
	outcome   logic.Outcome

	air           int32 // what is left in the tank; see firstDrain for the unit
	lowTicks      int32 // for how long the air has been low
	lives         int32
	stage         int32
	floorsDrilled int32
	depth         int32 // the deepest row reached, counted through all stages
	goal          int32 // the depth that wins a race, or 0

	score    int64
	capsules int32 // collected so far
	// strokes counts the strokes of the drill so far.
	strokes        int32
	bestChain      int32
	bestChainScore int32
}

// New starts a game. The rules must be a preset, changed only as Params allows.
func New(rules Rules, start logic.Start) *Board {
	b := &Board{
		rules:   rules,
		terrain: logic.NewRand(start.Seed, logic.TerrainStream),
		lives:   rules.Lives,
		stage:   1,
	}
	b.shaft.fill(&b.rules, b.stage, &b.terrain)
	b.air = b.tank()
	if start.Versus {
		b.goal = min(rules.RaceDepth, rules.Stages*rules.StageRows)
	}

	b.digger = digger{at: Point{X: int16(rules.StartColumn)}, facing: logic.Down}
	b.digger.stand()
	b.enter(Countdown, start.Countdown)
	return b
}

// Step implements logic.Board. This game has no garbage, even in a race.
func (b *Board) Step(in logic.Pad, _ int32, out *logic.Events) {
	if b.phase == Over {
		return
	}

	b.controls.read(in, b.rules.BufferTicks)
	if b.phase == Digging {
		b.dig(out)
	} else {
		b.wait(out)
	}

	b.depth = max(b.depth, b.floorsDrilled*b.rules.StageRows+int32(b.digger.at.Y))
	if b.goal > 0 && b.depth >= b.goal {
		b.end(logic.Cleared)
		b.digger.action = Cheer
	}
}

// Status implements logic.Board. Its Pieces counts the strokes of the drill.
func (b *Board) Status() logic.Status {
	return logic.Status{
		Score:          b.score,
		Pieces:         b.strokes,
		BestChain:      b.bestChain,
		BestChainScore: b.bestChainScore,
		Feat:           b.depth,
		Danger:         b.LowAir(),
		Outcome:        b.outcome,
	}
}

// Clone implements logic.Board.
func (b *Board) Clone() logic.Board { return new(*b) }

// CopyFrom implements logic.Board.
func (b *Board) CopyFrom(other logic.Board) { *b = *other.(*Board) }

// enter begins a phase that lasts the given ticks.
func (b *Board) enter(phase Phase, ticks int32) {
	b.phase = phase
	b.phaseTime = progress(0, ticks)
}

// end stops the game with an outcome.
func (b *Board) end(outcome logic.Outcome) {
	b.phase = Over
	b.outcome = outcome
}

// onBeat reports whether blocks move in this tick.
func (b *Board) onBeat() bool { return b.shaft.clock%b.rules.FallTicks == 0 }

// dig plays a tick of the phase Digging: first the blocks, then the air, and then the digger.
func (b *Board) dig(out *logic.Events) {
	b.shaft.clock++
	if b.onBeat() && !b.shaft.still() {
		crushed := b.moveBlocks(out)
		if crushed {
			b.digger.advance()
			b.die(Crushed, out)
			return
		}
	}

	b.digger.safe = max(b.digger.safe-1, 0)
	b.breathe(out)
	b.act(out)
}

// moveBlocks lets the blocks move, as they do once in FallTicks, and reports whether one crushed the digger.
func (b *Board) moveBlocks(out *logic.Events) (crushed bool) {
	d := &b.digger
	if d.riding {
		d.at = d.at.below()
		d.riding = false
	}

	overhead := d.at.above()
	if d.at.Y > 0 && b.shaft.falling.has(overhead) {
		b.collectCapsule(overhead, out)
		if d.safe > 0 {
			b.shaft.shatter(overhead, out)
		}
		crushed = b.shaft.blockFalls(overhead)
	}

	vanished := b.shaft.beat(&b.rules, out)
	b.score += int64(vanished.blocks * b.rules.VanishScore)
	b.bestChain = max(b.bestChain, int32(vanished.chain.links))
	b.bestChainScore = max(b.bestChainScore, int32(vanished.chain.blocks)*b.rules.VanishScore)
	return crushed
}

// wait plays a tick of a phase in which the player has no control.
func (b *Board) wait(out *logic.Events) {
	b.digger.advance()
	b.phaseTime.Done++
	if b.phaseTime.Done < b.phaseTime.Total {
		return
	}

	switch {
	case b.lives == 0:
		b.end(logic.Lost)
		out.Put(b.digger.at.event(logic.EventTopOut, Empty, 0))
	case b.floorsDrilled == b.rules.Stages:
		b.end(logic.Cleared)
	default:
		if b.phase == Dying {
			b.respawn(out)
		}
		b.stage = b.floorsDrilled + 1
		b.enter(Digging, 0)
		b.digger.stand()
		out.Put(b.digger.at.event(logic.EventSpawn, Empty, 0))
	}
}

// die costs a life. A move that was under way runs on to its end.
func (b *Board) die(cause Action, out *logic.Events) {
	b.lives--
	b.digger.action = cause
	b.digger.safe = 0
	b.enter(Dying, b.rules.DeathTicks)
	out.Put(b.digger.at.event(logic.EventLifeLost, Empty, b.lives))
}

// respawn clears all that is above the digger, in its column and the two beside it, and refills the tank.
func (b *Board) respawn(out *logic.Events) {
	at := b.digger.at
	for y := at.Y; y > 0; y-- {
		for x := max(at.X-1, 0); x <= min(at.X+1, Columns-1); x++ {
			b.shaft.shatter(Point{x, y}, out)
		}
	}
	b.shaft.loosen(out)
	b.air = b.tank()
	b.digger.safe = b.rules.SafeTicks
}

// clearStage drops the digger through the floor, into row 0 of the next stage.
func (b *Board) clearStage(out *logic.Events) {
	s, d := &b.shaft, &b.digger
	d.at.Y = -1
	d.safe = 0
	d.begin(Cheer, d.at.below(), b.rules.FallTicks)
	out.Put(d.at.event(logic.EventDrill, Floor, Columns))

	for p := range s.filled.points() {
		inNextStage := Point{p.X, p.Y - s.floor}
		if inNextStage.Y >= -debrisRows {
			out.Put(inNextStage.event(logic.EventShatter, s.at(p).kind, 0))
		}
	}
	out.Put(d.at.event(logic.EventStageClear, Empty, b.stage))

	b.score += int64(b.Air().percent() * b.rules.AirScore)
	b.floorsDrilled++
	s.fill(&b.rules, b.stage+1, &b.terrain)
	b.enter(StageClear, b.rules.ClearTicks)
}
