package app

import (
	"rensa/logic"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/puzzle"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// positionShelf is the saved positions and the maker's draft, with the place where they are stored.
type positionShelf struct {
	settings.Positions
	storage Storage
}

func (s *positionShelf) change(c settings.PositionChange) {
	s.Apply(c)
	s.storage.ChangePositions(c)
}

// draft returns the puzzle that was last edited, or a first one.
func (s *positionShelf) draft() puzzle.Puzzle {
	if draft, err := puzzle.ParseDraft(s.Draft); err == nil {
		return *draft
	}
	return newDraft()
}

// keepDraft stores the puzzle that is being made, if it has changed.
func (s *positionShelf) keepDraft(p *puzzle.Puzzle) {
	stored := s.draft()
	if link := p.URL(nil); link != stored.URL(nil) {
		s.change(settings.PositionChange{Draft: link})
	}
}

// openPositions lists the saved positions. It offers to save the present one, if there is any.
func openPositions(seats *seats, shelf *positionShelf, present *puyo.Position, load func(puyo.Position)) {
	sh := seats.sh
	sh.open(text.Positions, func(m *menuScene) {
		change := func(c settings.PositionChange) {
			shelf.change(c)
			sh.popTo(m)
		}
		if present != nil {
			m.Button(text.SavePosition, func() {
				openNameEditor(sh, seats.onPad, "", func(name string) {
					savePosition(sh, shelf, settings.Position{Name: name, Link: notation.URL(*present)}, change)
				})
			})
		}
		for _, entry := range shelf.Saved {
			if len(m.Items) == m.Cursor {
				m.actions = []action{{text.Delete, logic.Extra}}
			}
			forget := func() { change(settings.PositionChange{Remove: entry}) }
			m.Add(menu.Item{
				Label: entry.Name,
				Extra: func() { sh.askAbout(text.ForgetQuestion, entry.Name, text.Delete, forget) },
				Choose: func() {
					position, err := notation.ParsePosition(entry.Link)
					if !sh.failed(text.FileProblem, err) {
						load(position)
					}
				},
			})
		}
		m.backButton()
		if len(shelf.Saved) == 0 {
			m.Note = sh.say(text.NoPositions)
		}
	})
}

// savePosition asks first if the name is taken, and says so if there is no room.
func savePosition(sh *shell, shelf *positionShelf, position settings.Position, change func(settings.PositionChange)) {
	old := settings.Position{Name: position.Name, Link: shelf.Link(position.Name)}
	switch {
	case position.Name == "":
	case old.Link != "":
		sh.askAbout(text.ReplaceQuestion, position.Name, text.Replace, func() {
			change(settings.PositionChange{Remove: old, Save: position})
		})
	case !sh.failed(text.SaveProblem, shelf.CheckRoom()):
		change(settings.PositionChange{Save: position})
	}
}
