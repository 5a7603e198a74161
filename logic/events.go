package logic

import "slices"

// Kind says what an Event reports.
type Kind uint8

// The kinds of event. The comment beside a kind says what the event's N holds, or else when it happens.
const (
	EventSpawn    Kind = iota
	EventMove          // -1 left, 1 right
	EventRotate        // 1 clockwise, -1 anticlockwise, 2 a half turn
	EventSoftDrop      // the piece fell a row under soft drop
	EventHardDrop      // rows fallen
	EventLock
	EventPop // the number, from 1, of this link of the chain; X and Y are the middle of what pops
	EventAllClear
	EventLevelUp // the new level
	EventTopOut

	EventSend    // garbage put on a rival's tray; an attack has one such event for each rival that it hits
	EventReceive // garbage put on this seat's tray
	EventOffset  // waiting garbage that an attack cancelled
	EventGarbage // cells or rows that entered the board

	EventCountdown // 3, 2, 1, then 0 as control begins
	EventRoundEnd  // Seat is the lowest winning seat, or 0 for none
	EventMatchEnd  // Seat is the lowest winning seat
	EventPause
	EventResume // the boards move again
	EventMargin // garbage has become cheaper late in a round; N is the points that now make one

	EventLamp       // the lamps of the fever gauge that are now lit
	EventFeverStart // the length of the first seed
	EventSeed       // a ready-made chain falls; N is its length
	EventTimeGained // ticks added to the fever timer
	EventFeverEnd

	EventSwap      // the boards of all seats begin to change places; N counts the round's swaps
	EventSwapCombo // the number, from 1, of this clear in a swap combo

	EventBossWarning // the giant shows a move; N is the boss.Move
	EventTaskDone    // a seat has done the task that is shown
	EventBossFoiled  // the task has stopped the move N
	EventBossMove    // the giant makes the move N
	EventBossHurt    // health that a seat's attack took
	EventBossRage    // the giant has lost half its health
	EventBossFall
	EventCover      // a mate's waiting garbage that an attack cancelled; Other is the mate
	EventBurstStart // N counts the fight's bursts
	EventBurstCount // a seat has raised the burst's count to N
	EventBurstHit   // health that the burst took
	EventHeartLost  // the hearts that are left
	EventReturn     // a board that had topped out plays again

	EventHold
	EventLineClear // rows
	EventSpin      // rows cleared by a T-spin
	EventCombo     // clearing locks in a row, less one

	EventStep       // the digger took a step
	EventDrill      // blocks drilled away; 0 for a miss
	EventClang      // the hits that an X block, Drill's hard block, can still take
	EventWobble     // a group began to wobble
	EventLand       // blocks that came to rest
	EventCapsule    // capsules collected so far
	EventAlarm      // one beep of the low-air alarm
	EventLifeLost   // lives left
	EventStageClear // the stage

	EventKnock   // somebody asks the host to be let in
	EventConnect // both players are in the online lobby
	EventDisconnect

	// From here on, events only decorate and are left out of the event log.

	EventShatter       // one cell vanished: X, Y and Colour
	EventFinale        // a long chain has ended; N is its number of links
	EventGreeting      // a character, N, was picked
	EventGiantGreeting // the giant of a character, N, was picked or speaks
	EventCursor
	EventAccept
	EventCancel
	EventJoin
	EventBeat      // 3, 2, 1 in the countdown that ends a pause
	EventTimerBeat // the last seconds of a fever, or the last before a swap; N is those left
	EventStar      // the Nth star of a result appears
	EventReward    // a reward is shown to whoever has earned it
	EventTestSound

	// KindCount is the number of kinds.
	KindCount
)

