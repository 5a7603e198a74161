package text

// These are the words for clips and screenshots.
var (
	SaveClip        = New("clips.save")
	SavingClip      = New("clips.saving")
	OpenClipFolder  = New("clips.open_folder")
	MakingClip      = New("clips.making")
	TooManyClips    = New("clips.too_many")
	ClipSaved       = New("clips.saved", "path")
	ScreenshotSaved = New("clips.screenshot_saved", "path")

	PicturesFolder = New("clips.pictures_folder")
	PicturesNote   = New("clips.pictures_note")

	BestClipNote = New("clips.best_note")
	ClipFromHere = New("clips.from_here")
	StretchHelp  = New("clips.stretch_help", "seconds")
	SaveStretch  = New("clips.save_stretch")
	EndStretch   = New("clips.end_stretch")
)
