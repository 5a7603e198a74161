package virtualpad

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// Script drives virtual pads from lines of text, one line in each frame:
//
//	attach NAME [raw|xbox|playstation|nintendo]
//	detach NAME
//	press NAME BUTTON
//	release NAME BUTTON
//	tap NAME BUTTON
//	wait FRAMES
//	echo WORD
//
// A tap takes two frames: one down and one up. Buttons have SDL's controller
// names (a, b, start, dpleft, righttrigger and so on). On a raw pad the four
// d-pad names move the hat. Blank lines and lines starting with # are idle frames.
// An echo writes its word out, which tells the script's writer
// that the lines before it have been carried out.
type Script struct {
	lines   chan string
	echoes  io.Writer
	readErr error // set before lines is closed
	pads    map[string]*scriptedPad
	waiting int    // frames left of a wait
	release string // the line that ends a tap, to run in the next frame
}

var kindNames = map[string]Kind{"raw": Raw, "xbox": Xbox, "playstation": PlayStation, "nintendo": Nintendo}

type scriptedPad struct {
	*Pad
	kind Kind
	hat  uint8 // the directions that are down, on a Raw pad
}

// NewScript starts reading lines in the background, so that a slow writer
// never holds up a frame. The words of its echoes go to echoes.
func NewScript(r io.Reader, echoes io.Writer) *Script {
	s := &Script{lines: make(chan string, 64), echoes: echoes, pads: map[string]*scriptedPad{}}
	go func() {
		scanner := bufio.NewScanner(r)
		for scanner.Scan() {
			s.lines <- scanner.Text()
		}
		s.readErr = scanner.Err()
		close(s.lines)
	}()
	return s
}

// Poll carries out the next line, if one has arrived. Call it once a frame.
func (s *Script) Poll() error {
	if s.waiting > 0 {
		s.waiting--
		return nil
	}
	line, err := s.nextLine()
	if err != nil {
		return err
	}
	if err := s.run(strings.Fields(line)); err != nil {
		return fmt.Errorf("pad script: %q: %w", line, err)
	}
	return nil
}

// nextLine returns the line for this frame, or "" if none has arrived. It never waits.
func (s *Script) nextLine() (string, error) {
	if s.release != "" {
		line := s.release
		s.release = ""
		return line, nil
	}
	select {
	case line, open := <-s.lines:
		if !open {
			return "", s.readErr
		}
		return line, nil
	default:
		return "", nil
	}
}

func (s *Script) run(words []string) error {
	if len(words) == 0 || strings.HasPrefix(words[0], "#") {
		return nil
	}
	verb := words[0]
	args := words[1:]
	switch {
	case verb == "wait" && len(args) == 1:
		return s.wait(args[0])
	case verb == "echo" && len(args) == 1:
		_, err := fmt.Fprintln(s.echoes, args[0])
		return err
	case verb == "attach" && len(args) == 1:
		return s.attach(args[0], Controller)
	case verb == "attach" && len(args) == 2:
		if kind, known := kindNames[args[1]]; known {
			return s.attach(args[0], kind)
		}
	case verb == "detach" && len(args) == 1:
		return s.detach(args[0])
	case (verb == "press" || verb == "release") && len(args) == 2:
		return s.setButton(args[0], args[1], verb == "press")
	case verb == "tap" && len(args) == 2:
		s.release = "release " + args[0] + " " + args[1]
		return s.setButton(args[0], args[1], true)
	}
	return errors.New("want attach NAME [raw|xbox|playstation|nintendo], detach NAME, " +
		"press|release|tap NAME BUTTON, wait FRAMES or echo WORD")
}

func (s *Script) wait(frames string) error {
	n, err := strconv.Atoi(frames)
	if err != nil || n < 1 {
		return errors.New("the number of frames must be 1 or more")
	}
	s.waiting = n - 1
	return nil
}

func (s *Script) attach(name string, kind Kind) error {
	if s.pads[name] != nil {
		return errors.New("that pad is already attached")
	}
	pad, err := Attach(kind)
	if err != nil {
		return err
	}
	s.pads[name] = &scriptedPad{Pad: pad, kind: kind}
	return nil
}

var errNoPad = errors.New("no pad of that name is attached")

func (s *Script) detach(name string) error {
	pad := s.pads[name]
	if pad == nil {
		return errNoPad
	}
	delete(s.pads, name)
	return pad.Detach()
}

func (s *Script) setButton(name, buttonName string, down bool) error {
	pad := s.pads[name]
	if pad == nil {
		return errNoPad
	}

	axis := sdl.GameControllerGetAxisFromString(buttonName)
	if axis == sdl.CONTROLLER_AXIS_TRIGGERLEFT || axis == sdl.CONTROLLER_AXIS_TRIGGERRIGHT {
		return pad.setTrigger(axis, down)
	}

	button := sdl.GameControllerGetButtonFromString(buttonName)
	if sdl.GameControllerGetStringForButton(button) == "" {
		return errors.New("SDL has no button of that name")
	}
	direction := hatDirection(button)
	if pad.kind == Raw && direction != sdl.HAT_CENTERED {
		return pad.setHatDirection(direction, down)
	}
	return pad.SetButton(int(button), down)
}

func (p *scriptedPad) setTrigger(axis sdl.GameControllerAxis, down bool) error {
	if down {
		return p.SetAxis(int(axis), math.MaxInt16)
	}
	return p.SetAxis(int(axis), math.MinInt16)
}

func (p *scriptedPad) setHatDirection(direction uint8, down bool) error {
	p.hat &^= direction
	if down {
		p.hat |= direction
	}
	return p.SetHat(p.hat)
}

// hatDirection returns the direction of a d-pad button, or no direction for any other button.
func hatDirection(button sdl.GameControllerButton) uint8 {
	switch button {
	case sdl.CONTROLLER_BUTTON_DPAD_UP:
		return sdl.HAT_UP
	case sdl.CONTROLLER_BUTTON_DPAD_DOWN:
		return sdl.HAT_DOWN
	case sdl.CONTROLLER_BUTTON_DPAD_LEFT:
		return sdl.HAT_LEFT
	case sdl.CONTROLLER_BUTTON_DPAD_RIGHT:
		return sdl.HAT_RIGHT
	}
	return sdl.HAT_CENTERED
}
