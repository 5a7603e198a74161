// Package clips lets any screen save a clip of a replay, takes screenshots, and tells the user where each went.
// Start with Clips.Button.
package clips

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/clip"
	"rensa/logic/menu"
	"rensa/logic/replay"
	"rensa/logic/text"
)

const (
	// MaxWaiting is how many clips may be unfinished at once, and how many screenshots.
	MaxWaiting = 4

	remembered = 16 // how many of the latest clips still have a button that leads to their folder
	// A notice about a picture is shown for long enough to read a path, but only briefly if it may cover falling pieces.
	pathTicks  = 5 * logic.TicksPerSecond
	briefTicks = 2 * logic.TicksPerSecond
)

// Clips orders clips from the album, and follows what becomes of them.
type Clips struct {
	sh     *shell.Shell
	seats  *seating.Seats
	album  system.Album
	orders []order // the oldest is first
	count  int     // how many clips have been ordered

	untoldPlace string // where the last clip went, if the user has not been told yet

	wantsScreenshot    bool
	screenshotsWaiting int
	lastRemark         string // the last notice that told of a picture
}

// order is a clip that is being made, or has been saved.
type order struct {
	subject subject
	number  int
	path    string // "" until the clip is saved
}

// subject tells one clip from another. A match's replay grows by a round at a time, so its last round stands for it.
type subject struct {
	lastRound *replay.Recording
	choice    clip.Choice
}

func subjectOf(recorded *replay.Replay, choice clip.Choice) subject {
	return subject{recorded.Rounds[len(recorded.Rounds)-1], choice}
}

// New returns the clips of a run. The app must call Tick in each of its ticks.
func New(seats *seating.Seats, album system.Album) *Clips {
	return &Clips{sh: seats.Shell, seats: seats, album: album}
}

// Button adds an item that saves a clip. It says so while the clip is being made, and then opens the clip's folder.
func (c *Clips) Button(m *shell.MenuScene, recorded *replay.Replay, choice clip.Choice) *menu.Item {
	return m.Button(c.Label(recorded, choice), func() { c.Press(recorded, choice) })
}

// Label names what Press would do now.
func (c *Clips) Label(recorded *replay.Replay, choice clip.Choice) *text.Phrase {
	switch o := c.find(recorded, choice); {
	case o == nil:
		return text.SaveClip
	case o.path == "":
		return text.SavingClip
	default:
		return text.OpenClipFolder
	}
}

// Press saves a clip, or opens its folder if it has been saved. So pressing twice never makes two files.
func (c *Clips) Press(recorded *replay.Replay, choice clip.Choice) {
	switch o := c.find(recorded, choice); {
	case o == nil:
		c.save(recorded, choice)
	case o.path == "":
		c.remark(c.sh.Say(text.MakingClip), briefTicks)
	default:
		c.sh.Refused(c.seats.Desktop.ShowFolder(o.path))
	}
	c.sh.Invalidate()
}

// find returns the order for a clip, or nil if there is none.
func (c *Clips) find(recorded *replay.Replay, choice clip.Choice) *order {
	wanted := subjectOf(recorded, choice)
	i := slices.IndexFunc(c.orders, func(o order) bool { return o.subject == wanted })
	if i < 0 {
		return nil
	}
	return &c.orders[i]
}

func (c *Clips) save(recorded *replay.Replay, choice clip.Choice) {
	if c.sh.Refused(choice.Check(recorded)) {
		return
	}
	if c.waiting() >= MaxWaiting {
		c.sh.Notify(text.TooManyClips)
		return
	}
	if len(c.orders) == remembered {
		c.orders = slices.Delete(c.orders, 0, 1)
	}

	c.count++
	c.orders = append(c.orders, order{subject: subjectOf(recorded, choice), number: c.count})
	c.album.SaveClip(system.ClipOrder{
		Number:   c.count,
		Replay:   recorded,
		Choice:   choice,
		Look:     c.seats.Settings.Look,
		Language: c.sh.Language(),
	})
	c.remark(c.sh.Say(text.MakingClip), briefTicks)
}

// waiting counts the clips that are not finished.
func (c *Clips) waiting() (count int) {
	for _, o := range c.orders {
		if o.path == "" {
			count++
		}
	}
	return count
}

// ShowFolder opens the folder of clips and screenshots.
func (c *Clips) ShowFolder() { c.sh.Refused(c.seats.Desktop.ShowFolder(c.album.Folder())) }

// Tick tells the user of each picture that has been finished. The news of a clip comes unasked, so it waits for as long
// as pieces fall.
func (c *Clips) Tick(piecesFall bool) {
	if c.wantsScreenshot {
		return // A new notice would be in the screenshot.
	}
	for _, picture := range c.album.Finished() {
		if picture.IsClip() {
			c.finishClip(picture)
		} else {
			c.finishScreenshot(picture, piecesFall)
		}
	}
	if c.untoldPlace != "" && !piecesFall {
		c.remark(c.sh.Say(text.ClipSaved, c.untoldPlace), pathTicks)
		c.untoldPlace = ""
	}
}

// finishClip notes where a clip is. It forgets one that failed, so that the same button tries again.
func (c *Clips) finishClip(picture system.Picture) {
	c.sh.Invalidate()
	isOrder := func(o order) bool { return o.number == picture.Order }
	if picture.Err != nil {
		c.sh.Refused(picture.Failure())
		c.orders = slices.DeleteFunc(c.orders, isOrder)
		return
	}
	if i := slices.IndexFunc(c.orders, isOrder); i >= 0 {
		c.orders[i].path = picture.Path
	}
	c.untoldPlace = picture.Place
}

// remark shows a notice about a picture.
func (c *Clips) remark(message string, ticks int32) {
	c.lastRemark = message
	c.sh.Remark(message, ticks)
}
