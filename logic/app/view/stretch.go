package view

// Marking is the part of a replay's controls with which a stretch is chosen for a clip.
type Marking struct {
	Marked bool
	Mark   int32 // the tick at which the stretch begins
}

// Stretch returns the ticks between the mark and the present tick, which may lie before the mark.
func (m Marking) Stretch(now int32) (from, to int32) { return min(m.Mark, now), max(m.Mark, now) }
