// Package bot lets another program play a Rensa board, through lines of JSON on its standard streams.
// docs/bots.md describes the messages.
//
// Start with [Start]. The messages are in protocol.go, and the running of the program in program.go.
package bot

import (
	"context"
	"fmt"
	"time"

	"rensa/logic"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// Bot is a running program that plays one seat for one round.
type Bot struct {
	logic.Player
	program *program
	err     error
}

// Start runs the program at a path and greets it. The program has the timeout
// for each answer, and is killed when ctx ends.
func Start(ctx context.Context, path string, timeout time.Duration, seat int, rules *match.Rules) (*Bot, error) {
	p, err := startProgram(ctx, path, timeout)
	if err != nil {
		return nil, err
	}
	if err := greet(p, seat, rules); err != nil {
		p.stop()
		return nil, err
	}

	b := &Bot{program: p}
	b.Player = puyobot.Guided(b.choose)
	return b, nil
}

// greet tells the program its seat and the rules, and checks that it speaks this version of the protocol.
func greet(p *program, seat int, rules *match.Rules) error {
	answer, err := ask[welcome](p, helloTo(seat, rules))
	if err != nil {
		return err
	}
	if answer.Protocol != version {
		return fmt.Errorf(`must answer hello with {"protocol":%d}, not %s`, version, p.lastAnswer())
	}
	return nil
}

// Err says why the program cannot go on playing, if it cannot. The round is then void.
func (b *Bot) Err() error { return b.err }

// Close ends the program, and whatever that has started.
func (b *Bot) Close() { b.program.stop() }

// choose returns the program's move. If the program fails, it records why and returns the first move.
func (b *Bot) choose(view logic.View, reachable puyo.Moves) puyo.Move {
	move, err := b.askForMove(view, reachable)
	if err != nil {
		b.err = fmt.Errorf("at pair %d: %w", view.Own.Status().Pieces+1, err)
		return reachable.First()
	}
	return move
}

func (b *Bot) askForMove(view logic.View, reachable puyo.Moves) (move puyo.Move, err error) {
	placement, err := ask[puyo.Placement](b.program, questionOf(view, reachable))
	if err != nil {
		return move, err
	}

	own := view.Own.(*puyo.Board).Visible()
	move, valid := placement.Move(own.Control.Piece.Colours)
	if !valid || !reachable.Has(move) {
		return move, fmt.Errorf("answered %s, which is not among the placements", b.program.lastAnswer())
	}
	return move, nil
}
