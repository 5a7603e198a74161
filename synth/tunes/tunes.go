// Package tunes holds the game's music as it is written down, and parses it into scores that package synth plays.
// It makes no sound itself.
//
// Start with notation.go, which explains how a piece is written. Each piece has a file of its own, and those of the
// giants begin with "giant".
package tunes

import "rensa/logic"

// pieces holds the piece of music for each track.
var pieces = [logic.TrackCount]*piece{
	logic.MenuTrack:     &menuPiece,
	logic.VersusTrack:   &versusPiece,
	logic.BlocksTrack:   &blocksPiece,
	logic.DrillTrack:    &drillPiece,
	logic.MeadowTrack:   &meadowPiece,
	logic.FestivalTrack: &festivalPiece,
	logic.KeepTrack:     &keepPiece,
	logic.FeverTrack:    &feverPiece,
	logic.BurstTrack:    &burstPiece,
	logic.MofuTrack:     &mofuPiece,
	logic.KekoTrack:     &kekoPiece,
	logic.PachiTrack:    &pachiPiece,
	logic.HoruTrack:     &horuPiece,
	logic.KakuTrack:     &kakuPiece,
	logic.HibanaTrack:   &hibanaPiece,
	logic.FukuTrack:     &fukuPiece,
	logic.GekkaTrack:    &gekkaPiece,
}

// Read returns the score of any track but logic.NoTrack. An error says where its piece is miswritten.
func Read(track logic.Track) (*Score, error) { return readPiece(pieces[track]) }

// An Instrument names what plays a melody or a part. Package synth says how each one sounds.
type Instrument uint8

// These are the instruments.
const (
	// These play melodies.

	SongLead Instrument = iota
	HollowLead
	Flute
	Vibraphone
	Organ
	Marimba
	Bell
	Banjo
	Accordion
	Trombone
	Chip
	Koto
	Harpsichord
	Brass

	// These play bass lines, chords and arpeggios.

	Bass
	SoftBass
	Tuba
	Piano
	Pad
	Pluck
	MusicBox
	Stab
	Pulse
	ChipBass
	Bleep
	Choir

	// These are the drums and cymbals.

	Kick
	SoftKick
	Snare
	Rim
	Woodblock
	Tom
	Taiko
	Timpani
	Clap
	Croak
	Pickaxe
	Hat
	Shaker
	Crash

	// InstrumentCount is the number of instruments.
	InstrumentCount
)
