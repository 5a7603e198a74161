package widgets

import (
	"rensa/logic/app/seating"
	"rensa/logic/text"
)

func CopyText(s *seating.Seats, clip string, done *text.Phrase) {
	if !s.Shell.Failed(text.BadClipboard, s.Desktop.SetClipboard(clip)) {
		s.Shell.Notify(done)
	}
}