var kindNames = [KindCount]string{
	EventSpawn:    "spawn",
	EventMove:     "move",
	EventRotate:   "rotate",
	EventSoftDrop: "soft_drop",
	EventHardDrop: "hard_drop",
	EventLock:     "lock",
	EventPop:      "pop",
	EventAllClear: "all_clear",
	EventLevelUp:  "level_up",
	EventTopOut:   "top_out",

	EventSend:    "send",
	EventReceive: "receive",
	EventOffset:  "offset",
	EventGarbage: "garbage",

	EventCountdown: "countdown",
	EventRoundEnd:  "round_end",
	EventMatchEnd:  "match_end",
	EventPause:     "pause",
	EventResume:    "resume",
	EventMargin:    "margin",

	EventLamp:       "lamp",
	EventFeverStart: "fever_start",
	EventSeed:       "seed",
	EventTimeGained: "time_gained",
	EventFeverEnd:   "fever_end",

	EventSwap:      "swap",
	EventSwapCombo: "swap_combo",

	EventBossWarning: "boss_warning",
	EventTaskDone:    "task_done",
	EventBossFoiled:  "boss_foiled",
	EventBossMove:    "boss_move",
	EventBossHurt:    "boss_hurt",
	EventBossRage:    "boss_rage",
	EventBossFall:    "boss_fall",
	EventCover:       "cover",
	EventBurstStart:  "burst_start",
	EventBurstCount:  "burst_count",
	EventBurstHit:    "burst_hit",
	EventHeartLost:   "heart_lost",
	EventReturn:      "return",

	EventHold:      "hold",
	EventLineClear: "line_clear",
	EventSpin:      "spin",
	EventCombo:     "combo",

	EventStep:       "step",
	EventDrill:      "drill",
	EventClang:      "clang",
	EventWobble:     "wobble",
	EventLand:       "land",
	EventCapsule:    "capsule",
	EventAlarm:      "alarm",
	EventLifeLost:   "life_lost",
	EventStageClear: "stage_clear",

	EventKnock:      "knock",
	EventConnect:    "connect",
	EventDisconnect: "disconnect",

	EventShatter:       "shatter",
	EventFinale:        "finale",
	EventGreeting:      "greeting",
	EventGiantGreeting: "giant_greeting",
	EventCursor:        "cursor",
	EventAccept:        "accept",
	EventCancel:        "cancel",
	EventJoin:          "join",
	EventBeat:          "beat",
	EventTimerBeat:     "timer_beat",
	EventStar:          "star",
	EventReward:        "reward",
	EventTestSound:     "test_sound",
}

// String is the kind's name in the event log.
func (k Kind) String() string { return kindNames[k] }

// Decorates reports whether the kind matters only to picture and sound.
func (k Kind) Decorates() bool { return k >= EventShatter }

// Event is something that happened in a tick. Rules never read events: they are
// the one exit through which sound and decoration learn of play.
type Event struct {
	Kind   Kind
	Seat   uint8 // counted from 1; 0 for no seat
	Other  uint8 // whom an EventSend hits, or who sent an EventReceive; counted as Seat is
	Colour uint8 // in the game's own numbering
	Back   bool  // in Swap, it happened on the board at the back
	X, Y   int16 // a cell of the game's own grid
	N      int32
}

// Events collects one tick's events. A nil *Events throws them away.
type Events struct {
	List []Event
	seat uint8
}

// Reset empties the list and keeps its memory.
func (e *Events) Reset() {
	e.List = e.List[:0]
	e.seat = 0
}

// From marks the events that follow as the given seat's, and returns e.
func (e *Events) From(seat uint8) *Events {
	if e != nil {
		e.seat = seat
	}
	return e
}

// Add reports an event that has no place on the board.
func (e *Events) Add(kind Kind, n int32) { e.Put(Event{Kind: kind, N: n}) }

// Put reports an event, filling in its seat.
func (e *Events) Put(event Event) {
	if e != nil {
		event.Seat = e.seat
		e.List = append(e.List, event)
	}
}

// Has reports whether an event of the kind is in the list.
func (e *Events) Has(kind Kind) bool {
	return e != nil && slices.ContainsFunc(e.List, func(event Event) bool { return event.Kind == kind })
}
