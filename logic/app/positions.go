package app

import (
	"rensa/logic"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// openPositions lists the saved positions. It offers to save the present one, if there is any.
func openPositions(seats *seats, shelf PositionStorage, present *puyo.Position, load func(puyo.Position)) {
	sh := seats.sh
	var saved settings.Positions
	read := func() {
		var err error
		saved, err = shelf.Positions()
		sh.Report(err)
	}
	read()
	sh.open(text.Positions, func(m *menuScene) {
		// put replaces the position of a name, or deletes it.
		put := func(name string, with ...settings.Position) {
			sh.failed(text.SaveProblem, shelf.ChangePositions(func(all settings.Positions) settings.Positions { return append(all.Without(name), with...) }))
			read()
			sh.popTo(m)
		}
		if present != nil {
			m.Button(text.SavePosition, func() {
				openNameEditor(sh, seats.onPad, "", func(name string) {
					if save := func() { put(name, settings.Position{Name: name, Link: present.URL()}) }; saved.Index(name) >= 0 {
						sh.askAbout(text.ReplaceQuestion, name, text.Replace, save)
					} else if name != "" {
						save()
					}
				})
			})
		}
		for _, entry := range saved {
			if len(m.Items) == m.Cursor {
				m.actions = []action{{text.Delete, logic.Extra}}
			}
			m.Add(menu.Item{
				Label: entry.Name,
				Extra: func() { sh.askAbout(text.ForgetQuestion, entry.Name, text.Delete, func() { put(entry.Name) }) },
				Choose: func() {
					if position, err := puyo.ParsePosition(entry.Link); !sh.failed(text.FileProblem, err) {
						load(position)
					}
				},
			})
		}
		if m.backButton(); len(saved) == 0 {
			m.Note = sh.say(text.NoPositions)
		}
	})
}
