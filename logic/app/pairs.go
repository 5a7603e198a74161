package app

import (
	"rensa/logic"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// mostEditedPairs fit in a row.
const mostEditedPairs = 12

// addPairs adds a row of pairs, each puyo of which is chosen to go on to the next colour.
func (m *menuScene) addPairs(steps []puyo.Step, x, y int32, changed func()) {
	const step = 58
	for i := range steps[:min(len(steps), mostEditedPairs)] {
		for half := range steps[i].Pair {
			colour := &steps[i].Pair[half]
			m.Add(menu.Item{Picture: int32(max(*colour, puyo.Garbage)), Disabled: steps[i].IsGarbage(), Choose: func() {
				*colour = puyo.Red + (*colour-puyo.Red+1)%puyo.MaxColours
				changed()
			}}).Place(menu.Swatch, x+step*int32(i), y+logic.CellSize*int32(1-half), step, logic.CellSize)
		}
	}
}

// openPairs edits the pair in the air and those after it.
func openPairs(sh *shell, steps []puyo.Step, done func()) {
	edited := false
	m := sh.open(nil, func(m *menuScene) {
		m.Shape, m.Note = menu.Sheet, sh.say(text.PairsNote)
		m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 270, Y: 250, W: 740, H: 170}, Title: sh.say(text.EditPairs)})
		m.addPairs(steps, 292, 306, func() { edited = true })
		m.Button(text.Done, m.goBack)
		m.pillRow(1, 220)
	})
	m.back = func() {
		sh.pop()
		if edited {
			done()
		}
	}
}
