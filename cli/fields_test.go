package cli

import "testing"

func TestAFumenInTextStartsAMatchAsTheBareOneDoes(t *testing.T) {
	const fumen = "v115@HhB8HeC8DeG8AeE8JeAgH"
	text := "try [this stack](https://fumen.zui.jp/?" + fumen + ") tonight.\n"
	for _, games := range []string{"tetro", "puyo,tetro"} {
		line := "simulate --json --game " + games + " --field"
		want := runLine(t, line, fumen).succeeds().stdout
		runLine(t, line, text).prints(want)
		runLine(t, line, tempFile(t, "post.txt", text)).prints(want)
		runFed(t, text, line, "-").prints(want)
	}
}

func TestAMixedMatchStillReadsAFieldOfRensa(t *testing.T) {
	const line = "simulate --json --game puyo,tetro --field"
	want := runLine(t, line, "https://www.puyop.com/s/1asK").succeeds().stdout
	runFed(t, ".....R\nRGBYPO\n", line, "-").prints(want)
	runFed(t, "RRR...\n\nGGG...\n", line, "-").fails(1, "more than one field")
}
