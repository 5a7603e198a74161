package system

import (
	"image"

	"rensa/logic"
	"rensa/logic/appearance"
	"rensa/logic/clip"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// Album is the folder of clips and screenshots. Each picture is made in the background.
type Album interface {
	// SaveClip begins to make a clip. The replay may gain rounds afterwards, but those that it has must not change.
	SaveClip(ClipOrder)
	// SaveScreenshot begins to save a picture, which is the album's from then on.
	SaveScreenshot(*image.RGBA)
	// Finished returns the pictures that have been saved, or have failed, since the last call.
	Finished() []Picture
	// Folder returns the folder that pictures go to, and makes it if there is none yet.
	Folder() string
}

// ClipOrder is all that a clip is made from.
type ClipOrder struct {
	Number   int // comes back in the Picture, and is never 0
	Replay   *replay.Replay
	Choice   clip.Choice
	Look     appearance.Look
	Language text.Language
}

// Picture says what became of a clip or a screenshot.
type Picture struct {
	Order int    // the ClipOrder's number, or 0 for a screenshot
	Path  string // where the file is
	Place string // the path as it is shown, which may be shorter
	Err   error
}

// IsClip reports whether the picture is a clip, and not a screenshot.
func (p Picture) IsClip() bool { return p.Order != 0 }

// Failure says which kind of picture was not saved, and why. It is for a picture that has an error.
func (p Picture) Failure() error {
	if p.IsClip() {
		return logic.Errorf("clip.unsaved", "the clip was not saved: %w", p.Err)
	}
	return logic.Errorf("clip.screenshot_unsaved", "the screenshot was not saved: %w", p.Err)
}

// NoAlbum is the Album of a run that stores nothing. It refuses every picture.
type NoAlbum struct{ refused []Picture }

// SaveClip implements Album.
func (a *NoAlbum) SaveClip(order ClipOrder) {
	a.refused = append(a.refused, Picture{Order: order.Number, Err: errNoFiles})
}

// SaveScreenshot implements Album.
func (a *NoAlbum) SaveScreenshot(*image.RGBA) {
	a.refused = append(a.refused, Picture{Err: errNoFiles})
}

// Finished implements Album.
func (a *NoAlbum) Finished() []Picture {
	refused := a.refused
	a.refused = nil
	return refused
}

// Folder implements Album.
func (*NoAlbum) Folder() string { return "" }
