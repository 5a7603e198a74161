//go:build !amd64 || purego

package puyo

// Resolve plays the whole chain out on a settled field.
func (f *Field) Resolve(s *Scoring) Chain { return f.resolvePortable(s) }

// hasVector reports whether Resolve uses an assembly version on this processor.
func hasVector() bool { return false }
