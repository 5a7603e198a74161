package cli

import (
	"runtime/debug"
	"testing"
)

func TestABuildIsNamedAfterItsSource(t *testing.T) {
	const commit = "0123456789abcdef0123456789abcdef01234567"
	for _, c := range []struct{ module, revision, modified, want string }{
		{"v1.2.0", commit, "false", "1.2.0"},
		{"v1.2.1-0.20261224201500-0123456789ab", commit, "false", "dev-0123456789ab"},
		{"(devel)", commit, "false", "dev-0123456789ab"},
		{"v1.2.0+dirty", commit, "true", "dev-0123456789ab+5um"},
		{"(devel)", "", "", "dev+5um"},
	} {
		info := &debug.BuildInfo{
			Main:     debug.Module{Version: c.module},
			Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: c.revision}, {Key: "vcs.modified", Value: c.modified}},
		}
		if got := nameFromSource(info, func() string { return "5um" }); got != c.want {
			t.Errorf("%+v is named %s", c, got)
		}
	}
}
