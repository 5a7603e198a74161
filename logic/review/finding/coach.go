package finding

import (
	"rensa/logic"
	"rensa/logic/match"
)

// Coach reviews one seat of one round. The review calls Watch after every tick of the recording, then Think until it
// is done, and last Report. No call may take more than a few milliseconds, because a frame may be waiting.
type Coach interface {
	// Watch notes what happened in the tick that the round has just played. The events are those of all seats.
	// The round is played on afterwards, so a coach clones what it wants to keep.
	Watch(round *match.Round, events []logic.Event)
	// Think does one small part of the judging, and reports whether all is done.
	Think() (done bool)
	// Report returns the findings. It is given the round as it ended.
	Report(ended *match.Round) Report
}
