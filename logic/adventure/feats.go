package adventure

import (
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/tetro"
)

// Feats has the count of each feat of the heroes in one round. Mates add to the same counts.
type Feats [FeatCount]int32

// counter counts the feats of a round as it is played.
type counter struct {
	feats    Feats
	dugTiles int32 // the garbage cleared in Blocks, tile by tile
}

// CountFeats plays a round again from its recording, which may stop before the round's end, and counts what the first
// seat and its mates did in it.
func CountFeats(setup *match.Setup, recording *replay.Recording) Feats {
	var count counter
	var events logic.Events
	heroes := setup.Mates(0)
	playback := replay.NewPlayback(setup, recording)
	for !playback.Ended() {
		events.Reset()
		playback.Step(&events)
		for _, e := range events.List {
			if e.Seat > 0 && heroes.Has(int(e.Seat)-1) {
				count.countEvent(e, gameOf(playback.Round, e))
			}
		}
	}
	count.countOutcome(playback.Round, heroes)
	return count.feats
}

// gameOf returns the game of the board on which an event happened.
func gameOf(round *match.Round, e logic.Event) match.Game {
	front := round.FrontGame(int(e.Seat) - 1)
	switch {
	case !e.Back:
		return front
	case front == match.Puyo:
		return match.Tetro
	}
	return match.Puyo
}

// countEvent counts something that happened on a hero's board of a game.
func (c *counter) countEvent(e logic.Event, game match.Game) {
	const fourLines = 4
	switch e.Kind {
	case logic.EventPop:
		if game == match.Puyo {
			c.feats[Chain] = max(c.feats[Chain], e.N)
		}
	case logic.EventLineClear:
		c.feats[Lines] = max(c.feats[Lines], e.N)
		c.feats[Combo] = max(c.feats[Combo], 1)
		if e.N >= fourLines {
			c.feats[Fours]++
		}
	case logic.EventCombo:
		c.feats[Combo] = max(c.feats[Combo], e.N+1)
	case logic.EventShatter:
		c.countCell(e, game)
	case logic.EventOffset:
		c.feats[Cancelled] += e.N
	case logic.EventCapsule:
		c.feats[Capsules]++
	case logic.EventLifeLost:
		c.feats[LivesLost]++
	default:
	}
}

// countCell counts a cell that has vanished, if it was garbage.
func (c *counter) countCell(e logic.Event, game match.Game) {
	switch {
	case game == match.Puyo && puyo.Cell(e.Colour) == puyo.Garbage:
		c.feats[DugPuyos]++
	case game == match.Tetro && tetro.Cell(e.Colour) == tetro.Garbage:
		c.dugTiles++
	}
}

// countOutcome counts what the round itself knows at its end.
func (c *counter) countOutcome(round *match.Round, heroes logic.SeatSet) {
	const tilesInGarbageLine = tetro.Width - 1
	c.feats[DugLines] = c.dugTiles / tilesInGarbageLine
	c.feats[Seconds] = max(round.Clock(), 0) / logic.TicksPerSecond
	if round.Winner == 1 {
		c.feats[Win] = 1
	}
	for seat := range heroes.All() {
		c.feats[Fevers] += round.Status[seat].Fevers
		c.feats[SwapCombos] += round.SwapCombo(seat).Total
	}
	if fight := round.Fight(); fight != nil {
		c.feats[HeartsLost] = boss.Hearts - fight.Hearts
	}
}
