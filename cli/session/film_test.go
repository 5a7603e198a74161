package session

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"testing"
	"time"

	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/app"
	"rensa/logic/boss"
	"rensa/logic/clip"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/settings"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func storedFilm(t *testing.T, from, to int32) Film {
	data, err := os.ReadFile("../../logic/replay/testdata/tsu.rensa")
	check(t, err)
	recorded, err := replay.Decode(data)
	check(t, err)
	return Film{Replay: recorded, Stretch: clip.Stretch{From: from, To: to}, Settings: settings.Default()}
}

func shoot(t *testing.T, film Film, maxBytes int) (decoded *gif.GIF, size int) {
	t.Helper()
	file, err := film.Shoot(t.Context(), maxBytes)
	check(t, err)
	decoded, err = gif.DecodeAll(bytes.NewReader(file))
	check(t, err)
	return decoded, len(file)
}

func lengthOf(decoded *gif.GIF) (length time.Duration) {
	for _, delay := range decoded.Delay {
		length += time.Duration(delay) * 10 * time.Millisecond
	}
	return length
}

func TestAClipLooksLikeTheGameAndGivesUpFramesToFitItsSize(t *testing.T) {
	film := storedFilm(t, 900, 960)
	decoded, size := shoot(t, film, MaxClipBytes)
	if len(decoded.Image) != 20 || lengthOf(decoded) != time.Second {
		t.Fatalf("a second became %d frames in %v", len(decoded.Image), lengthOf(decoded))
	}

	screen, err := canvas.NewOffscreen(clipWidth, clipHeight)
	check(t, err)
	defer screen.Close()
	shown := image.NewRGBA(image.Rect(0, 0, clipWidth, clipHeight))
	frames := decoded.Image
	check(t, film.play(t.Context(), screen, ticksPerFrame, func(drawn *image.RGBA, _ time.Duration) {
		draw.Draw(shown, frames[0].Rect, frames[0], frames[0].Rect.Min, draw.Over)
		frames = frames[1:]
		if off := meanDifference(shown, drawn); off > 3 {
			t.Errorf("a frame's colours are %.1f levels off on average", off)
		}
	}))

	limit := size * 2 / 3
	smaller, size := shoot(t, film, limit)
	if size > limit || len(smaller.Image) < 8 || lengthOf(smaller) != time.Second {
		t.Errorf("within %d bytes, it became %d frames in %v, and %d bytes", limit, len(smaller.Image), lengthOf(smaller), size)
	}
}

// meanDifference is how many levels of red, green or blue two pictures differ by, on average.
func meanDifference(a, b *image.RGBA) float64 {
	sum := 0
	for i := range a.Pix {
		sum += int(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return float64(sum) / float64(len(a.Pix)/4*3)
}

func TestAFilmHasNoTimelineAndNoPrompts(t *testing.T) {
	film := storedFilm(t, 0, 1)
	game := app.New(app.Config{Settings: film.Settings})
	game.Film(film.Replay, 0, 0)
	if frame := game.Frame(); frame.Arena.Mode != nil || len(frame.Prompts) > 0 || frame.Menu != nil || frame.Arena.Names[0] == "" {
		t.Errorf("the frame is %+v", frame)
	}
}

func TestShootingStopsWhenItIsAskedTo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if file, err := storedFilm(t, 0, 60).Shoot(ctx, MaxClipBytes); file != nil || err == nil {
		t.Errorf("got %d bytes and %v", len(file), err)
	}
}

// BenchmarkClip makes 15 seconds of the busiest kinds of match. Each is to take under 10 seconds and 10 MB.
func BenchmarkClip(b *testing.B) {
	const length = 15 * logic.TicksPerSecond
	for _, kind := range []struct {
		name   string
		mode   match.Mode
		game   match.Game
		preset string
		seats  int32
	}{
		{"duel", match.Versus, match.Puyo, "tsu", 2},
		{"fever-duel", match.Versus, match.Puyo, "endless", 2},
		{"fever-of-four", match.Versus, match.Puyo, "endless", 4},
		{"boss-of-four", match.Boss, match.Puyo, "tsu", 4},
		{"drill-race", match.Versus, match.Drill, "arcade", 2},
	} {
		b.Run(kind.name, func(b *testing.B) {
			recorded := recordCPUs(b, kind.mode, kind.game, kind.preset, kind.seats)
			best, err := clip.Best().Find(recorded)
			check(b, err)
			from := max(best.To-length, 0)
			film := Film{Replay: recorded, Stretch: clip.Stretch{From: from, To: from + length}, Settings: settings.Default()}
			for b.Loop() {
				file, err := film.Shoot(b.Context(), MaxClipBytes)
				check(b, err)
				b.ReportMetric(float64(len(file))/1e6, "MB")
			}
		})
	}
}

// recordCPUs returns the replay of a round that strong CPUs have played.
func recordCPUs(b *testing.B, mode match.Mode, game match.Game, preset string, seats int32) *replay.Replay {
	rules, err := match.Preset(game, preset)
	check(b, err)
	setup := match.Setup{Mode: mode, Count: seats, FirstTo: 1}
	if mode == match.Boss {
		setup.Boss = boss.Terms{Giant: logic.Hibana, Difficulty: logic.Normal}
	}
	for seat := range seats {
		setup.Seats[seat] = match.Seat{Rules: rules, Who: match.CPU(4), Character: logic.Character(seat + 1)}
	}

	round := match.NewRound(&setup, 1)
	runner := cpu.NewRunner(&setup, round)
	recording := replay.NewRecording(1)
	for !round.Over {
		recording.Note(round, runner.Step(nil))
	}
	return &replay.Replay{Setup: setup, Rounds: []*replay.Recording{recording}}
}
