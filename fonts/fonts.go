// Package fonts embeds the game's one typeface, M PLUS 1 Bold. OFL.txt is its licence.
package fonts

import _ "embed"

// Bold is the OpenType file. It must stay at package level and unchanged: SDL_ttf
// reads from it for as long as a font is open.
//
//go:embed Mplus1-Bold.otf
var Bold []byte
