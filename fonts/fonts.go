// Package fonts embeds the game's typeface, M PLUS 1 Bold, and the parts of Noto
// that stand in for letters it lacks. subset.py makes those; OFL.txt is the
// licence of all.
package fonts

import (
	"compress/gzip"
	_ "embed"
	"io"
	"runtime"
	"strings"
	"sync"
)

// They are packed, which makes the program a megabyte smaller.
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

// Files return the fonts, in the order in which a letter is looked for. Each is unpacked on
// first need, and most runs need only the first.
var Files = [...]func() []byte{unpacked(mplus), unpacked(notoSans), unpacked(notoCJK), unpacked(notoSymbols)}

// pins are never released: SDL_ttf reads a font for as long as it is open.
var pins []*runtime.Pinner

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
