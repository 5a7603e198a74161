package app

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/clips"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/clip"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// fakeAlbum makes nothing until it is told to.
type fakeAlbum struct {
	orders      []system.ClipOrder
	screenshots int
	finished    []system.Picture
}

func (a *fakeAlbum) SaveClip(order system.ClipOrder) { a.orders = append(a.orders, order) }
func (a *fakeAlbum) SaveScreenshot(*image.RGBA)      { a.screenshots++ }

func (*fakeAlbum) Folder() string { return "/home/aki" }

func (a *fakeAlbum) Finished() []system.Picture {
	finished := a.finished
	a.finished = nil
	return finished
}

func (a *fakeAlbum) finish(order int, err error) {
	a.finished = append(a.finished, system.Picture{Order: order, Path: "/home/aki/picture", Place: "~/picture", Err: err})
}

func newAlbumRig(t *testing.T) (*rig, *fakeAlbum) {
	r := newRig(t)
	album := new(fakeAlbum)
	r.clips = clips.New(r.seats, album)
	return r, album
}

// watchTwoRounds opens the viewer on a replay whose rounds are longer than the longest clip.
func (r *rig) watchTwoRounds() {
	setup := match.Setup{Mode: match.Solo}
	setup.Seats[0].Rules = match.Puyo.DefaultRules(match.Solo)
	recorded := &replay.Replay{Setup: setup}
	for seed := range uint64(2) {
		round := match.NewRound(&setup, seed)
		recording := replay.NewRecording(seed)
		for !round.Over {
			round.Step(match.Pads{}, nil)
			recording.Note(round, match.Pads{})
		}
		recorded.Rounds = append(recorded.Rounds, recording)
	}
	r.Watch(recorded)
}

func (r *rig) wantPromptFor(label string) {
	r.tb.Helper()
	if !slices.ContainsFunc(r.Prompts(), func(p menu.Prompt) bool { return p.Label == label }) {
		r.tb.Errorf("no prompt says %q: %+v", label, r.Prompts())
	}
}

func (r *rig) wantOnlyNotice(words string) {
	r.tb.Helper()
	if notices := r.Notices(); len(notices) != 1 || !strings.Contains(notices[0].Text, words) {
		r.tb.Errorf("the notices are %+v, want %q", notices, words)
	}
}

func TestOnePressInTheResultsSavesAClipAndThenOpensItsFolder(t *testing.T) {
	r, album := newAlbumRig(t)
	r.Settings.Look.Theme = appearance.LightTheme
	must(t, r.Show("results"))
	r.keys("Tab", "Tab", "Tab")
	equal(t, "clips after three presses", len(album.orders), 1)
	order := album.orders[0]
	if order.Choice != clip.Best() || order.Look != r.Settings.Look || order.Language != text.English {
		t.Errorf("the order is %+v", order)
	}
	r.find("Saving...")

	album.finish(order.Number, errors.New("no space left on device"))
	r.tick()
	r.wantOnlyNotice("The clip was not saved: no space left on device.")
	r.choose("Save clip")
	album.finish(album.orders[1].Number, nil)
	r.tick()
	r.wantOnlyNotice("Clip saved: ~/picture")
	r.wantPromptFor("Open folder")

	r.choose("Open folder")
	equal(t, "what the file manager shows", strings.Join(r.folders, " "), "/home/aki/picture")
	equal(t, "clips in all", len(album.orders), 2)
}

// wantClipKey presses Tab, which must save one clip and leave the page open.
func (r *rig) wantClipKey(album *fakeAlbum) {
	r.tb.Helper()
	page := r.Top()
	r.wantPromptFor("Save clip")
	r.keys("Tab")
	equal(r.tb, "clips after Tab", len(album.orders), 1)
	equal(r.tb, "the page stays", r.Top(), page)
	r.find("Saving...")
}

func TestTheResultsOfASprintHaveAButtonForAClipAndNoKey(t *testing.T) {
	r, album := newAlbumRig(t)
	setup := blocksSetup(t, match.Solo, "swift-sprint")
	setup.Seats[0].Rules.Tetro.Goal = 4
	r.begin(setup)
	r.sprint(30)
	r.wait(shell.LateTicks)
	r.find("Name")
	promisesClip := func(p menu.Prompt) bool { return p.Label == "Save clip" }
	equal(t, "a prompt for a clip", slices.ContainsFunc(r.Prompts(), promisesClip), false)

	r.keys("Down")
	equal(t, "below the row", r.labelUnderCursor(), "Save clip")
	r.keys("Enter")
	equal(t, "clips", len(album.orders), 1)
	r.keys("Tab")
	r.wantScreen("play")
}

func TestAClickSavesAClipOfADuelBetweenPeople(t *testing.T) {
	r, album := newAlbumRig(t)
	r.choose("Versus", "Start")
	for !r.Arena().Finished() {
		r.lose(input.LeftKeys)
	}
	r.awaitMenu()
	r.choose("Save clip")
	equal(t, "clips", len(album.orders), 1)
}

func TestTheAdventureSavesClipsOfWinsAndLosses(t *testing.T) {
	for _, play := range []func(*rig){(*rig).beatRival, (*rig).loseToRival} {
		r, album := newAlbumRig(t)
		r.choose("Adventure")
		r.goToMatch()
		play(r)
		r.wantClipKey(album)
	}
}

