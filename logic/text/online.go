package text

// These are the words of the screens on which two players find each other.
var (
	Online      = New("connect.online")
	OnlineBody  = New("connect.online_body")
	HostMatch   = New("connect.host_match")
	HostNote    = New("connect.host_note")
	FindHost    = New("connect.find_host")
	FindNote    = New("connect.find_note")
	UseInvite   = New("connect.use_invite")
	InviteNote  = New("connect.invite_note")
	TypeAddress = New("connect.type_address")
	Address     = New("connect.address")
	AddressNote = New("connect.address_note")

	// AddressLetters is the alphabet from which a pad spells an address. Its label comes first.
	AddressLetters = [2]string{"123", "1234567890.:-_abcdefghijklmnopqrstuvwxyz"}

	Searching    = New("connect.searching")
	SearchBody   = New("connect.search_body")
	FirewallHelp = New("connect.firewall_help")

	Hosting      = New("connect.hosting")
	HostingBody  = New("connect.hosting_body")
	CopyInvite   = New("connect.copy_invite")
	CopyNote     = New("connect.copy_note")
	MakingInvite = New("connect.making_invite")
	InviteCopied = New("connect.invite_copied")
	PasteReply   = New("connect.paste_reply")
	ReplyNote    = New("connect.reply_note")
	Opening      = New("connect.opening")
	RouterHelp   = New("connect.router_help")
	Knocks       = New("connect.guest_asks", "name")
	Somebody     = New("connect.somebody")
	LetIn        = New("connect.let_in")
	TurnAway     = New("connect.turn_away")

	Calling     = New("connect.calling")
	CallingBody = New("connect.calling_body")
	AwaitingYes = New("connect.awaiting_yes")
	ReplyBody   = New("connect.reply_body")
	CopyReply   = New("connect.copy_reply")
	ReplyCopied = New("connect.reply_copied")

	Disconnected = New("connect.disconnected")
	RoundsSaved  = New("connect.rounds_saved")
)

// These are the words of an online match.
var (
	Ping          = New("online.ping", "milliseconds")
	Choosing      = New("online.choosing")
	WaitingOnline = New("online.waiting_for", "name")
	RivalReady    = New("online.rival_ready", "name")
	HostChooses   = New("online.host_chooses")
	TermsChanged  = New("online.terms_changed")
	LeaveOnline   = New("online.leave_online")
	LeaveQuestion = New("online.leave_question")
	GiveUp        = New("online.give_up")
	GiveUpAsk     = New("online.give_up_question")
	GivenUp       = New("online.given_up")
	NotRecorded   = New("online.not_recorded")

	You         = New("online.you")
	PoorLine    = New("online.poor_line")
	SilentLine  = New("online.silent_line", "name")
	RivalPaused = New("online.rival_paused", "name")
)
