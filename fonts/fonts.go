// Package fonts embeds the game's typeface, M PLUS 1 Bold, and the parts of Noto that stand in for the letters it
// lacks. The script subset.py cuts out those parts, and OFL.txt is the licence of all the fonts. Start with [Find].
package fonts

import (
	"compress/gzip"
	_ "embed"
	"io"
	"runtime"
	"strings"
	"sync"
)

// The fonts are compressed with gzip, which makes the program a megabyte smaller.
var (
	//go:embed Mplus1-Bold.otf.gz
	mplus string
	//go:embed NotoSans-Bold-subset.ttf.gz
	notoSans string
	//go:embed NotoSansCJK-Bold-subset.otf.gz
	notoCJK string
	//go:embed NotoSansSymbols2-subset.ttf.gz
	notoSymbols string
)

// Files holds a function for each font that returns the font's file. They are in the order in which a letter is looked
// for. Each font is unpacked when it is first needed, and most runs need only the first.
var Files = [...]func() []byte{unpacked(mplus), unpacked(notoSans), unpacked(notoCJK), unpacked(notoSymbols)}

// pins keep the unpacked files in place. They are never released, because SDL_ttf reads a font's memory for as long as
// the font is open.
var pins []*runtime.Pinner

// unpacked returns a function that unpacks a font on its first call, and returns the same bytes ever after.
func unpacked(packed string) func() []byte {
	pin := new(runtime.Pinner)
	pins = append(pins, pin)
	return sync.OnceValue(func() []byte {
		stream, err := gzip.NewReader(strings.NewReader(packed))
		if err != nil {
			panic(err) // the files are part of the program
		}
		file, err := io.ReadAll(stream)
		if err != nil {
			panic(err)
		}
		pin.Pin(&file[0])
		return file
	})
}
