package editor

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// MostEditedPairs is how many pairs fit in a row, and so how many can be edited.
const MostEditedPairs = 12

// AddPairs adds a row of pairs that begins at x and y. Choosing a puyo gives it the next colour, and calls changed.
func AddPairs(m *shell.MenuScene, steps []puyo.Step, x, y int32, changed func()) {
	const pairWidth = 58
	for i := range min(len(steps), MostEditedPairs) {
		for half := range steps[i].Pair {
			colour := &steps[i].Pair[half]
			item := m.Add(menu.Item{
				Picture:  int32(max(*colour, puyo.Garbage)),
				Disabled: steps[i].IsGarbage(),
				Choose: func() {
					*colour = puyo.Red + (*colour-puyo.Red+1)%puyo.MaxColours
					changed()
				},
			})
			left := x + pairWidth*int32(i)
			top := y + logic.CellSize*int32(1-half) // a pair's first puyo is the lower one
			item.Place(menu.Swatch, left, top, pairWidth, logic.CellSize)
		}
	}
}

// OpenPairs lets the falling pair and those after it be edited. As it closes, it calls done if any was changed.
func OpenPairs(sh *shell.Shell, steps []puyo.Step, done func()) {
	edited := false
	m := sh.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Shape = menu.Sheet
		m.Note = sh.Say(text.PairsNote)
		box := menu.Box{X: 270, Y: 250, W: 740, H: 170}
		m.Panels = append(m.Panels, menu.Panel{Box: box, Title: sh.Say(text.EditPairs)})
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
