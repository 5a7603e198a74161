package bot

import (
	"slices"

	"rensa/logic"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// version is the number of the protocol. Within one version, messages only ever gain keys.
const version = 1

// hello is the message that the game sends to the program at the start of a round.
type hello struct {
	Type     string                 `json:"type"`
	Protocol int                    `json:"protocol"`
	Seat     int                    `json:"seat"`
	Rules    map[string]logic.Value `json:"rules"`
}

// welcome is the program's answer to the hello message.
type welcome struct {
	Protocol int `json:"protocol"`
}

// question asks for a move, and is answered by a placement.
type question struct {
	Type       string           `json:"type"`
	Tick       int32            `json:"tick"`
	You        side             `json:"you"`
	Rival      *side            `json:"rival"`
	Placements []puyo.Placement `json:"placements"`
}

// side is what can be seen of a seat. A seat that plays a game other than Rensa shows
// only the garbage that is waiting for it and its count of pieces.
type side struct {
	Due     int32 `json:"garbage_due"`
	Pending int32 `json:"garbage_pending"`
	Pieces  int32 `json:"pieces"`
	*board
}

// board is what can be seen of a Rensa board.
type board struct {
	Field    []string `json:"field"`
	Pairs    []string `json:"pairs"`
	Steering bool     `json:"steering"`
	AllClear bool     `json:"all_clear"`
	Carried  int32    `json:"carried_points"`
	Target   int32    `json:"target_points"`
	Chain    *chain   `json:"chain"`
}

// chain describes a chain that is under way, as it will turn out.
type chain struct {
	Links   int32    `json:"links"`
	Garbage int32    `json:"garbage"`
	Ticks   int32    `json:"ticks"`
	After   []string `json:"after"`
}

func helloTo(seat int, rules *match.Rules) hello {
	return hello{Type: "hello", Protocol: version, Seat: seat + 1, Rules: rules.Values()}
}

func questionOf(view logic.View, reachable puyo.Moves) question {
	own := view.Own.(*puyo.Board).Visible()
	q := question{Type: "move", Tick: own.Ticks, You: sideOf(view.Own, view.OwnTray)}
	if view.Rival != nil {
		q.Rival = new(sideOf(view.Rival, view.RivalTray))
	}
	for move := range reachable.All {
		placed := move.Pair(own.Control.Piece.Colours)
		q.Placements = append(q.Placements, placed.Placement())
	}
	return q
}

func sideOf(game logic.Board, tray logic.Tray) side {
	seen := side{Due: tray.Due, Pending: tray.Pending, Pieces: game.Status().Pieces}
	if rensa, isRensa := game.(*puyo.Board); isRensa {
		seen.board = boardOf(rensa)
	}
	return seen
}

func boardOf(game *puyo.Board) *board {
	state := game.Visible()
	b := &board{
		Field:    state.Field.Rows(),
		Pairs:    []string{state.Next[0].String(), state.Next[1].String()},
		Steering: state.Phase == puyo.Steering,
		AllClear: state.AllClearBonus,
		Carried:  state.Carried,
		Target:   state.Rules.Target(state.Ticks),
	}
	if b.Steering {
		b.Pairs = slices.Insert(b.Pairs, 0, state.Control.Piece.Colours.String())
	}

	after, outcome, _ := state.Outlook()
	resolving := state.Phase == puyo.Settling || state.Phase == puyo.Popping
	if resolving && outcome.Links > 0 {
		garbage, ticks := puyobot.Unsent(&state)
		b.Chain = &chain{Links: outcome.Links, Garbage: garbage, Ticks: ticks, After: after.Rows()}
	}
	return b
}
