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
	// Entrant returns who plays at a seat, if the stakes say so and not the settings.
	Entrant(seat int) (who seating.Side, found bool)
	// Describe fills in the arena's words about the stakes, and says what the buttons do.
	Describe(p *Match) []shell.Action
	// QuickRestart reports whether the game starts over at one press, without a question.
	QuickRestart(p *Match) bool
	// MatchOver is called once, as the match or the solo game ends.
	MatchOver(p *Match)
	// GivenUp is called as a match is left or started over before anybody has won it.
	GivenUp(p *Match)
	// Linger handles each tick's input while the end of the last round is shown.
	Linger(p *Match, in *input.Tick)
	// Results begins the page of results, with the button for a rematch as its first item.
	// It returns the label of the button that leaves.
	Results(p *Match, page *shell.MenuScene) (exit *text.Phrase)
	// ResultsShortcut handles a further button on the results, and reports whether it was pressed.
	ResultsShortcut(p *Match, in *input.Tick) bool
	// PrepareRematch comes before a rematch or a restart, and reports whether there is to be one.
	PrepareRematch(p *Match) bool
}

// Friendly is the stakes of a match that goes into the players' records, and decides nothing else.
type Friendly struct{}

// Entrant implements Stakes.
func (Friendly) Entrant(int) (seating.Side, bool) { return seating.Side{}, false }

// Describe implements Stakes.
func (Friendly) Describe(*Match) []shell.Action {
	return []shell.Action{{Label: text.Pause, Buttons: logic.Pause}}
}

// QuickRestart implements Stakes.
func (Friendly) QuickRestart(*Match) bool { return false }

// MatchOver implements Stakes. A match that CPUs play by themselves is not recorded.
func (Friendly) MatchOver(p *Match) {
	if p.Setup.People() == 0 {
		return
	}
	if _, entered := p.EnterResult(); entered {
		p.Seats.Roster.Save()
	}
}

// GivenUp implements Stakes.
func (Friendly) GivenUp(*Match) {}

// Linger implements Stakes. It leads to a rematch or to the results.
func (Friendly) Linger(p *Match, in *input.Tick) {
	switch {
	case in.Pressed(logic.Restart), in.Confirm && p.Deliberate(in):
		p.Rematch()
	case p.Setup.People() > 0 && p.SinceOver >= shell.AfterglowTicks, in.Back && p.Deliberate(in), in.Pointer.Clicked:
		p.OpenResults()
	}
}

// Results implements Stakes.
func (Friendly) Results(p *Match, page *shell.MenuScene) *text.Phrase {
	p.versusResults(page)
	page.Button(text.Rematch, p.Rematch)
	return text.ChangeSetup
}

// ResultsShortcut implements Stakes.
func (Friendly) ResultsShortcut(*Match, *input.Tick) bool { return false }

// PrepareRematch implements Stakes.
func (Friendly) PrepareRematch(*Match) bool { return true }
