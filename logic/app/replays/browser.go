package replays

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// These are the numbers of rows in view.
const (
	matchesInView = 5
	roundsInView  = 6
)

// measuredPerTick is how many ticks of the matches in view are played back in each tick, to find their best chains.
// It takes about two milliseconds.
const measuredPerTick = 6000

// browser is the list of replays. Its left column has the matches, and its right one the rounds of the chosen match.
type browser struct {
	*shell.MenuScene
	storage    system.ReplayStorage
	newViewer  func(*replay.Replay) *viewer
	showFolder func()

	catalogue       catalogue
	matches, rounds column
}

func (b *browser) open(sh *shell.Shell) {
	b.MenuScene = sh.NewMenu(text.Replays, b.page)
	b.Hook = b.update
	b.matches.height = matchesInView
	b.list()
	sh.Push(b.MenuScene)
}

// list reads the folder, and keeps the cursor on the match that it was on.
func (b *browser) list() {
	files, err := b.storage.Replays()
	b.Shell.Report(err)

	var chosenFile string
	if b.matches.total > 0 {
		chosenFile = b.chosen().files[0].Name
	}

	b.catalogue = catalogue{storage: b.storage, unread: files}
	b.chooseMatch(b.catalogue.find(chosenFile))
}

// chosen returns the match whose rounds are listed. The list must not be empty.
func (b *browser) chosen() *storedMatch { return b.catalogue.matches[b.matches.chosen] }

// chooseMatch puts the cursor on a match, and lists its rounds.
func (b *browser) chooseMatch(index int) {
	b.catalogue.readUpTo(max(index, 0) + matchesInView)
	b.matches.total = len(b.catalogue.matches)
	b.matches.choose(index)
	b.Cursor = b.matches.chosen - b.matches.first

	b.rounds = column{height: roundsInView}
	if b.matches.total > 0 {
		b.rounds.total = len(b.chosen().Rounds)
	}
}

// chooseRound puts the cursor on a round of the chosen match.
func (b *browser) chooseRound(index int) {
	b.rounds.choose(index)
	b.Cursor = b.matches.shown() + b.rounds.chosen - b.rounds.first
}

func (b *browser) onMatch() bool { return b.Cursor < b.matches.shown() }

func (b *browser) onRound() bool {
	return !b.onMatch() && b.Cursor < b.matches.shown()+b.rounds.shown()
}

// followCursor chooses the row to which the menu itself has moved the cursor, as it does for the mouse.
func (b *browser) followCursor() {
	switch {
	case b.onRound():
		b.chooseRound(b.rounds.first + b.Cursor - b.matches.shown())
	case b.onMatch() && b.matches.first+b.Cursor != b.matches.chosen:
		b.chooseMatch(b.matches.first + b.Cursor)
	}
}

// update is the menu's hook. It scrolls the columns, and opens the review on the button logic.Next.
func (b *browser) update(in *input.Tick) (handled bool) {
	b.measure()
	if in.Pressed(logic.Next) && b.offersReview() {
		b.review()
		return true
	}

	moved := b.move(int(in.DX), int(in.DY)-int(in.Pointer.Wheel))
	if moved {
		b.Shell.Blip(logic.EventCursor)
	}
	return moved
}

// move takes the cursor along a column or from one to the other, and reports whether it could.
func (b *browser) move(right, down int) bool {
	switch {
	case down != 0 && b.onMatch() && b.matches.canStep(down):
		b.chooseMatch(b.matches.chosen + down)
	case down != 0 && b.onRound() && b.rounds.canStep(down):
		b.chooseRound(b.rounds.chosen + down)
	case right > 0 && b.onMatch() && b.rounds.total > 0:
		b.chooseRound(b.rounds.chosen)
	case right < 0 && b.onRound():
		b.chooseMatch(b.matches.chosen)
	default:
		return false
	}
	return true
}

// measure goes on looking for the best chains of the matches in view.
func (b *browser) measure() {
	ticks := int32(measuredPerTick)
	for _, stored := range b.inView() {
		known := len(stored.bestChains)
		ticks = stored.measure(ticks)
		b.Shell.InvalidateIf(len(stored.bestChains) > known)
	}
}

