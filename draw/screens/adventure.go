package screens

import (
	"rensa/draw/kit"
	"rensa/draw/screens/roadmap"
	"rensa/draw/screens/story"
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

// drawAdventure draws one of the adventure's own pages, all but its buttons.
func (p *Painter) drawAdventure(m *menu.Menu) {
	pages := roadmap.Painter{Kit: p.Kit}
	switch content := m.Content.(type) {
	case *view.RoadMap:
		pages.DrawMap(m.Title, content)
		p.drawNextReward(&content.Reward, rect(690, 24, 350, 84))
	case *view.Briefing:
		pages.DrawBriefing(m, content)
	case *view.Verdict:
		pages.DrawVerdict(m.Title, content)
	}
}

// drawTalk draws a moment of the adventure's story. The ending also has panels with the results.
func (p *Painter) drawTalk(m *menu.Menu) {
	talks := story.Painter{Kit: p.Kit}
	talks.Draw(m, p.Now-p.spokeAt)
	p.drawTablePanels(m)
}

// drawTablePanels draws panels that have no title, each filled by its table.
func (p *Painter) drawTablePanels(m *menu.Menu) {
	for _, panel := range m.Panels {
		box := kit.Box(panel.Box)
		p.Raised(box, 20, p.Theme.Panel)
		if panel.Table != nil {
			rowHeight := (box.H - 20) / float32(len(panel.Table.Rows))
			p.drawTable(panel.Table, rect(box.X+12, box.Y+6, box.W-24, 0), rowHeight, kit.Normal)
		}
	}
}
