package synth

import (
	"bytes"
	"encoding/binary"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"rensa/logic"
	"rensa/logic/boss"
)

var auditionDir = flag.String("audition", "", "write every piece and effect as WAV files to this folder")

// TestAudition renders everything at full length, to be listened to or plotted.
func TestAudition(t *testing.T) {
	if *auditionDir == "" {
		t.Skip("needs -audition FOLDER")
	}
	for name, track := range tracks {
		p := newPlayer(track)
		audition(t, name, p.run(110*second))
		p.Tense = true
		audition(t, name+"-tense", p.run(15*second))
		p.Tense = false
		p.Enraged = true
		audition(t, name+"-fierce", p.run(15*second))
	}
	for kind := range logic.KindCount {
		if len(effects[kind]) > 0 {
			p := newPlayer(logic.NoTrack)
			audition(t, "effect-"+kind.String(), append(p.run(3*second, event(kind, 1, 1)), p.run(3*second, event(kind, 2, 12))...))
		}
	}
	var moves recording
	for move := boss.Shower; move < boss.MoveCount; move++ {
		moves = append(moves, alone(2*second, event(logic.EventBossMove, 0, int32(move)))...)
	}
	audition(t, "moves", moves)
	audition(t, "victory", fighting(2, logic.Gekka).run(6*second, event(logic.EventBossFall, 0, 0), event(logic.EventRoundEnd, 1, 0)))
	audition(t, "defeat", fighting(2, logic.Gekka).run(6*second, event(logic.EventTopOut, 1, 0), event(logic.EventRoundEnd, 0, 0)))

	p := newPlayer(logic.VersusTrack)
	p.Boards = 2
	audition(t, "match", p.follow(80*second, match))
	p.Levels = fullLevels
	audition(t, "long-chains", p.follow(8*second, longChains))
}

func audition(t *testing.T, name string, r recording) {
	t.Helper()
	if r.peak() == 0 || r.peak() > highestSample {
		t.Errorf("%s peaks at %d", name, r.peak())
	}
	t.Logf("%-20s %5.1f dBFS, peak %5d", name, r.loudness(), r.peak())

	var file bytes.Buffer
	if err := WriteWAVHeader(&file, len(r)/2); err != nil {
		t.Fatal(err)
	}
	if err := binary.Write(&file, binary.LittleEndian, []int16(r)); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(*auditionDir, name+".wav"), file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
