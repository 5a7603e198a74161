package app

import (
	"errors"
	"testing"

	"rensa/logic/app/shell"
	"rensa/logic/text"
)

func TestAJapaneseNoticeHasAJapaneseCause(t *testing.T) {
	r := launch(t, &host{clipboard: "RRGGBB\nRRZGBB", failure: errors.New("no space left on device")}, "ja_JP")
	r.choose(text.Learn.In(text.Japanese), text.Training.In(text.Japanese), text.FromClipboard.In(text.Japanese))
	if !r.noticed("2行目：上から2段目、3列目：文字 'Z' は使えません") {
		t.Errorf("a bad field gives %+v", r.Notices())
	}
	r.keys("m")
	r.wait(shell.SaveDelay + 1)
	if !r.noticed("settings に書きこめません：ディスクに空きがありません") {
		t.Errorf("a full disk gives %+v", r.Notices())
	}
	equal(t, "the terminal's warning", r.warnings[0], "cannot write settings: no space left on device")
}
