package shell

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/text"
)

// Game is a scene with boards.
type Game interface {
	Scene
	Shown() *view.Arena
	Resume() // closes the scene's pause menu
	Leave()  // is called as the scene closes
}

// Action says what some buttons do. It is shown as a prompt at the foot of the screen.
type Action struct {
	Label   *text.Phrase
	Buttons logic.Buttons
}

// Scene is one screen. Only the top one of the stack updates.
type Scene interface {
	Update(in *input.Tick)
	// Refresh rebuilds whatever the scene shows as text, and says what the buttons do. It is never called in steady
	// play, which therefore allocates nothing.
	Refresh() []Action
}

// Top returns the scene that gets the input.
func (sh *Shell) Top() Scene { return sh.scenes[len(sh.scenes)-1] }

// TopMenu returns the top scene if it is a menu, or else nil.
func (sh *Shell) TopMenu() *MenuScene {
	m, _ := sh.Top().(*MenuScene)
	return m
}

// Shows reports whether a scene is open.
func (sh *Shell) Shows(s Scene) bool { return slices.Contains(sh.scenes, s) }

// Push opens a scene over the others.
func (sh *Shell) Push(s Scene) {
	sh.scenes = append(sh.scenes, s)
	sh.Refresh()
}

// Pop closes the top scene.
func (sh *Shell) Pop() { sh.Dismiss(sh.Top()) }

// ToTitle closes every scene but the first.
func (sh *Shell) ToTitle() { sh.PopTo(sh.scenes[0]) }

// Dismiss closes s and every scene above it.
func (sh *Shell) Dismiss(s Scene) { sh.PopTo(sh.scenes[slices.Index(sh.scenes, s)-1]) }

// PopTo closes every scene above s.
func (sh *Shell) PopTo(s Scene) {
	for sh.Top() != s {
		switch top := sh.Top().(type) {
		case Game:
			top.Leave()
		case *MenuScene:
			if top.OnClose != nil {
				top.OnClose()
			}
		}
		sh.scenes = slices.Delete(sh.scenes, len(sh.scenes)-1, len(sh.scenes))
	}
	sh.Refresh()
}

// Refresh rebuilds the top scene, the game under it and the prompts at once.
func (sh *Shell) Refresh() {
	sh.stale = false
	sh.game = nil
	sh.prompts = sh.prompts[:0]
	for _, s := range sh.scenes {
		if g, ok := s.(Game); ok {
			sh.game = g
		}
	}
	if sh.game != nil && Scene(sh.game) != sh.Top() {
		sh.game.Refresh()
	}

	actions := sh.Top().Refresh()
	for _, action := range actions {
		sh.prompts = append(sh.prompts, sh.prompt(action))
	}
}

// TopGame returns the topmost scene that has boards, or nil.
func (sh *Shell) TopGame() Game { return sh.game }

// Depth is the number of scenes that are open.
func (sh *Shell) Depth() int { return len(sh.scenes) }
