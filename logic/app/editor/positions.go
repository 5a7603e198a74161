package editor

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/puzzle"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// Shelf is the saved positions and the puzzle maker's draft, with the place where they are stored.
type Shelf struct {
	settings.Positions
	storage system.Storage
}

func (s *Shelf) change(c settings.PositionChange) {
	s.Apply(c)
	s.storage.ChangePositions(c)
}

// LastDraft returns the puzzle that was last edited, or else a new draft.
func (s *Shelf) LastDraft() puzzle.Puzzle {
	draft, err := puzzle.ParseDraft(s.Draft)
	if err != nil {
		return NewDraft()
	}
	return *draft
}

// AskToReplaceDraft calls replace at once if that would lose no draft of the user's, and otherwise asks first.
func (s *Shelf) AskToReplaceDraft(sh *shell.Shell, with *puzzle.Puzzle, replace func()) {
	if s.Draft == "" || s.Draft == with.URL(nil) {
		replace()
		return
	}
	sh.AskAbout(text.ReplaceDraftQuestion, sh.Say(text.ReplaceDraftNote), text.Replace, func() {
		sh.Pop()
		replace()
	})
}

// KeepDraft stores the puzzle that is being made, if it has changed.
func (s *Shelf) KeepDraft(p *puzzle.Puzzle) {
	stored := s.LastDraft()
	if link := p.URL(nil); link != stored.URL(nil) {
		s.change(settings.PositionChange{Draft: link})
	}
}

// OpenPositions lists the saved positions. It offers to save the present one, if there is any.
func OpenPositions(seats *seating.Seats, shelf *Shelf, present *puyo.Position, load func(puyo.Position)) {
	sh := seats.Shell
	sh.OpenMenu(text.Positions, func(m *shell.MenuScene) {
		change := func(c settings.PositionChange) {
			shelf.change(c)
			sh.PopTo(m)
		}
		if present != nil {
			m.Button(text.SavePosition, func() {
				shell.OpenNameEditor(sh, seats.OnPad, "", func(name string) {
					savePosition(sh, shelf, settings.Position{Name: name, Link: notation.URL(*present)}, change)
				})
			})
		}
		for _, entry := range shelf.Saved {
			underCursor := len(m.Items) == m.Cursor
			if underCursor {
				m.Actions = []shell.Action{{Label: text.Delete, Buttons: logic.Extra}}
			}
			m.Add(positionItem(sh, entry, load, change))
		}
		m.BackButton()
		if len(shelf.Saved) == 0 {
			m.Note = sh.Say(text.NoPositions)
		}
	})
}

// positionItem returns the item that loads a saved position, or deletes it when the Extra button is pressed.
func positionItem(
	sh *shell.Shell, entry settings.Position, load func(puyo.Position), change func(settings.PositionChange),
) menu.Item {
	forget := func() { change(settings.PositionChange{Remove: entry}) }
	return menu.Item{
		Label: entry.Name,
		Extra: func() { sh.AskAbout(text.ForgetQuestion, entry.Name, text.Delete, forget) },
		Choose: func() {
			position, err := notation.ParsePosition(entry.Link)
			if !sh.Failed(text.FileProblem, err) {
				load(position)
			}
		},
	}
}

// savePosition saves a position that has a name. It asks first if the name is taken, and says so if there is no room.
func savePosition(sh *shell.Shell, shelf *Shelf, position settings.Position, change func(settings.PositionChange)) {
	if position.Name == "" {
		return
	}

	old := settings.Position{Name: position.Name, Link: shelf.Link(position.Name)}
	if old.Link != "" {
		sh.AskAbout(text.ReplaceQuestion, position.Name, text.Replace, func() {
			change(settings.PositionChange{Remove: old, Save: position})
		})
		return
	}

	err := shelf.CheckRoom()
	if !sh.Failed(text.SaveProblem, err) {
		change(settings.PositionChange{Save: position})
	}
}

// NewShelf returns the shelf of the positions that were saved.
func NewShelf(saved settings.Positions, storage system.Storage) Shelf {
	return Shelf{Positions: saved, storage: storage}
}

// NewDraft returns the puzzle that somebody who has never made one starts from.
func NewDraft() puzzle.Puzzle {
	red := puyo.Step{Pair: puyo.Colours{puyo.Red, puyo.Red}}
	blue := puyo.Step{Pair: puyo.Colours{puyo.Blue, puyo.Red}}
	return puzzle.Puzzle{Steps: []puyo.Step{blue, red}, Goal: puzzle.Goal{Kind: puzzle.Links, N: 2}}
}

// PairsInSight is how many pairs a player sees: the one in the air, and two more.
const PairsInSight = 3

// DraftFrom returns a new puzzle with a position's field and pairs.
func DraftFrom(position puyo.Position) *puzzle.Puzzle {
	return &puzzle.Puzzle{Field: position.Field, Steps: position.Steps, Goal: NewDraft().Goal}
}
