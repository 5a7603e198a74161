package replay

import (
	"rensa/logic"
	"rensa/logic/match"
)

// keyframeInterval is the ticks between the snapshots from which a seek plays on. It keeps any
// seek short, and the snapshots of the longest round under 5 MB.
const keyframeInterval = 30 * logic.TicksPerSecond

// Playback plays one recorded round, forwards or from any tick.
type Playback struct {
	Round     *match.Round
	Recording *Recording

	keyframes []*match.Round // a snapshot for each keyframeInterval played, from tick 0
}

// NewPlayback returns a playback that stands at the start of a recorded round.
func NewPlayback(setup *match.Setup, rec *Recording) *Playback {
	r := match.NewRound(setup, rec.Seed)
	return &Playback{Round: r, Recording: rec, keyframes: []*match.Round{r.Clone()}}
}

// Ended reports whether there is nothing more to play.
func (p *Playback) Ended() bool { return p.Round.Over || p.Round.Tick >= p.Recording.Ticks }

// Step plays the next tick, if there is one.
func (p *Playback) Step(out *logic.Events) {
	if p.Ended() {
		return
	}
	p.Recording.step(p.Round, out)
	if int(p.Round.Tick) == len(p.keyframes)*keyframeInterval {
		p.keyframes = append(p.keyframes, p.Round.Clone())
	}
}

// Seek moves to the given tick, or as near to it as the recording reaches.
func (p *Playback) Seek(tick int32) {
	tick = max(tick, 0)
	nearest := min(int(tick/keyframeInterval), len(p.keyframes)-1)
	keyframe := p.keyframes[nearest]
	if tick < p.Round.Tick || keyframe.Tick > p.Round.Tick {
		p.Round.CopyFrom(keyframe)
	}

	for p.Round.Tick < tick && !p.Ended() {
		p.Step(nil)
	}
}

// NextPiece plays on until any board's next piece appears.
func (p *Playback) NextPiece() {
	var events logic.Events
	for !p.Ended() {
		events.Reset()
		p.Step(&events)
		if events.Has(logic.EventSpawn) {
			return
		}
	}
}

// PreviousPiece goes back to the last time that a piece appeared, but by no more
// than half a minute, which suits a game without pieces too.
func (p *Playback) PreviousPiece() {
	now := p.Round.Tick
	found := int32(0)
	p.Seek(now - keyframeInterval)
	for p.Round.Tick < now {
		found = p.Round.Tick
		p.NextPiece()
	}
	p.Seek(found)
}

// Player presses in each tick of a round what a seat pressed in that tick of a recording.
type Player struct {
	Recording *Recording
	Round     *match.Round
	Seat      int
}

// Buttons implements logic.Player.
func (p Player) Buttons(logic.View) logic.Pad { return p.Recording.Pad(p.Seat, p.Round.Tick) }
