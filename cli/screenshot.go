package cli

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"strings"

	"rensa/cli/session"
	"rensa/draw"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/settings"
	"rensa/platform/store"
)

// The limits of a screenshot's sides, in pixels.
const (
	minSide = 90
	maxSide = 7680
)

func screenshotCommand(c *call) func() error {
	prefs := settings.Default()
	tick := 0
	size := [2]int{logic.ScreenWidth, logic.ScreenHeight}
	show := c.addShowFlags()
	c.textFlag(&show.screen, "screen", "draw the menu `NAME`, such as title or options, instead of a match")
	c.numberFlag(&tick, "tick", 0, match.MaxRoundTicks, "draw the moment after `N` ticks; a second has 60")
	c.flag("size", "`WxH` in pixels (default 1280x720)", func(text string) error { return parseSize(text, &size) })
	c.flag("lang", "the `LANGUAGE`: en (default) or ja", wordFlag(&prefs.Language, settings.English, "en", "ja"))
	c.flag("theme", "the `THEME`: dark (default), light or contrast", wordFlag(&prefs.Look.Theme, settings.DarkTheme, "dark", "light", "contrast"))
	c.switchFlag(&prefs.Look.ColourBlind, "colour-blind", "use the palette for colour blindness")
	c.switchFlag(&prefs.Look.ReduceMotion, "reduce-motion", "leave out all that shakes or flashes")
	return func() error {
		run, err := show.start(prefs)
		if err != nil {
			return err
		}
		if err := store.CheckWritable(c.operand); err != nil {
			return err
		}
		file, err := photograph(run, tick, size)
		if err != nil {
			return fmt.Errorf("cannot draw the picture: %w", err)
		}
		return store.WriteFile(c.operand, file)
	}
}

func photograph(run *session.Session, tick int, size [2]int) ([]byte, error) {
	screen, err := canvas.NewOffscreen(int32(size[0]), int32(size[1]))
	if err != nil {
		return nil, err
	}
	defer screen.Close()
	run.Painter = draw.New(screen)
	for range tick {
		run.Tick(&input.Devices{})
	}
	if err := run.Painter.Draw(run.App, 0, false); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = png.Encode(&file, screen.Read())
	return file.Bytes(), err
}

func parseSize(text string, size *[2]int) (err error) {
	sides := strings.Split(strings.ToLower(strings.ReplaceAll(text, "×", "x")), "x")
	if len(sides) != len(size) {
		return fmt.Errorf("%q is not a size such as 1280x720", text)
	}
	for i := 0; i < len(size) && err == nil; i++ {
		size[i], err = between(minSide, maxSide)(sides[i])
	}
	return err
}

// wordFlag reads one of the words, which stand for first and the values after it.
func wordFlag[T ~uint8](value *T, first T, words ...string) func(string) error {
	return func(word string) error {
		i := slices.Index(words, strings.ToLower(word))
		if i < 0 {
			return fmt.Errorf("%q is not one of %s", word, strings.Join(words, ", "))
		}
		*value = first + T(i)
		return nil
	}
}
