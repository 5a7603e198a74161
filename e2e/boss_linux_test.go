package e2e

import "testing"

func TestThreePadsGoFromTheTitleIntoABossFight(t *testing.T) {
	const toLineup = "dpright a a" // by way of Party, which opens on the boss fight
	scenario(t, func(t *testing.T, s *sofa) {
		look := s.camera("boss")
		f := s.gather(dad, mia, emi)
		f.join()
		f.press(dad, toLineup)
		look()
		f.press(mia, "start")
		f.press(mia, "dpright rightshoulder")
		look()
		f.press(mia, "start")
		f.awaitControl(3)
		f.wantBoards(f.names...)

		f.stackUp(3, f.pressing(emi, "dpup"))
		f.see("3 heart_lost", "3 return")
		look()
		f.quit()
		if !s.has("settings.toml", `boss_difficulty = "normal"`) || !s.has("settings.toml", `mode = "boss"`) {
			t.Errorf("the choices were not kept:\n%s", s.read("settings.toml"))
		}
	})
}
