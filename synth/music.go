package synth

import (
	"fmt"

	"rensa/logic"
)

const (
	musicGain = 0.92 // at level 100

	fadeMillis     = 1200 // into silence, as at a result
	handoverMillis = 250  // when another piece is waiting
	pauseMillis    = 50
)

var pieces = [...]*piece{
	logic.MenuTrack:     &menuPiece,
	logic.VersusTrack:   &versusPiece,
	logic.BlocksTrack:   &blocksPiece,
	logic.DrillTrack:    &drillPiece,
	logic.MeadowTrack:   &meadowPiece,
	logic.FestivalTrack: &festivalPiece,
	logic.KeepTrack:     &keepPiece,
}

// musicPlayer plays the piece that is asked for, and fades between pieces.
type musicPlayer struct {
	scores [len(pieces)]*score
	sound  logic.Sound
	// key is that of the latest piece, and outlasts it: the sounds of a result
	// come while it fades.
	key     key
	leaving bool // what plays is no longer wanted

	sequencer       sequencer
	voices          pool
	echo            echo
	duck            duck
	dry             stereo
	fade, level, fx fader
}

func (p *musicPlayer) init(bank *waveBank) {
	for track, piece := range pieces {
		if piece == nil {
			continue
		}
		score, err := readPiece(piece)
		if err != nil {
			panic(fmt.Sprintf("synth: track %d is miswritten: %v", track, err))
		}
		p.scores[track] = score
	}
	p.voices.bank = bank
	p.key = p.scores[logic.VersusTrack].tonic
}

func (p *musicPlayer) update(sound logic.Sound, events []logic.Event) {
	p.duck.update(events)
	p.leaving = p.leaving || sound.Track != p.sound.Track
	p.sound = sound
	if next := p.wanted(); next != nil {
		p.key = next.tonic
		if sound.MatchPoint {
			p.key += matchPointLift
		}
		if !p.leaving {
			p.sequencer.beatMillis = 60_000 / sound.Tempo()
		}
	}
}

func (p *musicPlayer) wanted() *score {
	if int(p.sound.Track) >= len(p.scores) {
		return nil
	}
	return p.scores[p.sound.Track]
}

// mixInto adds a block of music to out, and reports whether there was any. Music
// that cannot be heard stands still and costs nothing.
func (p *musicPlayer) mixInto(out *stereo) bool {
	if p.leaving && (p.fade == 0 || p.level == 0) {
		p.begin(p.wanted())
	}
	if p.sequencer.score == nil {
		return false
	}
	from, to := p.nextGain()
	if from == 0 && to == 0 {
		return false
	}
	if !p.sound.Paused {
		p.sequencer.advance(&p.voices, p.sound.Tense)
	}
	p.voices.play()
	p.dry = stereo{}
	p.voices.mixInto(&p.dry, rampBetween(from, to))
	fxFrom, fxTo := p.fx.toward(volume(true, p.sound.Levels.FX), levelMillis)
	p.echo.mixInto(&p.dry, &p.voices.lanes, rampBetween(from*fxFrom, to*fxTo))
	p.duck.mixInto(out, &p.dry)
	return true
}

func (p *musicPlayer) begin(s *score) {
	p.sequencer = sequencer{}
	p.leaving = false
	p.voices.count = 0
	p.fade = 1
	p.level = 0
	if s != nil {
		p.sequencer = sequencer{score: s, passage: s.hook, beatMillis: 60_000 / p.sound.Tempo(), matchPoint: p.sound.MatchPoint}
		p.echo.reset(s.echo * p.sequencer.beatMillis)
		if p.sound.MatchPoint {
			p.duck.muffled = 1 // it sweeps open
		}
	}
}

// nextGain moves the faders on, and returns the gain at each end of the block.
func (p *musicPlayer) nextGain() (from, to float32) {
	switch {
	case p.sound.Paused && p.level == 0:
		return 0, 0
	case p.sound.Paused:
		from, to = p.fade.toward(0, pauseMillis)
	case !p.leaving:
		from, to = p.fade.toward(1, pauseMillis)
	case p.wanted() == nil:
		from, to = p.fade.toward(0, fadeMillis)
	default:
		from, to = p.fade.toward(0, handoverMillis)
	}
	levelFrom, levelTo := p.level.toward(volume(p.sound.Levels.On, p.sound.Levels.Music), levelMillis)
	// Squared, a fade sounds even instead of dropping away at its end.
	return musicGain * levelFrom * from * from, musicGain * levelTo * to * to
}
