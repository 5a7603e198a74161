package replays

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// summary is what the list of replays says of one.
type summary struct {
	setup   match.Setup
	seconds int64
	err     error
}

// browser is the list of replays.
type browser struct {
	*shell.MenuScene
	storage   system.ReplayStorage
	newViewer func(*replay.Replay) *viewer
	files     []replay.File
	summaries map[string]*summary // by file name
	items     []menu.Item         // the page's memory, kept because every key press rebuilds it
}

func openReplays(sh *shell.Shell, storage system.ReplayStorage, newViewer func(*replay.Replay) *viewer) {
	b := &browser{storage: storage, newViewer: newViewer, summaries: map[string]*summary{}}
	b.MenuScene = sh.NewMenu(text.Replays, b.page)
	b.Hook = func(in *input.Tick) bool {
		asked := in.Pressed(logic.Next) && b.Cursor < len(b.files)
		if asked {
			b.load(func(v *viewer) { v.review(play.FirstPerson(v.Setup), 0) })
		}
		return asked
	}
	b.list()
	sh.Push(b.MenuScene)
}

// list reads the folder, and keeps the cursor on the file that it was on.
func (b *browser) list() {
	files, err := b.storage.Replays()
	b.Shell.Report(err)
	if b.Cursor < len(b.files) {
		b.Cursor = slices.IndexFunc(files, func(file replay.File) bool { return file.Name == b.files[b.Cursor].Name })
	}
	b.files = files
}

func (b *browser) page(m *shell.MenuScene) {
	b.items = slices.Grow(b.items, len(b.files)+1)
	m.Shape, m.Items, m.Note = menu.List, b.items, b.Shell.Say(text.ReplaysNote)
	watch := b.watch
	keep := b.keep
	for i, file := range b.files {
		// Only files that can be in view are read, however long the list is.
		if item := m.Add(menu.Item{Label: file.When, Choose: watch, Extra: keep}); max(i-m.Cursor, m.Cursor-i) <= menu.MaxRows {
			b.describe(item, file)
		}
	}
	m.BackButton()
	if len(b.files) == 0 {
		m.Note = b.Shell.Say(text.NoReplays)
	} else if m.Cursor < len(b.files) {
		m.Actions = []shell.Action{{Label: text.Review, Buttons: logic.Next}, {Label: text.Keep, Buttons: logic.Extra}}
	}
}

func (b *browser) summarise(file replay.File) *summary {
	recorded, err := b.storage.LoadReplay(file)
	if err != nil {
		return &summary{err: err}
	}
	s := &summary{setup: recorded.Setup}
	for _, round := range recorded.Rounds {
		s.seconds += int64(max(round.Ticks-recorded.Setup.Countdown(), 0)) / logic.TicksPerSecond
	}
	return s
}

func (b *browser) describe(item *menu.Item, file replay.File) {
	const gap = "    "
	if b.summaries[file.Name] == nil {
		b.summaries[file.Name] = b.summarise(file)
	}
	sh, s := b.Shell, b.summaries[file.Name]
	if s.err != nil {
		item.Value, item.Note, item.Warning = sh.Say(text.Unreadable), sh.Explain(s.err), true
		return
	}
	arena := view.Arena{Setup: &s.setup}
	sh.LabelArena(&arena)
	if s.setup.Mode == match.Versus {
		item.Label += gap + sh.Say(text.Against, arena.Names[0], arena.Names[1])
	} else {
		item.Label += gap + sh.Say(text.Of, sh.GameName(arena.Game()), arena.Names[0])
	}
	item.Value = arena.Caption + gap + string(text.AppendClock(nil, s.seconds))
	if file.Kept {
		item.Value = sh.Say(text.Kept) + gap + item.Value
	}
}

// load reads the replay under the cursor, or says why it cannot.
func (b *browser) load(use func(*viewer)) {
	recorded, err := b.storage.LoadReplay(b.files[b.Cursor])
	if !b.Shell.Failed(text.FileProblem, err) && !b.Shell.Failed(text.FileProblem, recorded.Verify()) {
		use(b.newViewer(recorded))
	}
}

func (b *browser) watch() {
	b.load(func(v *viewer) {
		v.kept = &b.files[b.Cursor].Kept
		v.keep = b.keep
		v.left = b.list // a take-over adds to the list
		b.Shell.Push(v)
	})
}

// keep marks the replay under the cursor as one that is never dropped, or takes the mark off.
func (b *browser) keep() {
	file := &b.files[b.Cursor]
	file.Kept = !file.Kept
	b.storage.MarkReplay(*file)
}
