package platform

// Sticky Keys is an accessibility feature of Windows. These are two flags of its STICKYKEYS setting.
const (
	stickyOn     = 0x1 // the feature is in use
	stickyHotkey = 0x4 // five presses of Shift open a dialog that offers the feature
)

// stickyKeys is the system's Sticky Keys setting.
type stickyKeys interface {
	flags() (flags uint32, known bool)
	setFlags(uint32)
}

// stickyGuard switches the Sticky Keys shortcut off while the game has the focus,
// because Right Shift is a hard drop. It leaves people who use the feature alone.
type stickyGuard struct {
	system stickyKeys // nil on a system without Sticky Keys
	saved  uint32     // the user's own flags
	held   bool       // the shortcut is switched off, and saved must be restored
}

// hold switches off the shortcut that opens the Sticky Keys dialog.
func (g *stickyGuard) hold() {
	if g.system == nil || g.held {
		return
	}
	flags, known := g.system.flags()
	inUse := flags&stickyOn != 0
	hasShortcut := flags&stickyHotkey != 0
	if !known || inUse || !hasShortcut {
		return
	}

	g.saved = flags
	g.held = true
	g.system.setFlags(flags &^ stickyHotkey)
}

// release restores the user's setting.
func (g *stickyGuard) release() {
	if g.held {
		g.held = false
		g.system.setFlags(g.saved)
	}
}
