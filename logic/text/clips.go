package text

// These are the words for clips and screenshots.
var (
	SaveClip       = New("clips.save")
	SavingClip     = New("clips.saving")
	OpenClipFolder = New("clips.open_folder")
	MakingClip     = New("clips.making")
	TooManyClips   = New("clips.too_many")
	ClipSaved      = New("clips.saved", "path")
	ClipFailed     = New("clips.failed", "cause")
)
