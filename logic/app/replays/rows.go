package replays

import (
	"strings"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// leastChain is the shortest chain or combo that the list mentions.
const leastChain = 2

// wording puts a stored match that could be read into the words of the list's rows.
type wording struct {
	*storedMatch
	sh    *shell.Shell
	arena view.Arena // has the names of the seats and of the rules
}

func newWording(sh *shell.Shell, stored *storedMatch) *wording {
	w := &wording{storedMatch: stored, sh: sh, arena: view.Arena{Setup: &stored.Setup}}
	sh.LabelArena(&w.arena)
	return w
}

// describeMatch fills in the item and the row of the whole match.
func (w *wording) describeMatch(item *menu.Item, row *view.ReplayRow) {
	winner, won := w.winner()
	last := w.Rounds[len(w.Rounds)-1]
	short := shortNames(&w.arena)

	switch w.Setup.Mode {
	case match.Versus:
		item.Label = whoPlayed(w.sh, &w.Setup, short)
		item.Value = w.score()
		row.Result = w.sh.Say(text.LeftUnfinished)
		if won {
			row.Result = w.sh.Say(text.WonBy, w.sh.WinnerName(&w.arena, winner))
		}
	case match.Boss:
		item.Label = whoPlayed(w.sh, &w.Setup, short)
		row.Result = w.outcome(last)
	default:
		item.Label = w.sh.Say(text.Of, w.sh.GameName(w.arena.Game()), w.arena.Names[0])
		row.Result = w.outcome(last)
		won = false
	}

	if short != w.arena.Names {
		item.Note = whoPlayed(w.sh, &w.Setup, w.arena.Names)
	}
	if chain := w.chain(w.longestChain()); chain != "" {
		row.Result = w.sh.Say(text.ResultAndChain, row.Result, chain)
	}
	w.showFace(row, winner, won)
}

// describeRound fills in the item and the row of one round.
func (w *wording) describeRound(index int, item *menu.Item, row *view.ReplayRow) {
	round := w.Rounds[index]
	winner, _, _ := round.Result()
	ticks := max(round.Ticks-w.Setup.Countdown(), 0)

	item.Label = w.outcome(round)
	item.Value = string(text.AppendClock(nil, int64(ticks/logic.TicksPerSecond)))
	item.Note = w.fileOf(index).Name
	if index < len(w.bestChains) {
		row.Result = w.chain(w.bestChains[index])
	}
	w.showFace(row, max(winner-1, 0), winner != 0 && w.Setup.Mode != match.Solo)
}

// caption names the rules, or the difficulty of a boss fight.
func (w *wording) caption() string {
	if w.arena.IsFight() {
		return w.sh.Say(text.Difficulties[w.Setup.Boss.Difficulty])
	}
	return w.arena.Caption
}

// showFace gives a row the face of the seat that won, or else of the first seat.
func (w *wording) showFace(row *view.ReplayRow, winner int, won bool) {
	seat := 0
	if won {
		seat = winner
	}
	row.Face = view.Figure{Character: w.Setup.Cast()[seat], Outfit: w.Setup.Outfits()[seat]}
	row.Crowned = won
}

// score lists the rounds that each team has won, in the order in which whoPlayed names them.
func (w *wording) score() string {
	wins := w.wins()
	var counts []string
	for seat := range w.Setup.Boards() {
		if first, _ := w.Setup.Mates(seat).First(); first == seat {
			counts = append(counts, text.Number(wins[seat]))
		}
	}
	return strings.Join(counts, "-")
}

// outcome says how a round ended.
func (w *wording) outcome(round *replay.Recording) string {
	winner, ended, points := round.Result()
	switch {
	case w.Setup.Mode == match.Solo:
		return w.sh.Say(text.PointsScored, text.Number(points[0]))
	case !ended:
		return w.sh.Say(text.LeftUnfinished)
	case w.arena.IsFight() && winner != 0:
		return w.sh.Say(text.FightListedWon, w.caption())
	case w.arena.IsFight():
		return w.sh.Say(text.FightListedLost, w.caption())
	case winner == 0:
		return w.sh.Say(text.Drawn)
	}
	return w.sh.Say(text.WonBy, w.sh.WinnerName(&w.arena, winner-1))
}

// chain words a chain or a combo as its game does, or returns "" if it is too short to mention.
func (w *wording) chain(best bestChain) string {
	if best.links < leastChain {
		return ""
	}
	words := shell.WordsOf(w.Setup.Seats[best.seat].Rules.Game)
	return w.sh.Say(text.BestOfKind, w.sh.Say(words.Chain), text.Number(best.links))
}
