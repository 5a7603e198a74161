//go:build !amd64 || purego

package puyo

// Resolve plays the whole chain out on a settled field.
func (f *Field) Resolve(s *Scoring) Chain { return f.resolvePortable(s) }

// hasVector reports whether Resolve takes a vector path on this processor.
func hasVector() bool { return false }