func (b *browser) inView() []*storedMatch {
	return b.catalogue.matches[b.matches.first:][:b.matches.shown()]
}

// offersReview reports whether the cursor is on something that can be reviewed.
func (b *browser) offersReview() bool {
	return (b.onMatch() || b.onRound()) && b.chosen().err == nil
}

func (b *browser) page(m *shell.MenuScene) {
	b.followCursor()
	content := &view.ReplayList{Matches: b.matches.view(), Rounds: b.rounds.view()}
	content.Matches.Total += b.catalogue.filesLeft()
	m.Shape = menu.Sheet
	m.Wallpaper = appearance.BlueWallpaper
	m.Content = content

	if b.matches.total == 0 {
		content.Empty = b.Shell.Say(text.NoReplays)
	} else {
		m.Note = b.Shell.Say(text.ReplaysNote)
		b.addMatches(m, content)
		b.addRounds(m, content)
	}
	folder := m.Button(text.OpenClipFolder, b.showFolder)
	folder.Note = b.Shell.Say(text.ReplayFolderNote)
	folder.Disabled = b.matches.total == 0
	m.BackButton()
	m.PillRow(2, 320)

	if b.offersReview() {
		m.Actions = append(m.Actions, shell.Action{Label: text.Review, Buttons: logic.Next})
	}
	if b.onMatch() || b.onRound() {
		m.Actions = append(m.Actions, shell.Action{Label: text.Keep, Buttons: logic.Extra})
	}
}

func (b *browser) addMatches(m *shell.MenuScene, content *view.ReplayList) {
	for i, stored := range b.inView() {
		item := m.Add(menu.Item{Choose: b.watch, Extra: b.keep})
		item.Place(menu.PageOwn, 30, 84+98*int32(i), 760, 88)
		row := &content.Matches.Rows[i]
		row.When = stored.files[0].When
		if stored.kept() {
			row.Kept = b.Shell.Say(text.Kept)
		}

		if stored.err != nil {
			item.Label = b.Shell.Say(text.Unreadable)
			item.Note = b.Shell.Explain(stored.err)
			row.Faceless = true
			continue
		}
		newWording(b.Shell, stored).describeMatch(item, row)
	}
}

func (b *browser) addRounds(m *shell.MenuScene, content *view.ReplayList) {
	if b.chosen().err != nil {
		return
	}
	words := newWording(b.Shell, b.chosen())
	content.Caption = words.caption()
	for i := range content.Rounds.Rows {
		item := m.Add(menu.Item{Choose: b.watch, Extra: b.keep})
		item.Place(menu.PageOwn, 838, 134+70*int32(i), 392, 66)
		words.describeRound(b.rounds.first+i, item, &content.Rounds.Rows[i])
	}
}

// load returns a viewer of the chosen match. If it cannot, it says why and returns nil.
func (b *browser) load() *viewer {
	// A click moves the cursor and chooses its item in the same tick.
	b.followCursor()
	stored := b.chosen()
	err := stored.err
	if err == nil {
		err = stored.Verify()
	}
	if b.Shell.Failed(text.CannotOpenReplay, err) {
		return nil
	}
	return b.newViewer(&stored.Replay)
}

// review opens the review of the round under the cursor, or of the last round of the match under it.
func (b *browser) review() {
	round := b.rounds.total - 1
	if b.onRound() {
		round = b.rounds.chosen
	}
	if v := b.load(); v != nil {
		v.review(round)
	}
}

// watch plays the chosen match, from the round under the cursor if it is on one.
func (b *browser) watch() {
	v := b.load()
	if v == nil {
		return
	}
	if b.onRound() {
		v.cue(b.rounds.chosen)
	}

	v.kept = new(b.chosen().kept())
	v.keep = func() {
		b.keep()
		*v.kept = b.chosen().kept()
	}
	// Playing on from a point of the replay adds a new replay to the list.
	v.onLeave = b.list
	b.Shell.Push(v)
}

// keep marks the files of the chosen match as ones that are never deleted to make room, or takes the marks off.
func (b *browser) keep() {
	stored := b.chosen()
	keep := !stored.kept()
	for i := range stored.files {
		stored.files[i].Kept = keep
		b.storage.MarkReplay(stored.files[i])
	}
}
