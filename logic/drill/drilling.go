package drill

import "rensa/logic"

// drillable reports whether a cell holds something that the drill can hit.
func (b *Board) drillable(p Point) bool {
	return b.shaft.inside(p) && !b.shaft.open(p) && b.shaft.at(p).state != Flashing
}

// drill makes one stroke at the cell that the digger faces.
func (b *Board) drill(out *logic.Events) {
	d := &b.digger
	target := d.at.Toward(d.facing)
	b.strokes++
	d.begin(Drill, d.at, b.rules.DrillTicks)
	if !b.drillable(target) {
		out.Put(target.event(logic.EventDrill, Empty, 0))
		return
	}

	switch b.shaft.at(target).kind {
	case Floor:
		b.clearStage(out)
	case XBlock:
		d.length = b.rules.XHitTicks
		b.hitX(target, out)
	default:
		group := b.shaft.group(target)
		b.drillAway(&group, target, out)
		if b.rules.DrillByMoving {
			d.begin(Drill, target, b.rules.WalkTicks)
		}
	}
}

// hitX hits an X block, the hard kind that takes several hits. The last hit breaks that one block, but not the rest of
// its group, and costs air.
func (b *Board) hitX(p Point, out *logic.Events) {
	block := b.shaft.at(p)
	block.hits++
	left := b.rules.XHits - int32(block.hits)
	out.Put(p.event(logic.EventClang, XBlock, left))
	if left == 0 {
		var alone region
		alone.set(p, true)
		b.drillAway(&alone, p, out)
		b.addAir(-b.rules.XAir)
	}
}

// drillAway removes and scores the blocks that a stroke at the target has broken.
func (b *Board) drillAway(blocks *region, target Point, out *logic.Events) {
	size, _ := blocks.measure()
	out.Put(target.event(logic.EventDrill, b.shaft.at(target).kind, size))
	for p := range blocks.points() {
		b.shaft.shatter(p, out)
	}
	b.score += int64(b.rules.DrillScore + size*b.rules.BlockScore)
	b.shaft.loosen(out)
}
