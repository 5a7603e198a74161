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
	states [input.FirstPad]deviceState
	// shared is the layout of the slot input.SharedKeys.
	shared     input.Layout
	typed      string // the text entered since the last tick
	composing  string // the unfinished text of an input method
	screenshot bool   // the screenshot key has been pressed since the last tick
}

func newKeyboard() keyboard { return keyboard{shared: input.SharedKeyLayout()} }

// key handles a key going down or up.
func (k *keyboard) key(e *sdl.KeyboardEvent, options input.WindowOptions) {
	code := e.Keysym.Scancode
	control := input.Control{Kind: input.Key, Code: uint16(code)}
	down := e.State == sdl.PRESSED
	typing := options.Typing && down

	// macOS also sends the game those keys that it gives to an input method or to its menu bar.
	if down && (k.composing != "" || commandHeld(e.Keysym, options.Bindings)) {
		return
	}
	if typing && code == sdl.SCANCODE_BACKSPACE {
		k.typed += "\b"
	}
	// The game makes its own repeats, because the system repeats only the last key
	// that was pressed, whichever of two players pressed it.
	if e.Repeat != 0 {
		return
	}
	if typing && typesText(code) {
		return
	}
	// Alt+Enter switches to full screen too, because F11 belongs to the system on a Mac.
	if down && isAltEnter(e.Keysym, options.Bindings) {
		k.states[input.SharedKeys].set(control, logic.FullScreen, down)
		return
	}
	if down && isScreenshotKey(control, options.Bindings) {
		k.screenshot = true
	}
	k.set(control, down, options)
}

// isScreenshotKey reports whether a key is F12, and no player has bound it to a button.
func isScreenshotKey(key input.Control, bindings *input.Bindings) bool {
	return key.Code == sdl.SCANCODE_F12 && !isBound(key, bindings)
}

// isBound reports whether either half of the keyboard has a key.
func isBound(key input.Control, bindings *input.Bindings) bool {
	return bindings.Keys[0].Buttons(key)|bindings.Keys[1].Buttons(key) != 0
}

// set records a key in the slots that it belongs to. A key that one half of the
// keyboard has bound gives no play buttons in the shared slot.
func (k *keyboard) set(key input.Control, down bool, options input.WindowOptions) {
	shared := k.shared.Buttons(key)
	for half := range options.Bindings.Keys {
		buttons := options.Bindings.Keys[half].Buttons(key)
		plays := buttons != 0 && !options.Typing
		// A release goes to every slot, as the bindings may have changed since the press.
		if plays || !down {
			k.states[half].set(key, buttons, down)
			shared &^= logic.PlayButtons
		}
	}
	k.states[input.SharedKeys].set(key, shared, down)
}

func isAltEnter(key sdl.Keysym, bindings *input.Bindings) bool {
	isEnter := key.Scancode == sdl.SCANCODE_RETURN || key.Scancode == sdl.SCANCODE_KP_ENTER
	return isEnter && modifiers(key, bindings)&sdl.KMOD_ALT != 0
}

// commandHeld reports whether a key makes a shortcut with Command, Super or the Windows key.
func commandHeld(key sdl.Keysym, bindings *input.Bindings) bool {
	isCommandItself := key.Scancode == sdl.SCANCODE_LGUI || key.Scancode == sdl.SCANCODE_RGUI
	return !isCommandItself && modifiers(key, bindings)&sdl.KMOD_GUI != 0
}

// modifierKeys pairs the modifiers that make shortcuts with their keys.
var modifierKeys = [...]struct{ bit, scancode uint16 }{
	{sdl.KMOD_LALT, sdl.SCANCODE_LALT},
	{sdl.KMOD_RALT, sdl.SCANCODE_RALT},
	{sdl.KMOD_LGUI, sdl.SCANCODE_LGUI},
	{sdl.KMOD_RGUI, sdl.SCANCODE_RGUI},
}

// modifiers returns the modifiers that were held with a key. It leaves out any that
// a player has bound to a button, as holding that one is play and not a shortcut.
func modifiers(key sdl.Keysym, bindings *input.Bindings) uint16 {
	held := key.Mod
	for _, modifier := range modifierKeys {
		control := input.Control{Kind: input.Key, Code: modifier.scancode}
		if isBound(control, bindings) {
			held &^= modifier.bit
		}
	}
	return held
}

// typesText reports whether a key enters or erases text. The scancodes up to that of the slash
// are the keyboard's main block, in which only Enter and Escape stay buttons during typing.
func typesText(code sdl.Scancode) bool {
	return code <= sdl.SCANCODE_SLASH && code != sdl.SCANCODE_RETURN && code != sdl.SCANCODE_ESCAPE
}

// KeyLabel is the character on a key in the user's layout. It is "" for a key that has none.
// It is also "" for a character beyond Latin-1, as such keyboards show Latin letters on their keys too.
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
