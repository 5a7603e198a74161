//go:build !purego

package puyo

import "golang.org/x/sys/cpu"

//go:generate go run -C asmgen . -out ../resolve_amd64.s

// Resolve plays the whole chain out on a settled field.
func (f *Field) Resolve(s *Scoring) Chain {
	if !hasVector() {
		return f.resolvePortable(s)
	}
	links, score, cleared := resolveVector(f, &s.ChainPower, &s.ColourBonus, &s.GroupBonus, s.CountGarbage)
	return Chain{links, score, cleared}
}

// hasVector reports whether Resolve uses the assembly version on this processor.
func hasVector() bool { return cpu.X86.HasAVX && cpu.X86.HasPOPCNT }

// resolveVector is Resolve in assembly, which the command in asmgen writes.
//
//go:noescape
func resolveVector(field *Field, chainPower *[MaxLinks]int32, colourBonus *[MaxColours]int32, groupBonus *[8]int32,
	countGarbage bool) (links, score, cleared int32)
