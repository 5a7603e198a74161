package boards

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/boards/score"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/clip"
	"rensa/logic/text"
)

// drawTransport draws a replay's timeline, its speed and its present tick.
func (p *Painter) drawTransport(arena *view.Arena, transport *view.Transport) {
	bar := kit.Box(view.Timeline)
	p.Plate(rect(bar.X-18, 8, bar.W+36, 56), 16, p.Theme.Panel)

	track := rect(bar.X, bar.Centre().Y-6, bar.W, 8)
	played := track.W * float32(arena.Round.Tick) / float32(max(transport.Ticks, 1))
	p.RoundFill(track, 4, p.Theme.Dim)
	if transport.Marked {
		p.drawStretch(track, transport, arena.Round.Tick)
	} else {
		p.RoundFill(rect(track.X, track.Y, max(played, 8), track.H), 4, p.Theme.Accent)
	}
	p.Put(art.Dot.Stamp(0, 20), pt(track.X+played, track.Centre().Y), p.Theme.Text)

	symbol := "▶ "
	if transport.Stopped {
		symbol = "| | "
	}
	var buffer [32]byte
	speed := append(buffer[:0], symbol...)
	speed = strconv.AppendFloat(speed, float64(transport.Speed)/view.NormalSpeed, 'g', -1, 32)
	speed = append(speed, "×"...)
	st := style{Size: kit.Small, Colour: p.Theme.Text}
	p.Text(string(speed), pt(bar.X, 48), st)

	position := score.AppendOutOf(buffer[:0], int64(arena.Round.Tick), int64(transport.Ticks))
	if transport.Marked {
		from, to := transport.Stretch(arena.Round.Tick)
		position = appendClipLength(buffer[:0], to-from)
	}
	st.Align = canvas.Right
	p.Text(string(position), pt(bar.Right(), 48), st)
}

// drawStretch marks on the timeline's track the stretch that is being chosen for a clip. One that is too long is red.
func (p *Painter) drawStretch(track canvas.Rect, transport *view.Transport, now int32) {
	along := func(tick int32) float32 { return track.X + track.W*float32(tick)/float32(max(transport.Ticks, 1)) }
	from, to := transport.Stretch(now)
	colour := p.Theme.Accent
	if to-from > clip.MaxTicks {
		colour = art.Danger
	}
	p.Fill(rect(along(from), track.Y-2, along(to)-along(from), track.H+4), colour)
	p.Fill(rect(along(transport.Mark)-2, track.Y-8, 4, track.H+16), p.Theme.Text)
}

// appendClipLength writes the length of a stretch beside the limit, such as "0:07 / 0:30". It rounds up, so that
// a stretch that is too long never looks as if it fitted.
func appendClipLength(to []byte, ticks int32) []byte {
	seconds := (ticks + logic.TicksPerSecond - 1) / logic.TicksPerSecond
	to = text.AppendClock(to, int64(seconds))
	to = append(to, " / "...)
	return text.AppendClock(to, clip.MaxSeconds)
}

// Headroom is the height at the top of the screen that notices have to leave free, for the name of the rules, a
// replay's timeline, the bars of a boss fight or the timer of a party's Swap.
func Headroom(arena *view.Arena) float32 {
	switch {
	case view.Is[*view.Transport](arena):
		return 64
	case arena.Round.Fight() != nil:
		return 52
	case score.NamesRules(arena):
		return 52
	case arena.IsParty() && arena.Round.IsSwap():
		return 64
	}
	return 0
}

// drawConnection shows the state of an online match: why play stands still, if it does, and under the clock which
// board is played here and the ping.
func (p *Painter) drawConnection(line *view.Line, promptsShow bool) {
	const y, width, mostPing = 703, 112, 9999
	if line.Holdup != "" {
		p.drawHoldup(line.Holdup)
	}
	if promptsShow {
		// The prompts take the place of the ping. The local player's board is already marked by its panel of controls.
		return
	}

	label := p.Say(text.You)
	fill := p.Theme.SeatFills[line.Seat]
	ink := art.Ink
	if line.Poor {
		label = p.Say(text.PoorLine)
		fill = art.Danger
		ink = canvas.White
	}
	side := p.seats[line.Seat].layout.Side.Sign()
	labelWidth := max(p.Width(label, kit.Small)+24, width)
	labelX := kit.Middle + side*(width/2+3)
	p.RoundFill(rect(labelX-labelWidth/2, y-14, labelWidth, 28), 14, fill)
	p.Text(label, pt(labelX, y), kit.Centred(kit.Small, ink))

	var buffer [16]byte
	ping := text.AppendNumber(buffer[:0], int64(min(line.Ping, mostPing)))
	ping = append(ping, " ms"...)
	pingX := kit.Middle - side*(labelWidth/2+3)
	p.RoundFill(rect(pingX-width/2, y-14, width, 28), 14, p.Theme.Inset)
	p.Text(string(ping), pt(pingX, y), kit.Centred(kit.Small, p.Theme.Text))
}

// drawHoldup says across the middle of the screen why an online match stands still.
func (p *Painter) drawHoldup(words string) {
	const widest = 1100
	width := min(p.Width(words, kit.Medium), widest) + 64
	p.Raised(rect(kit.Middle-width/2, 300, width, 76), 24, p.Theme.Panel)
	p.Text(words, pt(kit.Middle, 336), kit.Fitted(kit.Centred(kit.Medium, p.Theme.Text), widest))
}
