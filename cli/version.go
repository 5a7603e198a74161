package cli

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/veandco/go-sdl2/sdl"
)

const (
	// untagged begins the name of every build that is no release.
	untagged = "dev"
	// commitDigits is how much of a commit's hash names it, here and in packaging/version.sh.
	commitDigits = 12
)

// version is set by the linker: -ldflags "-X rensa/cli.version=1.0.0".
var version = untagged

// Version names this build. Two builds may play each other online if their names are equal,
// so builds of different code must have different names.
func Version() string { return buildName() }

var buildName = sync.OnceValue(func() string {
	if version != untagged {
		return version
	}
	info, known := debug.ReadBuildInfo()
	if !known {
		info = new(debug.BuildInfo)
	}
	return nameFromSource(info, programChecksum)
})

// nameFromSource names a build by what Go has noted of its checkout. If the checkout was not exactly one commit, only a
// checksum of the program can tell the build from another.
func nameFromSource(info *debug.BuildInfo, checksum func() string) string {
	noted := map[string]string{}
	for _, setting := range info.Settings {
		noted[setting.Key] = setting.Value
	}

	commit := noted["vcs.revision"]
	commit = commit[:min(len(commit), commitDigits)]
	// Where there is no tag, Go makes up a version that ends in the commit.
	tag, isVersion := strings.CutPrefix(info.Main.Version, "v")

	switch {
	case commit == "":
		return untagged + "+" + checksum()
	case noted["vcs.modified"] == "true":
		return untagged + "-" + commit + "+" + checksum()
	case isVersion && !strings.HasSuffix(tag, commit):
		return tag
	default:
		return untagged + "-" + commit
	}
}

// programChecksum returns the CRC-32 of the running program's file.
func programChecksum() string {
	const unknown = "unknown"
	path, err := os.Executable()
	if err != nil {
		return unknown
	}
	file, err := os.Open(path)
	if err != nil {
		return unknown
	}
	defer func() { _ = file.Close() }()

	sum := crc32.NewIEEE()
	if _, err := io.Copy(sum, file); err != nil {
		return unknown
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

func versionCommand(c *invocation) func() error { return c.printVersion }

func (c *invocation) printVersion() error {
	return c.print(fmt.Sprintf("rensa %s (SDL %s, %s, %s/%s)\n",
		Version(), sdlVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH))
}

// sdlVersion returns the version of the SDL library in use, which may differ from that of the headers.
func sdlVersion() string {
	var linked sdl.Version
	sdl.GetVersion(&linked)
	return fmt.Sprintf("%d.%d.%d", linked.Major, linked.Minor, linked.Patch)
}
