package app

import (
	"slices"

	"rensa/logic"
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
	*menuScene
	storage   ReplayStorage
	newViewer func(*replay.Replay) *viewer
	files     []replay.File
	summaries map[string]*summary // by file name
	items     []menu.Item         // the page's memory, kept because every key press rebuilds it
}

func openReplays(sh *shell, storage ReplayStorage, newViewer func(*replay.Replay) *viewer) {
	b := &browser{storage: storage, newViewer: newViewer, summaries: map[string]*summary{}}
	b.menuScene = sh.newMenu(text.Replays, b.page)
	b.hook = func(in *input.Tick) bool {
		asked := in.Pressed(logic.Next) && b.Cursor < len(b.files)
		if asked {
			b.load(func(v *viewer) { v.review(firstPerson(v.Setup), 0) })
		}
		return asked
	}
	b.list()
	sh.push(b.menuScene)
}

// list reads the folder, and keeps the cursor on the file that it was on.
func (b *browser) list() {
	files, err := b.storage.Replays()
	b.sh.Report(err)
	if b.Cursor < len(b.files) {
		b.Cursor = slices.IndexFunc(files, func(file replay.File) bool { return file.Name == b.files[b.Cursor].Name })
	}
	b.files = files
}

func (b *browser) page(m *menuScene) {
	b.items = slices.Grow(b.items, len(b.files)+1)
	m.Shape, m.Items, m.Note = menu.List, b.items, b.sh.say(text.ReplaysNote)
	watch := b.watch
	keep := b.keep
	for i, file := range b.files {
		// Only files that can be in view are read, however long the list is.
		if item := m.Add(menu.Item{Label: file.When, Choose: watch, Extra: keep}); max(i-m.Cursor, m.Cursor-i) <= menu.MaxRows {
			b.describe(item, file)
		}
	}
	m.backButton()
	if len(b.files) == 0 {
		m.Note = b.sh.say(text.NoReplays)
	} else if m.Cursor < len(b.files) {
		m.actions = []action{{text.Review, logic.Next}, {text.Keep, logic.Extra}}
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
	sh, s := b.sh, b.summaries[file.Name]
	if s.err != nil {
		item.Value, item.Note, item.Warning = sh.say(text.Unreadable), sh.explain(s.err), true
		return
	}
	arena := Arena{Setup: &s.setup}
	arena.label(sh)
	if s.setup.Mode == match.Versus {
		item.Label += gap + sh.say(text.Against, arena.Names[0], arena.Names[1])
	} else {
		item.Label += gap + sh.say(text.Of, sh.gameName(arena.Game()), arena.Names[0])
	}
	item.Value = arena.Caption + gap + string(text.AppendClock(nil, s.seconds))
	if file.Kept {
		item.Value = sh.say(text.Kept) + gap + item.Value
	}
}

// load reads the replay under the cursor, or says why it cannot.
func (b *browser) load(use func(*viewer)) {
	recorded, err := b.storage.LoadReplay(b.files[b.Cursor])
	if !b.sh.failed(text.FileProblem, err) && !b.sh.failed(text.FileProblem, recorded.Verify()) {
		use(b.newViewer(recorded))
	}
}

func (b *browser) watch() {
	b.load(func(v *viewer) {
		v.kept = &b.files[b.Cursor].Kept
		v.keep = b.keep
		v.left = b.list // a take-over adds to the list
		b.sh.push(v)
	})
}

// keep marks the replay under the cursor as one that is never dropped, or takes the mark off.
func (b *browser) keep() {
	file := &b.files[b.Cursor]
	file.Kept = !file.Kept
	b.storage.MarkReplay(*file)
}
