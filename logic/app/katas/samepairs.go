package katas

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/dojo"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// ticksPerTurn is how long each pair is shown while the page plays by itself.
const ticksPerTurn = 3 * logic.TicksPerSecond / 4

// stepperBox is where the pair's number stands between its arrows.
var stepperBox = menu.Box{X: 500, Y: 446, W: 280, H: 56}

// samePairs is the page that shows what the CPU made of a try's pairs, beside the pupil's own moves. The CPU's moves are
// stored with the deal, so nothing is worked out here.
type samePairs struct {
	room    *room
	own     *dojo.Play
	model   *dojo.Play
	turn    int
	playing bool // the page steps on by itself
	waited  int  // ticks since it last did
}

// compare opens the page, which begins to play from the first pair.
func (r *room) compare() { r.newSamePairs().open() }

func (r *room) newSamePairs() *samePairs {
	return &samePairs{room: r, own: r.shown.Play, model: dojo.ModelPlay(r.kata, r.shown.Deal), playing: true}
}

func (p *samePairs) open() {
	m := p.room.Shell.NewMenu(text.SamePairsTitle, p.fill)
	m.Hook = p.tick
	p.room.Shell.Push(m)
}

func (p *samePairs) turns() int { return max(len(p.own.Turns), len(p.model.Turns)) }

// tick steps on when it is time. It uses no input up.
func (p *samePairs) tick(*input.Tick) bool {
	p.waited++
	if p.playing && p.waited >= ticksPerTurn {
		p.step(1)
		p.playing = p.turn < p.turns()-1
		p.room.Shell.Invalidate()
	}
	return false
}

func (p *samePairs) step(by int) {
	p.turn = min(max(p.turn+by, 0), p.turns()-1)
	p.waited = 0
	p.playing = false
}

// togglePlaying stops the page, or lets it play on. From the last pair it begins again.
func (p *samePairs) togglePlaying() {
	p.playing = !p.playing
	p.waited = 0
	if p.playing && p.turn == p.turns()-1 {
		p.turn = 0
	}
}

func (p *samePairs) fill(m *shell.MenuScene) {
	sh := m.Shell
	m.Shape = menu.Sheet
	pupil := &p.room.Setup.Seats[0]
	content := &view.SamePairs{Turn: p.turn, Turns: p.turns()}
	content.Sides[0] = p.side(p.own, sh.Say(text.YourPlay), pupil.Character)
	content.Sides[0].Outfit = pupil.Outfit
	content.Sides[1] = p.side(p.model, sh.Say(text.ModelPlay), logic.Kaku)
	m.Content = content

	m.Add(menu.Item{
		Label:  sh.Say(text.PairNumber, text.Number(p.turn+1), text.Number(p.turns())),
		Look:   menu.PageOwn,
		Box:    stepperBox,
		Change: p.step,
		Choose: p.togglePlaying,
	})

	toggle := text.PlayThrough
	if p.playing {
		toggle = text.StopPlaying
	}
	m.Button(toggle, p.togglePlaying)
	m.Button(p.room.onwardLabel(), m.Closing(p.room.goOn)).Starts = true
	m.Home = len(m.Items) - 1
	m.BackButton()
	m.PillRow(3, buttonWidth)
}

// side describes one play at the page's turn.
func (p *samePairs) side(play *dojo.Play, name string, who logic.Character) view.SameSide {
	last := len(play.Turns) - 1
	turn := &play.Turns[min(p.turn, last)]
	side := view.SameSide{Name: name, Who: who, Play: play, Turn: turn, Ended: p.turn > last}
	side.Order = dojo.PopOrderOf(turn.Placed)

	sh := p.room.Shell
	switch {
	case side.Ended && turn.Links > 1:
		side.Note = sh.Say(text.FiredChain, text.Number(turn.Links), text.Number(last+1))
	case side.Ended:
		side.Note = sh.Say(text.EndedAt, text.Number(last+1))
	case turn.Links > 1:
		side.Note = sh.Say(text.FiresChain, text.Number(turn.Links))
	case turn.Links == 1:
		side.Note = sh.Say(text.PopsOnce)
	case turn.Held > 0:
		side.Note = sh.Say(text.HoldsChain, text.Number(turn.Held))
	default:
		side.Note = sh.Say(text.HoldsNoChain)
	}
	return side
}
