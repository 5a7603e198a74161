package draw

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/adventure/story"
	"rensa/logic/app/campaign"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/settings"
)

// TestEveryLineOfTheAdventureHasRoom shows the story for each hero, on one road or another. Every other hero has a mate
// and a hat. With the flag -gallery it also saves a picture of each line.
func TestEveryLineOfTheAdventureHasRoom(t *testing.T) {
	roads := [...]match.Game{match.Drill, match.Swap, match.Puyo}
	painter := offscreenScene(t, 640, 360, settings.Default()).painter
	for code, language := range map[string]settings.Language{"en": settings.English, "ja": settings.Japanese} {
		prefs := settings.Default()
		prefs.Language = language
		s := newScene(t, painter, prefs)
		then(show("talk"), wait(20))(s)

		for hero := logic.Mofu; hero <= logic.Gekka; hero++ {
			team := story.Team{Hero: story.Traveller{Character: hero}}
			if hero%2 == 1 {
				team.Hero.Outfit.Hat = logic.Hat(hero)
				team.Mate.Character = logic.Gekka + 1 - hero
			}
			name := logic.CharacterNames[hero] + "-" + code
			t.Run(name, func(t *testing.T) {
				for i, line := range team.Lines(roads[int(hero)%len(roads)]) {
					campaign.StageLine(s.app.TopMenu(), team, line)
					if found := faults(s); len(found) > 0 {
						t.Error(strings.Join(found, "\n"))
					}
					if *gallery != "" {
						s.wait(130)
						save(s, filepath.Join(*gallery, fmt.Sprintf("story-%s-%02d.png", name, i)))
					}
				}
			})
		}
	}
}

// starPixels counts the pixels of the scene's picture that have the colour of a stage's stars.
func (s *scene) starPixels() (count int) {
	for pixel := range slices.Chunk(s.picture().Pix, 4) {
		if pixel[0] == 0xff && pixel[1] == 0xf3 && pixel[2] == 0xc8 {
			count++
		}
	}
	return count
}

func TestTheSkyOfTheStoryHasNoStarsOfItsOwn(t *testing.T) {
	s := offscreenScene(t, 640, 360, settings.Default())
	then(show("talk"), wait(20))(s)
	for _, stage := range []logic.Stage{logic.Festival, logic.Keep} {
		page := s.app.TopMenu()
		page.Stage = stage
		page.Shape = menu.Sheet
		usual := s.starPixels()
		page.Shape = menu.Talking
		if stolen := s.starPixels(); stolen > usual/4 || usual == 0 {
			t.Errorf("%s has %d pixels of stars in the story, and %d elsewhere", logic.StageNames[stage], stolen, usual)
		}
	}
}
