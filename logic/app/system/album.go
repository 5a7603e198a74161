package system

import (
	"rensa/logic/appearance"
	"rensa/logic/clip"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// Album is the folder of clips and screenshots. No method waits: each picture is made in the background.
type Album interface {
	// SaveClip begins to make a clip. It keeps nothing that the order points to.
	SaveClip(ClipOrder)
	// Finished returns the pictures that have been saved, or have failed, since the last call.
	Finished() []Picture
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
	Place string // the path as it is shown, without the user's home folder
	Err   error
}

// NoAlbum is the Album of a run that stores nothing. It refuses every picture.
type NoAlbum struct{ refused []Picture }

// SaveClip implements Album.
func (a *NoAlbum) SaveClip(order ClipOrder) {
	a.refused = append(a.refused, Picture{Order: order.Number, Err: errNoFiles})
}

// Finished implements Album.
func (a *NoAlbum) Finished() []Picture {
	refused := a.refused
	a.refused = nil
	return refused
}
