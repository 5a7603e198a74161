package app

import "rensa/logic/app/view"

// These are the names under which draw reads the view package.
type (
	Arena     = view.Arena
	Classroom = view.Classroom
	Line      = view.Line
	Notice    = view.Notice
)

// These are the view package's measures, for draw.
const (
	NormalSpeed = view.NormalSpeed
	ResumeBeat  = view.ResumeBeat
)

// These are the view package's places, for draw.
var (
	SoloBoard   = view.SoloBoard
	ClearButton = view.ClearButton
	Timeline    = view.Timeline
	Brushes     = view.Brushes
)
