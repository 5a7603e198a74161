// Command icon renders the game's icon for the packages: a PNG file for each
// size, named 16.png and so on, and rensa.icns for macOS.
//
//	go run ./packaging/icon DIR
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"

	"rensa/draw/art"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: icon DIR")
		os.Exit(2)
	}
	if err := writeIcons(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "icon:", err)
		os.Exit(1)
	}
}

func writeIcons(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	pngs := map[int][]byte{}
	for _, size := range []int{16, 24, 32, 48, 64, 128, 256, 512, 1024} {
		picture := art.Icon.Picture(0, int32(size))
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			return err
		}
		pngs[size] = file.Bytes()

		path := filepath.Join(dir, fmt.Sprintf("%d.png", size))
		if err := os.WriteFile(path, pngs[size], 0o644); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, "rensa.icns"), icns(pngs), 0o644)
}
