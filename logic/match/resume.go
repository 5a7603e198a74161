package match

import "rensa/logic"

// ResumeBeat is the ticks from one number to the next when play is counted in again after a pause.
const ResumeBeat = logic.TicksPerSecond / 2
