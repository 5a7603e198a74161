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
	"rensa/logic/appearance"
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

// pictureSize is in pixels.
type pictureSize struct{ width, height int }

func screenshotCommand(c *invocation) func() error {
	prefs := settings.Default()
	tick := 0
	size := pictureSize{logic.ScreenWidth, logic.ScreenHeight}
	show := c.addShowFlags()
	c.textFlag(&show.screen, "screen", "draw the menu `NAME`, such as title or options, instead of a match")
	c.numberFlag(&tick, "tick", 0, match.MaxRoundTicks, "draw the moment after `N` ticks; a second has 60")
	c.flag("size", "`WxH` in pixels (default 1280x720)", into(&size, parseSize))
	c.addLookFlags(&prefs)

	return func() error {
		run, err := show.start(prefs)
		if err != nil {
			return err
		}
		if err := store.CheckWritable(c.operand); err != nil {
			return err
		}
		file, err := renderPNG(run, tick, size)
		if err != nil {
			return fmt.Errorf("cannot draw the picture: %w", err)
		}
		return store.WriteFile(c.operand, file)
	}
}

// addLookFlags defines the flags that decide the language and the look of a picture.
func (c *invocation) addLookFlags(prefs *settings.Settings) {
	c.flag("lang", "the `LANGUAGE`: en (default) or ja", wordFlag(&prefs.Language, settings.English, "en", "ja"))
	c.flag("theme", "the `THEME`: dark (default), light or contrast",
		wordFlag(&prefs.Look.Theme, appearance.DarkTheme, appearance.ThemeNames[:]...))
	c.switchFlag(&prefs.Look.ColourBlind, "colour-blind", "use the palette for colour blindness")
	c.switchFlag(&prefs.Look.ReduceMotion, "reduce-motion", "leave out all that shakes or flashes")
}

// renderPNG plays a session for some ticks, and returns its picture as a PNG file.
func renderPNG(run *session.Session, tick int, size pictureSize) ([]byte, error) {
	screen, err := canvas.NewOffscreen(int32(size.width), int32(size.height))
	if err != nil {
		return nil, err
	}
	defer screen.Close()

	run.Painter = draw.New(screen)
	for range tick {
		run.Tick(&input.Devices{})
	}
	if err := run.Painter.Draw(run.App.Frame(), 0, false); err != nil {
		return nil, err
	}

	var file bytes.Buffer
	err = png.Encode(&file, screen.Read())
	return file.Bytes(), err
}

func parseSize(text string) (size pictureSize, err error) {
	plain := strings.ToLower(strings.ReplaceAll(text, "×", "x"))
	sides := strings.Split(plain, "x")
	if len(sides) != 2 {
		return size, fmt.Errorf("%q is not a size such as 1280x720", text)
	}

	parseSide := between(minSide, maxSide)
	size.width, err = parseSide(sides[0])
	if err != nil {
		return size, err
	}
	size.height, err = parseSide(sides[1])
	return size, err
}

// wordFlag makes the setter of a flag that takes one of some words. The first word stands for the value first,
// and each further word for the next value.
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
