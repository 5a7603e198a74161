package play

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/text"
)

// Stakes are what a match is played for: what its result changes, and what follows it.
// A new kind embeds Friendly and replaces the methods in which it differs.
type Stakes interface {
	// Entrant returns who plays at a seat, if the stakes decide that in place of the settings.
	Entrant(seat int) (who seating.Side, found bool)
	// Describe fills in the texts that the arena shows about the stakes, and says what the buttons do.
	Describe(m *Match) []shell.Action
	// QuickRestart reports whether the game starts over at one press, without a question.
	QuickRestart(m *Match) bool
	// AmendPause may add to the pause menu what the match is played for.
	AmendPause(m *Match, page *shell.MenuScene)
	// MatchOver is called once, as the match or the solo game ends.
	MatchOver(m *Match)
	// GivenUp is called as a match is left or started over before it has ended.
	GivenUp(m *Match)
	// Linger handles each tick's input while the end of the last round is shown.
	Linger(m *Match, in *input.Tick)
	// Results begins the page of results, with the button for a rematch as its first item.
	// It returns the label of the button that leaves, or nil if the page is to have neither that nor a way to the title.
	Results(m *Match, page *shell.MenuScene) (exit *text.Phrase)
	// ResultsShortcut handles a further button on the results, and reports whether it was pressed.
	ResultsShortcut(m *Match, in *input.Tick) bool
	// PrepareRematch comes before a rematch or a restart, and reports whether there is to be one.
	PrepareRematch(m *Match) bool
}

// Friendly is the Stakes of a match that goes into the players' records, and decides nothing else.
type Friendly struct{}

// Entrant implements Stakes.
func (Friendly) Entrant(int) (seating.Side, bool) { return seating.Side{}, false }

// Describe implements Stakes.
func (Friendly) Describe(*Match) []shell.Action {
	return []shell.Action{{Label: text.Pause, Buttons: logic.Pause}}
}

// QuickRestart implements Stakes.
func (Friendly) QuickRestart(*Match) bool { return false }

// AmendPause implements Stakes.
func (Friendly) AmendPause(*Match, *shell.MenuScene) {}

// MatchOver implements Stakes. A match that CPUs play by themselves is not recorded.
func (Friendly) MatchOver(m *Match) {
	if m.Setup.People() == 0 {
		return
	}
	if _, entered := m.EnterResult(); entered {
		m.Seats.Roster.Save()
	}
}

// GivenUp implements Stakes.
func (Friendly) GivenUp(*Match) {}

// Linger implements Stakes. It leads to a rematch or to the results. Nobody can skip a podium that others wait to see.
func (Friendly) Linger(m *Match, in *input.Tick) {
	if m.guardsPodium() {
		if m.SinceOver >= shell.AfterglowTicks {
			m.OpenResults()
		}
		return
	}

	deliberate := m.Deliberate(in)
	resultsDue := m.Setup.People() > 0 && m.SinceOver >= shell.AfterglowTicks
	switch {
	case in.Pressed(logic.Restart), in.Confirm && deliberate:
		m.Rematch()
	case resultsDue, in.Back && deliberate, in.Pointer.Clicked:
		m.OpenResults()
	}
}

// Results implements Stakes.
func (Friendly) Results(m *Match, page *shell.MenuScene) *text.Phrase {
	m.versusResults(page)
	page.Button(text.Rematch, m.Rematch)
	return text.ChangeSetup
}

// ResultsShortcut implements Stakes.
func (Friendly) ResultsShortcut(*Match, *input.Tick) bool { return false }

// PrepareRematch implements Stakes.
func (Friendly) PrepareRematch(*Match) bool { return true }
