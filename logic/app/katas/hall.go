package katas

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/dojo"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// These are the measures of the hall. The chain katas hang in one row, and the others stand in a second.
const (
	rowWidth       = 1184
	tileGap        = 16
	chainRowTop    = 104
	chainRowHeight = 140
	skillRowTop    = 270
	skillRowHeight = 124
	buttonWidth    = 280
)

// hall is the page on which a kata is chosen.
type hall struct {
	*Screens
	page   *shell.MenuScene
	katas  []*dojo.Kata // in the order of their tiles
	chosen *dojo.Kata   // the one that the cursor is on, or was on last
}

// OpenHall shows all the katas, with the cursor on today's.
func (s *Screens) OpenHall() {
	h := &hall{Screens: s, katas: slices.Clone(dojo.Katas)}
	slices.SortStableFunc(h.katas, func(a, b *dojo.Kata) int { return int(a.Kind) - int(b.Kind) })
	h.page = s.sh.NewMenu(text.Dojo, h.fill)
	h.pointAtToday()
	s.sh.Push(h.page)
}

func (h *hall) pointAtToday() {
	h.chosen = dojo.Today(h.records()).Kata
	h.page.Cursor = slices.Index(h.katas, h.chosen)
}

func (h *hall) fill(m *shell.MenuScene) {
	m.Shape = menu.Sheet
	m.Stage = logic.DojoHall
	if m.Cursor < len(h.katas) {
		h.chosen = h.katas[m.Cursor]
	}

	content := h.describe()
	m.Content = content
	today := dojo.Today(h.records()).Kata
	for i, kata := range h.katas {
		h.addTile(m, kata).Box = h.tileBox(i)
		content.Tiles = append(content.Tiles, view.KataTile{
			Kata:     kata,
			Passes:   h.records()[kata.ID].Passes(),
			Mastered: dojo.HasMastered(h.records(), kata),
			Today:    kata == today,
		})
	}

	if title, open, found := h.links.FindLesson(h.chosen.Lessons); found {
		content.Lesson = title()
		if m.Cursor < len(h.katas) {
			m.Items[m.Cursor].Extra = open
			m.Actions = []shell.Action{{Label: text.KataLesson, Buttons: logic.Extra}}
		}
	}

	widgets.AddPupilButton(m, h.seats, h.pointAtToday)
	m.BackButton()
	m.PillRow(2, buttonWidth)
}

func (h *hall) addTile(m *shell.MenuScene, kata *dojo.Kata) *menu.Item {
	return m.Add(menu.Item{
		Label:  h.sh.Say(text.KataLabels[kata.Kind], kata.Pattern),
		Look:   menu.PageOwn,
		Choose: func() { h.openRoom(kata, h.pointAtToday) },
	})
}

// tileBox returns where the tile with an index stands.
func (h *hall) tileBox(index int) menu.Box {
	box := menu.Box{Y: chainRowTop, H: chainRowHeight}
	count := int32(dojo.BeltCount)
	if index >= dojo.BeltCount {
		box = menu.Box{Y: skillRowTop, H: skillRowHeight}
		count = int32(len(h.katas) - dojo.BeltCount)
		index -= dojo.BeltCount
	}
	box.W = (rowWidth+tileGap)/count - tileGap
	left := (logic.ScreenWidth + tileGap - count*(box.W+tileGap)) / 2
	box.X = left + int32(index)*(box.W+tileGap)
	return box
}

// describe returns the words about the pupil and the chosen kata.
func (h *hall) describe() *view.KataHall {
	roster := h.seats.Roster
	language := h.sh.Language()
	summary := dojo.SummaryOf(h.records(), h.chosen)
	belt := text.NoBeltYet
	if summary.Belt > 0 {
		belt = text.Belts[summary.Belt-1]
	}
	name := cmp.Or(roster.NameOf(roster.Soloist()), h.sh.Say(text.Guest))
	return &view.KataHall{
		Pupil:    h.sh.Say(text.PupilAndBelt, name, h.sh.Say(belt)),
		Summary:  summary,
		Title:    h.chosen.Title(language),
		Goal:     h.chosen.Goal(language),
		Standing: h.standing(&summary),
	}
}

// standing says how far the pupil is from mastering a kata.
func (h *hall) standing(summary *dojo.Summary) string {
	switch {
	case summary.Mastered && summary.Kata.Links > 0 && summary.Best > 0:
		return h.sh.Say(text.KataBest, text.Number(summary.Best))
	case summary.Mastered:
		return h.sh.Say(text.KataMastered)
	}
	return h.sh.Say(text.KataToMaster, text.Number(passesNeeded(summary.Recent)))
}

// passesNeeded is how many passes in a row would master a kata. Each pushes the oldest of five tries out, and that may
// be a pass too.
func passesNeeded(recent []bool) int {
	for needed := 1; needed < people.KataPasses; needed++ {
		passes := needed
		for _, passed := range recent[max(len(recent)+needed-people.KataWindow, 0):] {
			if passed {
				passes++
			}
		}
		if passes >= people.KataPasses {
			return needed
		}
	}
	return people.KataPasses
}
