package drill

import "rensa/logic"

// fill makes the shaft a new stage. It has no gaps, so everything in it rests.
func (s *shaft) fill(rules *Rules, stage int32, random *logic.Rand) {
	*s = shaft{floor: int16(rules.StageRows) + 1}
	s.placeBlocks(rules, stage, random)
	s.placeCapsules(rules, stage, random)
}

// placeBlocks fills every cell with a block, and lays the floor.
func (s *shaft) placeBlocks(rules *Rules, stage int32, random *logic.Rand) {
	colours := int(rules.Colours[int(stage-1)%len(rules.Colours)])
	xPercent := int(byStage(rules.XPercent[:], stage))
	for x := range int16(Columns) {
		for y := int16(1); y < s.floor; y++ {
			kind := Red + Kind(random.Intn(colours))
			if int32(y) > rules.XFreeRows && random.Chance(xPercent) {
				kind = XBlock
			}
			s.put(Point{x, y}, cell{kind: kind})
		}
		s.put(Point{x, s.floor}, cell{kind: Floor})
	}
}

// placeCapsules puts a capsule in place of a block every few rows.
func (s *shaft) placeCapsules(rules *Rules, stage int32, random *logic.Rand) {
	sides := byStage(rules.CageSides[:], stage)
	for row := rules.CapsuleRow; row < rules.StageRows; row += rules.CapsuleGap {
		dip := int32(random.Intn(int(rules.CapsuleDip) + 1))
		y := min(row+dip, rules.StageRows-1)
		x := random.Intn(Columns)
		s.cage(Point{int16(x), int16(y)}, sides, random)
	}
}

// cage places a capsule with X blocks on some of its sides. A wall may take the place of an X block.
func (s *shaft) cage(p Point, sides int32, random *logic.Rand) {
	s.put(p, cell{kind: Capsule})
	directions := [...]logic.Buttons{logic.Left, logic.Right, logic.Down, logic.Up}
	logic.Shuffle(random, directions[:])
	for _, direction := range directions[:sides] {
		if side := p.Toward(direction); s.inside(side) && s.at(side).kind.block() {
			s.put(side, cell{kind: XBlock})
		}
	}
}
