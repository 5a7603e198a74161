package editor

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// MostEditedPairs fit in a row.
const MostEditedPairs = 12

// AddPairs adds a row of pairs, each puyo of which is chosen to go on to the next colour.
func AddPairs(m *shell.MenuScene, steps []puyo.Step, x, y int32, changed func()) {
	const step = 58
	for i := range steps[:min(len(steps), MostEditedPairs)] {
		for half := range steps[i].Pair {
			colour := &steps[i].Pair[half]
			m.Add(menu.Item{Picture: int32(max(*colour, puyo.Garbage)), Disabled: steps[i].IsGarbage(), Choose: func() {
				*colour = puyo.Red + (*colour-puyo.Red+1)%puyo.MaxColours
				changed()
			}}).Place(menu.Swatch, x+step*int32(i), y+logic.CellSize*int32(1-half), step, logic.CellSize)
		}
	}
}

// OpenPairs edits the pair in the air and those after it.
func OpenPairs(sh *shell.Shell, steps []puyo.Step, done func()) {
	edited := false
	m := sh.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Shape, m.Note = menu.Sheet, sh.Say(text.PairsNote)
		m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 270, Y: 250, W: 740, H: 170}, Title: sh.Say(text.EditPairs)})
		AddPairs(m, steps, 292, 306, func() { edited = true })
		m.Button(text.Done, m.GoBack)
		m.PillRow(1, 220)
	})
	m.OnBack = func() {
		sh.Pop()
		if edited {
			done()
		}
	}
}
