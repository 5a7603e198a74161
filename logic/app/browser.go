package app

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/text"
)

// summary is what the list of replays says of one.
type summary struct {
	setup   match.Setup
	seconds int64
	err     error
}

func (a *App) openReplays() {
	files, err := a.storage.Replays()
	a.Report(err)
	summaries := make([]*summary, len(files))
	a.open(text.Replays, func(m *Menu) {
		m.Shape, m.Note = ListShape, a.say(pick(len(files) > 0, text.ReplaysNote, text.NoReplays))
		for i := range files {
			file := &files[i]
			item := m.add(Item{Label: file.When, choose: func() { a.watchFile(file) }, extra: func() { a.keep(file) }})
			// Only files that can be in view are read, however long the list is.
			if max(i-m.Cursor, m.Cursor-i) > maxItemRows {
				continue
			}
			if summaries[i] == nil {
				summaries[i] = a.summarise(*file)
			}
			a.describe(item, summaries[i], file.Kept)
		}
		m.closer()
		if m.Cursor < len(files) {
			m.prompts = []Prompt{a.prompt(text.Keep, logic.Extra)}
		}
	})
}

func (a *App) summarise(file ReplayFile) *summary {
	replay, err := a.storage.LoadReplay(file)
	if err != nil {
		return &summary{err: err}
	}
	s := &summary{setup: replay.Setup}
	for _, round := range replay.Rounds {
		s.seconds += int64(max(round.Ticks-replay.Setup.Countdown(), 0)) / logic.TicksPerSecond
	}
	return s
}

func (a *App) describe(item *Item, s *summary, kept bool) {
	const gap = "    "
	if s.err != nil {
		item.Value, item.Note, item.Warning = a.say(text.Unreadable), s.err.Error(), true
		return
	}
	stage := Stage{Setup: &s.setup}
	stage.label(a)
	if s.setup.Mode == match.Versus {
		item.Label += gap + a.say(text.Against, stage.Names[0], stage.Names[1])
	} else {
		item.Label += gap + a.say(text.Of, a.say(text.GameNames[s.setup.Seats[0].Rules.Game]), stage.Names[0])
	}
	item.Value = pick(kept, a.say(text.Kept)+gap, "") + stage.Caption + gap + string(text.AppendClock(nil, s.seconds))
}

func (a *App) watchFile(file *ReplayFile) {
	replay, err := a.storage.LoadReplay(*file)
	if err == nil {
		err = replay.Verify()
	}
	if err != nil {
		a.remark(Notice{Text: a.say(text.FileProblem, err.Error()), Ticks: problemTicks})
		return
	}
	a.push(newViewer(a, replay, file))
}

func (a *App) keep(file *ReplayFile) {
	marked, err := a.storage.KeepReplay(*file, !file.Kept)
	if a.saved(err); err == nil {
		*file = marked
	}
}
