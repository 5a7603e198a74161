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

// summary is what the list of replays says of one replay.
type summary struct {
	setup   match.Setup
	seconds int64
	over    bool // the last round was played to its end
	won     bool // it had a winner, which in a boss fight is the team
	err     error
}

// browser is the list of replays.
type browser struct {
	*shell.MenuScene
	storage   system.ReplayStorage
	newViewer func(*replay.Replay) *viewer
	files     []replay.File
	summaries map[string]*summary // by file name
	items     []menu.Item         // reused for the page, which every press rebuilds
}

func openBrowser(sh *shell.Shell, storage system.ReplayStorage, newViewer func(*replay.Replay) *viewer) {
	b := &browser{storage: storage, newViewer: newViewer, summaries: map[string]*summary{}}
	b.MenuScene = sh.NewMenu(text.Replays, b.page)
	b.Hook = b.reviewShortcut
	b.list()
	sh.Push(b.MenuScene)
}

// reviewShortcut is the menu's hook, by which the button logic.Next opens a review of the replay under the cursor.
func (b *browser) reviewShortcut(in *input.Tick) bool {
	if !in.Pressed(logic.Next) || !b.offersReview() {
		return false
	}
	if v := b.load(); v != nil {
		v.review(play.FirstPerson(v.Setup), 0)
	}
	return true
}

// offersReview reports whether the cursor is on a replay that can be reviewed. A boss fight cannot.
func (b *browser) offersReview() bool {
	return b.Cursor < len(b.files) && b.summaryOf(b.files[b.Cursor]).setup.Mode != match.Boss
}

// list reads the folder, and keeps the cursor on the file that it was on.
func (b *browser) list() {
	files, err := b.storage.Replays()
	b.Shell.Report(err)
	if b.Cursor < len(b.files) {
		selected := b.files[b.Cursor].Name
		b.Cursor = slices.IndexFunc(files, func(file replay.File) bool { return file.Name == selected })
	}
	b.files = files
}

func (b *browser) page(m *shell.MenuScene) {
	b.items = slices.Grow(b.items, len(b.files)+1)
	m.Items = b.items
	m.Shape = menu.List
	m.Note = b.Shell.Say(text.ReplaysNote)

	// A method value allocates, so each is made once here and shared by all the items.
	watch := b.watch
	keep := b.keep
	for i, file := range b.files {
		item := m.Add(menu.Item{Label: file.When, Choose: watch, Extra: keep})
		// Only files that can be in view are read, however long the list is.
		distance := max(i-m.Cursor, m.Cursor-i)
		if distance <= menu.MaxRows {
			b.describe(item, file)
		}
	}
	m.BackButton()

	if len(b.files) == 0 {
		m.Note = b.Shell.Say(text.NoReplays)
	}
	if b.offersReview() {
		m.Actions = append(m.Actions, shell.Action{Label: text.Review, Buttons: logic.Next})
	}
	if m.Cursor < len(b.files) {
		m.Actions = append(m.Actions, shell.Action{Label: text.Keep, Buttons: logic.Extra})
	}
}

// summaryOf returns a file's summary. The file is read only the first time.
func (b *browser) summaryOf(file replay.File) *summary {
	if b.summaries[file.Name] == nil {
		b.summaries[file.Name] = b.summarise(file)
	}
	return b.summaries[file.Name]
}

// summarise reads a file for its set-up and its length.
func (b *browser) summarise(file replay.File) *summary {
	recorded, err := b.storage.LoadReplay(file)
	if err != nil {
		return &summary{err: err}
	}
	s := &summary{setup: recorded.Setup}
	for _, round := range recorded.Rounds {
		s.seconds += int64(max(round.Ticks-recorded.Setup.Countdown(), 0)) / logic.TicksPerSecond
		winner, over, _ := round.Result()
		s.won = winner != 0
		s.over = over
	}
	return s
}

// describe adds to a file's item who played, under which rules and for how long.
func (b *browser) describe(item *menu.Item, file replay.File) {
	const gap = "    "
	sh := b.Shell
	s := b.summaryOf(file)
	if s.err != nil {
		item.Value = sh.Say(text.Unreadable)
		item.Note = sh.Explain(s.err)
		item.Warning = true
		return
	}
	arena := view.Arena{Setup: &s.setup}
	sh.LabelArena(&arena)
	if s.setup.Mode == match.Versus || arena.IsFight() {
		short := shortNames(&arena)
		item.Label += gap + whoPlayed(sh, &s.setup, short)
		if short != arena.Names {
			item.Note = whoPlayed(sh, &s.setup, arena.Names)
		}
	} else {
		item.Label += gap + sh.Say(text.Of, sh.GameName(arena.Game()), arena.Names[0])
	}

	caption := arena.Caption
	if arena.IsFight() {
		caption = s.fightCaption(sh)
	}
	item.Value = caption + gap + string(text.AppendClock(nil, s.seconds))
	if file.Kept {
		item.Value = sh.Say(text.Kept) + gap + item.Value
	}
}

// fightCaption names a boss fight's difficulty, and says how it ended unless it was left half way.
func (s *summary) fightCaption(sh *shell.Shell) string {
	difficulty := sh.Say(text.Difficulties[s.setup.Boss.Difficulty])
	switch {
	case s.won:
		return sh.Say(text.FightListedWon, difficulty)
	case s.over:
		return sh.Say(text.FightListedLost, difficulty)
	}
	return difficulty
}

// load returns a viewer of the replay under the cursor. If it cannot, it says why and returns nil.
func (b *browser) load() *viewer {
	recorded, err := b.storage.LoadReplay(b.files[b.Cursor])
	if err == nil {
		err = recorded.Verify()
	}
	if b.Shell.Failed(text.FileProblem, err) {
		return nil
	}
	return b.newViewer(recorded)
}

func (b *browser) watch() {
	v := b.load()
	if v == nil {
		return
	}
	v.kept = &b.files[b.Cursor].Kept
	v.keep = b.keep
	// Playing on from a point of the replay adds a new replay to the list.
	v.onLeave = b.list
	b.Shell.Push(v)
}

// keep marks the replay under the cursor as one that is never deleted to make room, or takes the mark off.
func (b *browser) keep() {
	file := &b.files[b.Cursor]
	file.Kept = !file.Kept
	b.storage.MarkReplay(*file)
}
