package platform

// The flags of Windows' STICKYKEYS that matter here.
const (
	stickyOn     = 0x1
	stickyHotkey = 0x4 // five presses of Shift open the dialog
)

// stickyKeys is the system's setting.
type stickyKeys interface {
	flags() (uint32, bool)
	setFlags(uint32)
}

// stickyGuard switches the Sticky Keys shortcut off while the game has the focus,
// because Right Shift is a hard drop. It leaves people who use the feature alone.
type stickyGuard struct {
	system stickyKeys // nil where there is no such thing
	saved  uint32
	held   bool
}

func (g *stickyGuard) hold() {
	if g.system == nil || g.held {
		return
	}
	if flags, known := g.system.flags(); known && flags&(stickyOn|stickyHotkey) == stickyHotkey {
		g.saved, g.held = flags, true
		g.system.setFlags(flags &^ stickyHotkey)
	}
}

func (g *stickyGuard) release() {
	if g.held {
		g.held = false
		g.system.setFlags(g.saved)
	}
}
