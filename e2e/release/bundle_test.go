//go:build release && linux

package release_test

import (
	"encoding/xml"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"
	"testing"
)

// readPlist returns the entries of a flat property list; booleans become "true" and "false".
func readPlist(t *testing.T, path string) map[string]string {
	t.Helper()
	var plist struct {
		Dict struct {
			Items []struct {
				XMLName xml.Name
				Text    string `xml:",chardata"`
			} `xml:",any"`
		} `xml:"dict"`
	}
	must(t, xml.Unmarshal([]byte(read(t, path)), &plist))
	entries := map[string]string{}
	for items := plist.Dict.Items; len(items) >= 2; items = items[2:] {
		key, value := items[0], items[1]
		entries[key.Text] = value.Text
		if value.XMLName.Local != "string" {
			entries[key.Text] = value.XMLName.Local
		}
	}
	return entries
}

// The program itself can only be linked on a Mac, so the Linux one stands in for it.
func TestMacBundle(t *testing.T) {
	app := filepath.Join(t.TempDir(), "Rensa.app")
	run(t, "packaging/macos/bundle.sh", app, unpackTarball(t)+"/rensa", "build/icons/rensa.icns", "1.2.3-rc1")

	info := readPlist(t, app+"/Contents/Info.plist")
	for key, want := range map[string]string{
		"CFBundleIdentifier": "game.rensa.Rensa", "CFBundleName": "Rensa", "CFBundlePackageType": "APPL",
		"NSLocalNetworkUsageDescription": "Rensa looks for a friend on your network when you choose Online.",
		"CFBundleShortVersionString":     "1.2.3", "CFBundleVersion": "1.2.3",
		"LSMinimumSystemVersion": "12.0", "NSHighResolutionCapable": "true",
	} {
		if info[key] != want {
			t.Errorf("%s is %q, want %q", key, info[key], want)
		}
	}
	run(t, app+"/Contents/MacOS/"+info["CFBundleExecutable"], "version")

	// An independent reader must find the icon in each of the slots that it knows.
	dir := t.TempDir()
	run(t, "icns2png", "--extract", "--output", dir, app+"/Contents/Resources/"+info["CFBundleIconFile"])
	for _, size := range []int{256, 512, 1024} {
		name := fmt.Sprintf("%dx%d", size, size)
		icon, err := png.Decode(strings.NewReader(read(t, dir+"/rensa_"+name+"x32.png")))
		must(t, err)
		if _, _, _, alpha := icon.At(size/2, size/2).RGBA(); icon.Bounds().Dx() != size || alpha == 0 {
			t.Errorf("the %s icon measures %v and has alpha %d in the middle", name, icon.Bounds(), alpha)
		}
	}
}
