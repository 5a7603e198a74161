package view

import "rensa/logic/menu"

// This file has the kinds of menu.Content.

// IsContent implements menu.Content.
func (*Lineup) IsContent() {}

// LineupOf returns the line-up that a menu shows, or nil if it is not the set-up of a match.
func LineupOf(m *menu.Menu) *Lineup {
	lineup, _ := m.Content.(*Lineup)
	return lineup
}

// IsContent implements menu.Content.
func (*Evening) IsContent() {}

// EveningOf returns the evening that a menu shows, or nil.
func EveningOf(m *menu.Menu) *Evening {
	evening, _ := m.Content.(*Evening)
	return evening
}

// IsContent implements menu.Content.
func (*Ranking) IsContent() {}

// RankingOf returns the ranking that a menu shows, or nil if it is not the results of versus or of a boss fight.
func RankingOf(m *menu.Menu) *Ranking {
	if praise := PraiseOf(m); praise != nil {
		return &praise.Ranking
	}
	ranking, _ := m.Content.(*Ranking)
	return ranking
}

// IsContent implements menu.Content.
func (Builds) IsContent() {}

// BuildsOf returns the builds that a menu's cards show.
func BuildsOf(m *menu.Menu) Builds {
	builds, _ := m.Content.(Builds)
	return builds
}
