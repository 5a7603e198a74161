package draw

import (
	"path/filepath"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/settings"
)

// tapPad taps each of the buttons in turn on one of the pads, which it plugs in if need be.
func (s *scene) tapPad(pad int, buttons ...logic.Buttons) {
	slot := input.FirstPad + pad
	s.lasting.Slots[slot].Device = input.Device{ID: int32(slot), Model: "common", Family: input.Xbox}
	for _, button := range buttons {
		in := s.lasting
		in.Slots[slot].Pad = logic.Tap(button)
		s.tick(&in)
		s.wait(5)
	}
}

// padsJoin returns a way in which some pads join, and then press the same buttons.
func padsJoin(pads int, buttons ...logic.Buttons) func(*scene) {
	return func(s *scene) {
		for pad := range pads {
			s.tapPad(pad, logic.Confirm)
			s.tapPad(pad, buttons...)
		}
		s.wait(130)
	}
}

func sofaScreens() map[string]func(*scene) {
	show := func(name string) func(*scene) { return func(s *scene) { _ = s.app.Show(name) } }
	spell := func(s *scene) {
		s.tapPad(1, logic.Up, logic.Up, logic.Up, logic.Confirm, logic.Confirm, logic.Right, logic.Confirm)
	}
	unplug := func(s *scene) { s.lasting.Slots[input.FirstPad+1] = input.Slot{} }
	return map[string]func(*scene){
		"strip-three":         padsJoin(3, logic.Confirm),
		"strip-lost-crowded":  then(padsJoin(4, logic.Confirm), unplug, wait(130), show("party")),
		"strip-eight-crowded": then(padsJoin(8, logic.Confirm), show("learn")),
		"bubbles-four":        then(padsJoin(4), spell),
		"bubbles-eight":       padsJoin(8),
		"bubbles-versus":      then(show("versus"), padsJoin(5)),
		"seats-five":          then(padsJoin(5, logic.Confirm), show("seats")),
	}
}

// TestTheStripAndTheBubblesHaveRoom allows a name to be cut short in a crowded strip.
func TestTheStripAndTheBubblesHaveRoom(t *testing.T) {
	painter := offscreenScene(t, int32(*galleryHeight*16/9), int32(*galleryHeight), settings.Default()).painter
	for code, language := range map[string]settings.Language{"en": settings.English, "ja": settings.Japanese} {
		for name, way := range sofaScreens() {
			prefs := settings.Default()
			prefs.Language = language
			prefs.Look.ColourBlind = *colourBlind
			for seat, person := range [...]string{"Maximilienne", "じゅげむじゅげむごこうの", "WWWWWWWWWWWW", "Emi"} {
				prefs.Profiles[seat].Name = person
			}
			s := newScene(t, painter, prefs)
			way(s)
			for _, fault := range faults(s) {
				crowded := strings.HasSuffix(name, "crowded") && strings.Contains(fault, "cut off")
				if !crowded {
					t.Errorf("%s-%s: %s", name, code, fault)
				}
			}
			if *gallery != "" {
				s.wait(8)
				save(s, filepath.Join(*gallery, name+"-"+code+".png"))
			}
		}
	}
}
