package logic

// Track names a piece of music.
type Track uint8

// The tracks.
const (
	NoTrack Track = iota
	MenuTrack
	VersusTrack
	BlocksTrack
	DrillTrack
	MeadowTrack
	FestivalTrack
	KeepTrack
	FeverTrack
	BurstTrack

	// Each giant has a tune. They are in the order of the characters.

	MofuTrack
	KekoTrack
	PachiTrack
	HoruTrack
	KakuTrack
	HibanaTrack
	FukuTrack
	GekkaTrack

	// TrackCount is the number of tracks, with NoTrack.
	TrackCount
)

// GiantTrack is the tune of a fight with a giant.
func GiantTrack(giant Character) Track { return MofuTrack + Track(giant-Mofu) }

// Levels are the user's sound settings, each level from 0 to 100.
type Levels struct {
	On      bool
	Music   int32
	Effects int32
	Voices  int32
	FX      int32 // echo and reverberation
}

// DefaultLevels are the levels of a new installation.
func DefaultLevels() Levels { return Levels{On: true, Music: 25, Effects: 55, Voices: 60, FX: 20} }

// Sound describes what should be heard for the time being, such as the music. Sound effects come from events.
type Sound struct {
	Levels     Levels
	Track      Track               // when this changes, the old track fades out and the new one starts
	Tense      bool                // someone is close to losing
	MatchPoint bool                // this round may end the match, so the track is higher and faster
	Enraged    bool                // the giant has lost half its health, so the track is higher and faster
	Giant      Character           // whom the seats fight; AnyCharacter outside a boss fight
	Paused     bool                // the music falls silent and keeps its place
	Voices     [MaxSeats]Character // by seat; AnyCharacter is silent
	Boards     int                 // how many boards stand side by side; each seat is heard from where its board is
	Out        SeatSet             // the seats that have lost the round
	InFever    SeatSet             // the seats whose boards are in fever, or in the burst of a boss fight
	Winners    SeatSet             // the seats that have won the round, once it is over
}

// IsFierce reports whether the track plays in its higher and faster version.
func (s Sound) IsFierce() bool { return s.MatchPoint || s.Enraged }

// Tempo is the music's beats a minute, or 0 without any. Scenery moves to it.
func (s Sound) Tempo() float32 {
	tempo := trackTempos[s.Track]
	if s.IsFierce() {
		tempo *= 1.06
	}
	if s.Tense {
		tempo *= 1.1
	}
	return tempo
}

// trackTempos are the beats a minute at which the tracks usually play.
var trackTempos = [TrackCount]float32{
	MenuTrack:     92,
	VersusTrack:   126,
	BlocksTrack:   136,
	DrillTrack:    118,
	MeadowTrack:   132,
	FestivalTrack: 142,
	KeepTrack:     150,
	FeverTrack:    168,
	BurstTrack:    180,
	MofuTrack:     112,
	KekoTrack:     138,
	PachiTrack:    156,
	HoruTrack:     108,
	KakuTrack:     140,
	HibanaTrack:   158,
	FukuTrack:     126,
	GekkaTrack:    152,
}
