package platform

import (
	"strings"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
)

// keyboard fills the keyboard's three slots. Keys go by scancode, that is by position.
type keyboard struct {
	panels [logic.FirstPad]panel
	shared logic.Layout
	typed  string
}

func newKeyboard() keyboard { return keyboard{shared: logic.SharedKeyLayout()} }

func (k *keyboard) key(e *sdl.KeyboardEvent, desk logic.Desk) {
	code, down := e.Keysym.Scancode, e.State == sdl.PRESSED
	if desk.Typing && down && code == sdl.SCANCODE_BACKSPACE {
		k.typed += "\b"
	}
	// The system repeats only the last key pressed, whoever pressed it.
	if e.Repeat != 0 || desk.Typing && down && typesText(code) {
		return
	}
	c := logic.Control{Kind: logic.Key, Code: uint16(code)}
	shared := k.shared.Buttons(c)
	for half := range desk.Bindings.Keys {
		if buttons := desk.Bindings.Keys[half].Buttons(c); !down || buttons != 0 && !desk.Typing {
			k.panels[half].set(c, buttons, down)
			shared &^= logic.GameButtons
		}
	}
	k.panels[logic.SharedKeys].set(c, shared, down)
}

func typesText(code sdl.Scancode) bool {
	return code <= sdl.SCANCODE_SLASH && code != sdl.SCANCODE_RETURN && code != sdl.SCANCODE_ESCAPE
}

func (k *keyboard) text(text string, desk logic.Desk) {
	if desk.Typing {
		k.typed += text
	}
}

func (k *keyboard) takeTyped() string {
	typed := k.typed
	k.typed = ""
	return typed
}

// KeyLabel is the character on a key in the user's layout. It is "" for a key that
// has none, or one that the font lacks: such layouts have Latin letters on their keys too.
func (d *Desktop) KeyLabel(c logic.Control) string {
	r := rune(sdl.GetKeyFromScancode(sdl.Scancode(c.Code)))
	if r <= ' ' || r > unicode.MaxLatin1 || !unicode.IsGraphic(r) {
		return ""
	}
	if r < unicode.MaxASCII {
		return strings.ToUpper(string(r))
	}
	return string(r)
}
