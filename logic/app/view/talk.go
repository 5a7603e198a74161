package view

import (
	"rensa/logic"
	"rensa/logic/menu"
)

// Talk is a moment of the adventure's story: the team on the left, and whom they meet on the right. One of them speaks
// the page's body. A page without a body shows the whole cast taking a bow.
type Talk struct {
	Hero, Mate       Speaker
	Opposite, Double Speaker
	ByHero           bool   // the hero speaks, and not the character opposite
	Name             string // of whoever speaks
	Sight            logic.Sight
}

// Speaker is a character in a talk. The zero value is nobody.
type Speaker struct {
	Character logic.Character
	Outfit    logic.Outfit
	Mood      logic.Mood
}

// Speaking returns whoever speaks.
func (t *Talk) Speaking() Speaker {
	if t.ByHero {
		return t.Hero
	}
	return t.Opposite
}

// Track is the music of the talk. A giant brings its own tune, until it is beaten.
func (t *Talk) Track() logic.Track {
	if t.Sight.HasGiant() && t.Sight != logic.BeatenGiant {
		return logic.GiantTrack(t.Opposite.Character)
	}
	return logic.MenuTrack
}

// IsContent implements menu.Content.
func (*Talk) IsContent() {}

// TalkOf returns the talk that a menu shows, or nil. The menu may be nil too.
func TalkOf(m *menu.Menu) *Talk {
	if m == nil {
		return nil
	}
	talk, _ := m.Content.(*Talk)
	return talk
}
