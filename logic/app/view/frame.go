package view

import (
	"rensa/logic"
	"rensa/logic/appearance"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// Frame is all that a picture is made from. It points into the app's state, so it is valid only until the next tick.
type Frame struct {
	Ticks  int32
	Events []logic.Event // the last tick's events, a demo's included
	Sound  logic.Sound   // what is playing, for whatever moves in time with the music

	Look     appearance.Look
	Language text.Language
	Debug    bool

	Stage   logic.Stage
	Arena   *Arena                          // nil where there are no boards
	Menu    *menu.Menu                      // nil in play
	Cast    [logic.MaxSeats]logic.Character // each seat's character; set only with a menu
	Outfits [logic.MaxSeats]logic.Outfit    // what each of those characters wears
	Sofa    *Sofa                           // the pads that have joined; set only with a menu
	Prompts []menu.Prompt
	Notices []Notice
}

// StarsStolen reports whether the frame belongs to the adventure, in which the stages have no stars of their own.
func (f *Frame) StarsStolen() bool {
	inStory := f.Menu != nil && (f.Menu.Shape == menu.Talking || f.Menu.Shape == menu.Adventure)
	return inStory || f.Arena != nil && f.Arena.StarsStolen
}
