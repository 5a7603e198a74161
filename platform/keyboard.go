package platform

import (
	"strings"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
	"rensa/logic/input"
)

// keyboard fills the keyboard's three slots. Keys go by scancode, that is by position.
type keyboard struct {
	states    [input.FirstPad]deviceState
	shared    input.Layout
	typed     string
	composing string
}

func newKeyboard() keyboard { return keyboard{shared: input.SharedKeyLayout()} }

func (k *keyboard) key(e *sdl.KeyboardEvent, options input.WindowOptions) {
	code, down := e.Keysym.Scancode, e.State == sdl.PRESSED
	// macOS sends us the keys that it gives to an input method or a menu as well.
	if down && (k.composing != "" || commandHeld(e.Keysym, options.Bindings)) {
		return
	}
	if options.Typing && down && code == sdl.SCANCODE_BACKSPACE {
		k.typed += "\b"
	}
	// The system repeats only the last key pressed, whoever pressed it.
	if e.Repeat != 0 || options.Typing && down && typesText(code) {
		return
	}
	c := input.Control{Kind: input.Key, Code: uint16(code)}
	shared := k.shared.Buttons(c)
	// F11 belongs to the system on a Mac.
	if down && (code == sdl.SCANCODE_RETURN || code == sdl.SCANCODE_KP_ENTER) && modifiers(e.Keysym, options.Bindings)&sdl.KMOD_ALT != 0 {
		k.states[input.SharedKeys].set(c, logic.FullScreen, down)
		return
	}
	for half := range options.Bindings.Keys {
		if buttons := options.Bindings.Keys[half].Buttons(c); !down || buttons != 0 && !options.Typing {
			k.states[half].set(c, buttons, down)
			shared &^= logic.PlayButtons
		}
	}
	k.states[input.SharedKeys].set(c, shared, down)
}

// commandHeld reports whether a key makes a shortcut with Command, Super or the Windows key.
func commandHeld(key sdl.Keysym, bindings *input.Bindings) bool {
	return key.Scancode != sdl.SCANCODE_LGUI && key.Scancode != sdl.SCANCODE_RGUI && modifiers(key, bindings)&sdl.KMOD_GUI != 0
}

// modifiers are those held with a key, without any that someone plays with.
func modifiers(key sdl.Keysym, bindings *input.Bindings) uint16 {
	held := key.Mod
	for _, m := range [...]struct{ bit, code uint16 }{
		{sdl.KMOD_LALT, sdl.SCANCODE_LALT}, {sdl.KMOD_RALT, sdl.SCANCODE_RALT},
		{sdl.KMOD_LGUI, sdl.SCANCODE_LGUI}, {sdl.KMOD_RGUI, sdl.SCANCODE_RGUI},
	} {
		for half := range bindings.Keys {
			if bindings.Keys[half].Buttons(input.Control{Kind: input.Key, Code: m.code}) != 0 {
				held &^= m.bit
			}
		}
	}
	return held
}

func typesText(code sdl.Scancode) bool {
	return code <= sdl.SCANCODE_SLASH && code != sdl.SCANCODE_RETURN && code != sdl.SCANCODE_ESCAPE
}

// KeyLabel is the character on a key in the user's layout. It is "" for a key that
// has none, or one that the font lacks: such layouts have Latin letters on their keys too.
func (d *Desktop) KeyLabel(c input.Control) string {
	r := rune(sdl.GetKeyFromScancode(sdl.Scancode(c.Code)))
	if r <= ' ' || r > unicode.MaxLatin1 || !unicode.IsGraphic(r) {
		return ""
	}
	if r < unicode.MaxASCII {
		return strings.ToUpper(string(r))
	}
	return string(r)
}
