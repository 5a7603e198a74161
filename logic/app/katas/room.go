package katas

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/dojo"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// VerdictTicks is how long Confirm is ignored after a verdict, so that a late turn of the pair does not dismiss what
// Fuku, the teacher, says.
const VerdictTicks = logic.TicksPerSecond / 3

// room is the scene in which a kata is tried, over and over.
type room struct {
	play.Boards
	screens    *Screens
	kata       *dojo.Kata
	shown      *view.KataRoom
	onMastered func() // is called on leaving a kata that has been mastered here; may be nil

	number   int32     // how many tries the pupil had begun before this one
	id       people.ID // the try's id in the pupil's record, or "" while it does not count yet
	board    int       // which of the try's boards is being played, from 0
	honoured bool      // this try has mastered the kata
	mastered bool      // some try since the room was opened has
}

func (s *Screens) openRoom(kata *dojo.Kata, onMastered func()) *room {
	r := &room{Boards: play.NewBoards(s.seats, match.Setup{}), screens: s, kata: kata, onMastered: onMastered}
	s.seats.PlayOn()
	r.beginTry()
	s.sh.Push(r)
	return r
}

// beginTry deals the next try. If the last one never came to count, that is the same deal again.
func (r *room) beginTry() {
	r.number = r.screens.records()[r.kata.ID].Tries
	r.id = ""
	r.honoured = false
	r.beginBoard(0)
}

// beginBoard sets one of the try's boards up.
func (r *room) beginBoard(board int) {
	roster := r.Seats.Roster
	deal := r.kata.DealFor(roster.Soloist(), r.number, board)
	setup := match.Setup{Mode: match.Training, FirstTo: 1, Stage: logic.DojoHall}
	setup.Seats[0] = match.Seat{Rules: dojo.Rules(), Character: r.character()}
	*r.Setup = roster.Personalised(setup, roster.Sides(&setup))
	r.BeginRound(match.NewRound(r.Setup, deal.Seed))

	r.board = board
	r.shown = &view.KataRoom{Try: dojo.Begin(r.kata, deal, r.Seats.NewRunner(r.Setup, r.Round))}
	r.shown.RivalOrder = dojo.PopOrderOf(deal.RivalsChain())
	r.Mode = r.shown
	r.Shell.Invalidate()
}

// character is who stands by the board. Fuku, the teacher, cannot be his own pupil.
func (r *room) character() logic.Character {
	if own := r.Seats.Roster.SoloKit().Character; own != logic.Fuku {
		return own
	}
	return logic.Mofu
}

// Leave implements shell.Game.
func (r *room) Leave() {
	if r.mastered && r.onMastered != nil {
		r.onMastered()
	}
}

// hasNextBoard reports whether a board has been passed, and the try goes on with another.
func (r *room) hasNextBoard() bool {
	return r.shown.Verdict == dojo.Passed && r.board+1 < r.kata.Boards()
}

// underWay reports whether the try counts and has not ended, so that leaving it would be a miss.
func (r *room) underWay() bool {
	return r.id != "" && (r.shown.Verdict == dojo.Open || r.hasNextBoard())
}

func (r *room) canCompare() bool { return r.shown.Verdict != dojo.Open && len(r.shown.Turns) > 0 }

// Refresh implements shell.Scene.
func (r *room) Refresh() []shell.Action {
	shown := r.shown
	language := r.Shell.Language()
	shown.Title = r.kata.Title(language)
	shown.Goal = r.kata.Goal(language)
	shown.Progress = r.progress()
	shown.GoesOn = r.hasNextBoard()
	shown.Summary = dojo.SummaryOf(r.screens.records(), r.kata)
	if r.underWay() {
		// The record counts the try as a miss until it ends, but it is not shown as one.
		shown.Summary.Recent = shown.Summary.Recent[:max(len(shown.Summary.Recent)-1, 0)]
	}

	shown.Speech = r.kata.Advice().In(language)
	if shown.Verdict != dojo.Open {
		shown.Speech = shown.Says.In(language)
	}
	switch {
	case r.honoured && r.kata.Belt() > 0:
		shown.Honour = r.Shell.Say(text.NewDojoBelt, r.Shell.Say(text.Belts[r.kata.Belt()-1]))
	case r.honoured:
		shown.Honour = r.Shell.Say(text.NewMastery)
	}

	r.Controls[0] = r.Seats.GamePrompts(r.Seats.SlotIn(r.Setup, 0), &r.Setup.Seats[0].Rules)
	return r.prompts()
}

// progress says how far the try has come.
func (r *room) progress() string {
	switch {
	case r.kata.Boards() > 1:
		return r.Shell.Say(text.BoardOfTry, text.Number(r.board+1), text.Number(r.kata.Boards()))
	case r.kata.Pairs > 0:
		return r.Shell.Say(text.PairsLeft, text.Number(r.shown.PairsLeft()))
	}
	return ""
}

func (r *room) prompts() (actions []shell.Action) {
	switch {
	case r.shown.AwaitsCount():
		actions = append(actions, shell.Action{Label: text.Change, Buttons: logic.Sideways})
		actions = append(actions, shell.Action{Label: text.GiveCount, Buttons: logic.Confirm})
	case r.shown.Verdict != dojo.Open:
		actions = append(actions, shell.Action{Label: r.onwardLabel(), Buttons: logic.Confirm})
	}
	if r.canCompare() {
		actions = append(actions, shell.Action{Label: text.SamePairsTitle, Buttons: logic.Extra})
	}
	return append(actions, shell.Action{Label: text.Menu, Buttons: logic.Pause})
}

