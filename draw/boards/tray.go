package boards

import (
	"rensa/draw/art"
	"rensa/draw/boards/effects"
	"rensa/draw/boards/layout"
	"rensa/draw/boards/score"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
)

const (
	// CometTicks is how long an attack is seen to fly, as a comet, from its board to a tray.
	CometTicks = 22
	// tokenSize is the size of the icons that stand for waiting garbage.
	tokenSize = 36
)

// dimPlate is the colour of a plate that is out of play, such as that of held garbage.
var dimPlate = canvas.RGB(0x40345e)

// tray is the decoration of a seat's waiting garbage. An attack is shown flying to the tray as a comet, and the count
// on show differs from the true one only by the comets that have not arrived.
type tray struct {
	changes [16]trayChange // a ring buffer of the latest changes
	newest  int
	hits    [logic.MaxSeats]hit // for each sender, in a party

	held int32 // the garbage that a fever holds, as of the last tick
	// heldChange is how much held has changed in that tick, less what has been matched with an attack.
	heldChange int32
}

// trayChange is garbage that is seen flying to a tray. It counts at once in the rules, but shows on the tray only on
// arrival.
type trayChange struct {
	amount    int32 // negative if it cancels garbage
	held      int32 // the part of the amount that concerns the held garbage
	arrivesAt float32
}

// follow takes a tick's held garbage, before the attacks of that tick are expected.
func (t *tray) follow(held int32) {
	t.heldChange = held - t.held
	t.held = held
}

// expect notes a change that is on its way. As much of it as the held garbage has just moved in the same direction
// concerns the held garbage.
func (t *tray) expect(change trayChange) {
	least := min(change.amount, 0)
	most := max(change.amount, 0)
	change.held = min(max(t.heldChange, least), most)
	t.heldChange -= change.held
	t.newest = (t.newest + 1) % len(t.changes)
	t.changes[t.newest] = change
}

// trayEnd is where comets strike the tray: the end that faces the middle of the screen, or in a party its middle.
func (s *seatView) trayEnd() canvas.Point {
	box := s.layout.Tray
	if s.layout.InParty() {
		return box.Centre()
	}
	return pt(s.layout.Side.Pick(box.Right(), box.X), box.Centre().Y)
}

// attack shows garbage on its way to a rival's tray.
func (s *seatView) attack(p *Painter, to *seatView, amount int32) {
	if s.layout.InParty() {
		s.launchArc(p, to, amount)
	} else {
		s.launchComet(p, to, amount)
	}
}

// launchComet sends an attack to a seat's tray, once the pieces that made it have burst.
// A negative amount cancels garbage, and goes to the seat's own tray.
func (s *seatView) launchComet(p *Painter, to *seatView, amount int32) {
	from := s.focus
	delay := s.fuse
	scale := s.layout.EffectScale

	// If the same attack has just emptied the sender's tray, the rest of the attack flies on from that tray.
	latest := s.tray.changes[s.tray.newest]
	if wait := latest.arrivesAt - p.Now; amount > 0 && latest.amount < 0 && wait == delay+CometTicks {
		from = s.trayEnd()
		delay = wait
	}

	if !p.Look.ReduceMotion {
		target := to.trayEnd()
		size := scale * min(34+float32(max(amount, -amount)), 64)
		tint := s.colour(p)
		p.effects.Emit(particle{
			Kind: effects.Comet, From: from, To: target, Born: delay, Life: CometTicks, Size: size, Colour: tint,
		})
		p.effects.Emit(particle{
			Kind: effects.Wave, From: target, Born: delay + CometTicks, Life: 16, Size: 150 * scale, Colour: tint,
		})
		to.tray.expect(trayChange{amount: amount, arrivesAt: p.Now + delay + CometTicks})
	}
	if amount < 0 {
		born := p.Moving(delay+CometTicks, 0)
		p.effects.Sustain(particle{
			Kind: effects.Clash, From: s.layout.Clash, Born: born, Life: 34, Size: scale, Colour: art.Gold,
		})
	}
}

// shownTray is the amount of garbage that the seat's tray shows.
func (s *seatView) shownTray(p *Painter) int32 {
	waiting, _ := s.shownGarbage(p)
	return waiting
}

// shownGarbage is the garbage on show that may fall, and that which is held until the seat's fever ends.
func (s *seatView) shownGarbage(p *Painter) (waiting, held int32) {
	garbage := s.arena.Round.Tray(s.index)
	waiting = garbage.Total()
	held = garbage.Held
	for _, change := range s.tray.changes {
		if change.arrivesAt > p.Now && !s.arena.Round.Over {
			waiting -= change.amount - change.held
			held -= change.held
		}
	}
	return max(waiting, 0), max(held, 0)
}

// zooms returns how much the numbers of the waiting and of the held garbage swell, because a comet has just struck.
func (t *tray) zooms(p *Painter) (waiting, held float32) {
	waiting = 1
	held = 1
	for _, change := range t.changes {
		if p.Now < change.arrivesAt {
			continue
		}
		zoom := p.Pop(p.Now-change.arrivesAt, 12)
		if change.amount != change.held {
			waiting = max(waiting, zoom)
		}
		if change.held != 0 {
			held = max(held, zoom)
		}
	}
	return waiting, held
}

