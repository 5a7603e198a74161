package screens

import (
	"rensa/draw/screens/roadmap"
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