// onwardLabel says what goOn does.
func (r *room) onwardLabel() *text.Phrase {
	switch {
	case r.hasNextBoard():
		return text.NextBoard
	case r.honoured:
		return text.GoOn
	}
	return text.NextTry
}

// goOn moves on from a verdict. A kata that has just been mastered is left.
func (r *room) goOn() {
	switch {
	case r.hasNextBoard():
		r.beginBoard(r.board + 1)
	case r.honoured:
		r.Shell.Dismiss(r)
	default:
		r.beginTry()
	}
}

// Update implements shell.Scene.
func (r *room) Update(in *input.Tick) {
	r.Moved = false
	ended := r.shown.Verdict != dojo.Open
	if ended {
		r.SinceOver++
	}
	confirmed := in.Confirm && !in.Pressed(logic.Pause)
	heard := ended && r.SinceOver >= VerdictTicks
	chip, onChip := r.chipUnder(in.Pointer)

	switch {
	case heard && (confirmed || in.Pointer.Clicked):
		r.Shell.Blip(logic.EventAccept)
		r.goOn()
	case onChip && in.Pointer.Clicked:
		r.shown.Count = chip
		r.giveCount()
	case confirmed && r.shown.AwaitsCount():
		r.giveCount()
	case r.WantsPause(in) || in.Pointer.Cancel:
		r.Pause(r.Shell.NewMenu(text.Paused, r.pauseMenu))
	case in.Pressed(logic.Restart):
		r.Shell.Blip(logic.EventAccept)
		r.beginTry()
	case in.Pressed(logic.Extra) && heard && r.canCompare():
		r.Shell.Blip(logic.EventAccept)
		r.compare()
	case in.DX != 0 && r.shown.AwaitsCount():
		r.Shell.TryStep(func() bool { return r.shown.MoveCount(int32(in.DX)) })
	case !ended:
		r.step()
	}
	r.Shell.InvalidateIf(in.All.Pressed != 0 && ended)
}

// chipUnder returns the answer that the mouse is on, while one is awaited.
func (r *room) chipUnder(pointer input.Pointer) (count int32, found bool) {
	for count := int32(dojo.LeastCount); count <= dojo.MostCount; count++ {
		if view.CountChip(count).Under(pointer) {
			return count, r.shown.AwaitsCount()
		}
	}
	return 0, false
}

func (r *room) giveCount() {
	r.Shell.Blip(logic.EventAccept)
	r.shown.GiveCount()
	r.Shell.Invalidate()
	r.step()
}

// step plays a tick, and records the try as it comes to count and as it ends.
func (r *room) step() {
	try := r.shown.Try
	turns := len(try.Turns)
	r.Moved = true
	try.Step(&r.Shell.Events)
	r.Shell.InvalidateIf(len(try.Turns) != turns)

	if r.id == "" && try.Begun() {
		r.id = r.Seats.Roster.NewID()
		r.record(people.KataTry{ID: r.id})
	}
	if try.Verdict != dojo.Open {
		r.announceVerdict()
	}
}

// record stores the try at once, so that closing the game cannot undo it.
func (r *room) record(try people.KataTry) {
	roster := r.Seats.Roster
	change := people.TryKata{Person: roster.Soloist(), Kata: r.kata.ID, KataTry: try}
	if try.Ended {
		change.Date = roster.Today()
		change.Links = r.shown.Longest()
	}
	roster.Commit(people.Change{TryKata: &change})
	roster.Save()
	r.Shell.Invalidate()
}

func (r *room) announceVerdict() {
	passed := r.shown.Verdict == dojo.Passed
	r.SinceOver = 0
	r.Shell.Invalidate()
	if passed {
		r.Shell.Events.From(1).Add(logic.EventStageClear, 1)
	} else {
		r.Shell.Blip(logic.EventCancel)
	}
	if r.hasNextBoard() {
		return
	}

	wasMastered := dojo.HasMastered(r.screens.records(), r.kata)
	r.record(people.KataTry{ID: r.id, Ended: true, Passed: passed})
	r.honoured = !wasMastered && dojo.HasMastered(r.screens.records(), r.kata)
	r.mastered = r.mastered || r.honoured
}

func (r *room) pauseMenu(m *shell.MenuScene) {
	m.Shape = menu.Narrow
	r.PausePage(m)
	if r.underWay() {
		m.Note = r.Shell.Say(text.GiveUpNote)
	}

	m.Button(text.GiveUpTry, m.Closing(r.beginTry)).Disabled = r.id == ""
	if r.kata.Pairs > 0 {
		m.Button(text.SamePairsTitle, m.Closing(r.compare)).Disabled = !r.canCompare()
	}
	if _, open, found := r.screens.links.FindLesson(r.kata.Lessons); found {
		m.Button(text.KataLesson, m.Closing(open))
	}
	m.Button(text.Options, r.screens.links.Options)
	m.Button(text.BackToHall, func() { r.Shell.Dismiss(r) })
	m.Button(text.QuitToTitle, r.Shell.ToTitle)
}
