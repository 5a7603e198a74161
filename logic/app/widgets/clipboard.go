package widgets

import (
	"rensa/logic/app/seating"
	"rensa/logic/text"
)

// CopyText puts text on the clipboard, and shows the phrase if that worked.
func CopyText(s *seating.Seats, clip string, done *text.Phrase) {
	err := s.Desktop.SetClipboard(clip)
	if !s.Shell.Failed(text.BadClipboard, err) {
		s.Shell.Notify(done)
	}
}