func TestTheReviewSavesThePraisedMoveAtTheCursor(t *testing.T) {
	r, album := newAlbumRig(t)
	must(t, r.Show("review"))
	r.choose("Save clip")
	equal(t, "the clip at a fault", album.orders[0].Choice, clip.BestOf(0))

	r.Pop()
	setup := setupOf(match.Versus, match.Puyo, match.CPU(4), match.CPU(3))
	setup.FirstTo = 1
	r.review(r.playSample(setup, match.MaxRoundTicks).Recorded, 0, 0)
	r.tick()
	equal(t, "the move that a winner's review opens on", r.reviewPage().Move.Verdict, view.GoodMove)
	tick := r.reviewPage().Round.Tick
	r.choose("Save clip")
	choice := album.orders[1].Choice
	if choice.From >= tick || choice.To <= tick+logic.TicksPerSecond {
		t.Errorf("the clip of the move at tick %d is %+v", tick, choice)
	}
}

func TestTheNewsOfAClipWaitsWhilePiecesFall(t *testing.T) {
	r, album := newAlbumRig(t)
	must(t, r.Show("results"))
	r.keys("Tab")
	r.choose("Rematch")
	r.until("play", r.piecesFall)
	album.finish(album.orders[0].Number, nil)
	r.wait(logic.TicksPerSecond)
	equal(t, "notices over the boards", len(r.Notices()), 0)

	r.keys("Escape")
	r.tick()
	r.wantOnlyNotice("Clip saved")
	r.choose("Options", "Clips and screenshots")
	equal(t, "what the file manager shows", strings.Join(r.folders, " "), "/home/aki")
}

func TestTheViewerSavesItsRoundsBestMomentOrAMarkedStretch(t *testing.T) {
	r, album := newAlbumRig(t)
	r.watchTwoRounds()
	r.keys("Escape")
	r.set("Round", "2 / 2")
	r.keys("Escape", "Tab")
	equal(t, "the first clip", album.orders[0].Choice, clip.BestOf(1))

	r.keys("Right", "Escape")
	r.choose("Start a clip here")
	mark := r.round().Tick
	r.keys("Tab")
	r.wantOnlyNotice("where the clip should end")
	r.wait(100)
	r.wantPromptFor("Save up to here")
	r.keys("Tab")
	equal(t, "the marked clip", album.orders[1].Choice, clip.Between(1, mark, mark+100))
	album.finish(album.orders[1].Number, nil)
	r.wait(10)
	r.wantPromptFor("Open folder")

	r.keys("Enter")
	r.wait(clip.MaxTicks)
	r.wantPromptFor("Save up to here")
	r.keys("Tab")
	r.wantOnlyNotice("at most 30 seconds")
	equal(t, "clips after a refusal", len(album.orders), 2)

	r.keys("Escape")
	r.choose("Remove the mark")
	r.wantPromptFor("Saving...")
}

func TestOnlyAFewClipsWaitAtOnce(t *testing.T) {
	r, album := newAlbumRig(t)
	r.watchTwoRounds()
	r.keys("Enter", "Escape")
	r.choose("Start a clip here")
	for range clips.MaxWaiting + 1 {
		r.keys("Right", "Tab")
	}
	r.wantOnlyNotice("still being made")
	equal(t, "clips that wait", len(album.orders), clips.MaxWaiting)

	album.finish(album.orders[0].Number, nil)
	r.keys("Tab")
	equal(t, "clips once one is finished", len(album.orders), clips.MaxWaiting+1)
}

// pressScreenshot plays a tick with the screenshot key pressed, and hands the app a picture if it wants one.
func (r *rig) pressScreenshot() {
	r.in.Screenshot = true
	r.tick()
	r.in.Screenshot = false
	if r.WantsScreenshot() {
		r.SaveScreenshot(new(image.RGBA), nil)
	}
}

func TestAScreenshotLeavesOutItsOwnNoticeAndNoOther(t *testing.T) {
	r, album := newAlbumRig(t)
	r.pressScreenshot()
	album.finish(0, nil)
	r.tick()
	r.wantOnlyNotice("Screenshot saved: ~/picture")

	r.in.Screenshot = true
	r.tick()
	r.in.Screenshot = false
	album.finish(0, nil)
	r.tick()
	if !r.WantsScreenshot() || len(r.Notices()) > 0 {
		t.Errorf("the frame to save has the notices %+v", r.Notices())
	}

	r.Remark("Keep me", logic.TicksPerSecond)
	r.pressScreenshot()
	r.wantOnlyNotice("Keep me")
}

func TestOnlyAFewScreenshotsWaitAtOnce(t *testing.T) {
	r, album := newAlbumRig(t)
	for range 2 * clips.MaxWaiting {
		r.pressScreenshot()
	}
	equal(t, "screenshots that wait", album.screenshots, clips.MaxWaiting)

	album.finish(0, errors.New("permission denied"))
	r.pressScreenshot()
	r.wantOnlyNotice("The screenshot was not saved: permission denied.")
	equal(t, "screenshots once one is finished", album.screenshots, clips.MaxWaiting+1)
}