// drawTray shows waiting garbage as a number and as a row of icons. Single is the game's icon for one unit of garbage.
func (s *seatView) drawTray(p *Painter, single canvas.Stamp) {
	waiting, held := s.shownGarbage(p)
	if waiting+held == 0 && !s.versus() && !s.inFight() || s.stopped() {
		return
	}

	box := s.layout.Tray
	zoom, heldZoom := s.tray.zooms(p)
	if held > 0 {
		var heldBox canvas.Rect
		box, heldBox = s.layout.SplitTray()
		p.drawHeldTray(heldBox, held, heldZoom)
	}

	fill := p.Theme.Inset
	if waiting > 0 && (s.arena.Round.Tray(s.index).Due > 0 || waiting >= s.heavyGarbage) {
		fill = art.Danger
	}
	p.Plate(box, box.H/2, fill)

	y := box.Centre().Y
	st := style{Size: kit.Medium, Colour: canvas.White, Outline: art.Ink, Align: canvas.Right, Zoom: zoom}
	numberWidth := p.Number(int64(waiting), pt(box.Right()-16, y), st)
	row := kit.TokenRow{Single: single, Size: tokenSize, End: box.Right() - 22 - numberWidth, Zoom: zoom}
	p.Tokens(waiting, row, pt(box.X+8, y), canvas.White)
	s.drawSenders(p)
}

// drawHeldTray shows the garbage that cannot fall until a fever ends, dimmed and behind a padlock.
func (p *Painter) drawHeldTray(box canvas.Rect, held int32, zoom float32) {
	const lockRoom = 30
	y := box.Centre().Y
	p.Plate(box, box.H/2, dimPlate)
	p.Put(art.HeldLock.Stamp(0, 26), pt(box.X+18, y), canvas.White)

	st := style{Size: kit.Normal, Colour: canvas.RGB(0xcbbcf8), Align: canvas.Right, Zoom: zoom, Fit: box.W - lockRoom - 8}
	if held >= 1000 {
		st.Size = kit.Small
	}
	numberWidth := p.Number(int64(held), pt(box.Right()-9, y), st)
	row := kit.TokenRow{Single: art.Token.Stamp(0, tokenSize), Size: tokenSize, End: box.Right() - 10 - numberWidth, Zoom: 1}
	p.Tokens(held, row, pt(box.X+lockRoom, y), canvas.White.Fade(0.45))
}

// senderTicks is how long a tray of a party goes on showing who has hit it.
const senderTicks = 90

// hit is the time for which a tray shows that one rival is attacking it.
type hit struct{ from, until float32 }

// noteHit has the tray show a sender from the arrival of its attack on, or go on showing it.
func (t *tray) noteHit(sender int, now, arrivesAt float32) {
	h := &t.hits[sender]
	if h.until <= now {
		h.from = arrivesAt
	}
	h.until = arrivesAt + senderTicks
}

// drawSenders shows, beside a tray of a party, the number of each seat that has lately hit it.
func (s *seatView) drawSenders(p *Painter) {
	at := pt(s.layout.Tray.Right()+19, s.layout.Tray.Centre().Y)
	for sender, h := range s.tray.hits {
		if h.from <= p.Now && p.Now < h.until {
			p.Coin(sender+1, p.seats[sender].colour(p), at, score.CoinSize)
			at.X += 24
		}
	}
}

// arcTicks is how long an arc flies. It has further to go than the comet of a duel.
const arcTicks = 32

// launchArc sends an attack over the sky to a rival's tray, once the pieces that made it have burst.
func (s *seatView) launchArc(p *Painter, to *seatView, amount int32) {
	if p.Look.ReduceMotion {
		to.tray.noteHit(s.index, p.Now, p.Now)
		return
	}

	flight := s.throwArc(p, s.layout.GateTo(to.index), to.trayEnd(), logic.OnlySeat(to.index), amount)
	to.tray.expect(trayChange{amount: amount, arrivesAt: p.Now + flight})
	to.tray.noteHit(s.index, p.Now, p.Now+flight)
}

// throwArc sends an arc past the trays at a gate and on to a target, and returns the ticks until it lands. Aim has the
// seat that it is meant for, if any.
func (s *seatView) throwArc(p *Painter, gate float32, target canvas.Point, aim logic.SeatSet, amount int32) float32 {
	// While a count shows on the attacking board, the attack sets out from its edge, and so leaves the number clear.
	from := s.focus
	if s.spectacle.presence(p) > 0 && s.layout.Well.Grown(s.layout.Cell).Holds(from) {
		count := s.layout.Spectacle.Count
		from = count.Towards(pt(gate, count.Y-40), 0.5)
	}

	tint := s.colour(p)
	flight := s.fuse + arcTicks
	p.effects.Emit(particle{
		Kind: effects.Arc, From: from, Gate: gate, Lowered: s.layout.Tray.Y - layout.PartyTrayY, To: target, Aim: aim,
		Born: s.fuse, Life: arcTicks, Size: min(38+float32(amount)/2, 52), Colour: tint,
	})
	p.effects.Sustain(particle{Kind: effects.Wave, From: target, Aim: aim, Born: flight, Life: 14, Size: 84, Colour: tint})
	return flight
}
