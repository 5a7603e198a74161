package text

// These are the words about who holds which pad.
var (
	JoinChip        = New("sofa.join")
	MyName          = New("sofa.my_name")
	WhoAreYou       = New("sofa.who_are_you")
	NewName         = New("sofa.new_name")
	EraseLetter     = New("sofa.erase")
	NameDone        = New("sofa.done")
	LeaveSofa       = New("sofa.leave")
	NoPad           = New("sofa.no_pad")
	PadOf           = New("sofa.pad_of", "name")
	TakesPad        = New("sofa.takes_pad", "name", "owner")
	TooFewPads      = New("sofa.too_few_pads", "name")
	BorrowPad       = New("sofa.borrow_pad", "name")
	PadGone         = New("sofa.pad_gone", "name")
	SeveralPadsLost = New("sofa.several_pads_lost", "names")
	BetweenNames    = New("sofa.between_names")
	SwapFirstSeats  = New("sofa.swap_first_seats")
	SwapFirstPads   = New("sofa.swap_first_pads")
	SeatItemNote    = New("sofa.seat_note")
)
