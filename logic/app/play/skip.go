package play

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/text"
)

// skipActions returns the prompt for skipping to the round's result, while that is on offer.
func (m *Match) skipActions() []shell.Action {
	if !m.OffersSkip() {
		return nil
	}
	return []shell.Action{{Label: text.SkipToResult, Buttons: logic.Confirm}}
}
