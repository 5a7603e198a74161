package text

// Finding each other.
var (
	Online     = phrase("Online", "オンライン")
	OnlineBody = phrase(
		"One of you hosts and the other joins, with the same release of Rensa. If your computer asks whether Rensa may use the network, allow it.",
		"ひとりがホストになり、もうひとりが参加します。同じバージョンの Rensa が必要です。ネットワークの使用をたずねられたら、許可してください。")
	HostMatch   = phrase("Host a match", "ホストになる")
	HostNote    = phrase("Wait for a friend at home, or invite one from anywhere.", "同じネットワークの友だちを待つか、遠くの友だちを招待します。")
	FindHost    = phrase("Find a host at home", "近くのホストをさがす")
	FindNote    = phrase("For two computers on the same Wi-Fi or cable.", "同じ Wi-Fi や LAN につながっているときに使います。")
	UseInvite   = phrase("Paste an invite", "招待コードをはりつける")
	InviteNote  = phrase("First copy the code that your friend has sent you.", "先に、友だちから届いたコードをコピーしてください。")
	TypeAddress = phrase("Type an address", "アドレスを入力する")
	Address     = phrase("Address", "アドレス")
	AddressNote = phrase("The host's screen shows it.", "ホストの画面に表示されています。")
	// AddressLetters are what one can be spelled from with a pad.
	AddressLetters = [2]string{"123", "1234567890.:-_abcdefghijklmnopqrstuvwxyz"}

	Searching    = phrase("Looking for hosts", "ホストをさがしています")
	SearchBody   = phrase("Whoever chooses Host a match on this network appears here.", "このネットワークで「ホストになる」を選んだ人が、ここに出ます。")
	FirewallHelp = phrase(
		"Nobody yet? If the computer's question about the network was refused, allow Rensa under Firewall on Windows, or under Privacy & Security, Local Network on a Mac. A guest Wi-Fi may keep computers apart.",
		"見つからないときは、Windows のファイアウォール、または Mac の「プライバシーとセキュリティ」の「ローカルネットワーク」で Rensa を許可してください。ゲスト用 Wi-Fi では通信できないことがあります。")

	Hosting      = phrase("Waiting for a friend", "友だちを待っています")
	HostingBody  = phrase("At home, your friend chooses Find a host at home. To anybody else, send an invite.", "同じネットワークなら、友だちは「近くのホストをさがす」を選びます。遠くの友だちには招待コードを送ってください。")
	CopyInvite   = phrase("Copy an invite", "招待コードをコピー")
	CopyNote     = phrase("It shows your address and lets one guest in while this screen is open. Send it to your friend only.", "コードにはあなたのアドレスが入っています。この画面を開いている間、ひとりだけ参加できます。友だちにだけ送ってください。")
	MakingInvite = phrase("Making the invite...", "招待コードを作っています…")
	InviteCopied = phrase("Invite copied. Send it to your friend.", "招待コードをコピーしました。友だちに送ってください。")
	PasteReply   = phrase("Paste the reply", "返信コードをはりつける")
	ReplyNote    = phrase("If the invite alone does not get through, your friend gets a reply code to send you.", "招待コードだけでつながらないときは、友だちの画面に返信コードが出ます。")
	Opening      = phrase("Opening a way for your friend...", "友だちの通り道をひらいています…")
	RouterHelp   = phrase(
		"Not joined after half a minute? Then the two routers cannot be crossed. Swap who hosts, have the host forward UDP port 47367, or use a VPN or a relay.",
		"30秒たってもつながらないときは、ルーターを越えられていません。ホストを交代するか、ホストが UDP ポート 47367 を開放するか、VPN や中継サーバーを使ってください。")
	Knocks   = phrase("{1} wants to play", "{1}が対戦を希望しています")
	Somebody = phrase("Somebody", "名なしさん")
	LetIn    = phrase("Let them in", "参加させる")
	TurnAway = phrase("No", "ことわる")

	Calling     = phrase("Calling the host", "ホストに接続しています")
	CallingBody = phrase("This may take a moment.", "しばらくお待ちください。")
	AwaitingYes = phrase("The host is being asked to let you in.", "ホストの返事を待っています。")
	ReplyBody   = phrase("The host's router does not let you in yet. Copy the reply and send it to the host, who pastes it. Keep this screen open.", "ホストのルーターをまだ通れません。返信コードをコピーしてホストに送り、はりつけてもらってください。この画面は開いたままにします。")
	CopyReply   = phrase("Copy the reply", "返信コードをコピー")
	ReplyCopied = phrase("Reply copied. Send it to the host.", "返信コードをコピーしました。ホストに送ってください。")

	Disconnected = phrase("Not connected", "接続していません")
	RoundsSaved  = phrase("What you played is under Replays.", "対戦の記録は「リプレイ」に保存されています。")
)

// Playing each other.
var (
	Ping          = phrase("Ping {1} ms", "Ping {1} ms")
	Choosing      = phrase("Choosing...", "選択中…")
	WaitingOnline = phrase("Waiting for {1}.", "{1}を待っています。")
	RivalReady    = phrase("{1} is ready.", "{1}は準備OKです。")
	HostChooses   = phrase("The host chooses the rules.", "ルールはホストが決めます。")
	TermsChanged  = phrase("The set-up has changed. Have a look at it first.", "対戦の設定が変わりました。先に確認してください。")
	LeaveOnline   = phrase("Disconnect", "接続を切る")
	LeaveQuestion = phrase("Disconnect?", "接続を切りますか？")
	GiveUp        = phrase("End the match", "対戦を中止する")
	GiveUpAsk     = phrase("End the match for both?", "対戦を中止しますか？")
	GivenUp       = phrase("The match was ended without a winner.", "対戦は中止されました。")
	NotRecorded   = phrase("The set-up has changed, so further rounds go to Replays only.", "設定が変わったため、これからの対戦は「リプレイ」にだけ保存されます。")

	You         = phrase("YOU", "あなた")
	PoorLine    = phrase("Bad connection", "通信が不安定です")
	SilentLine  = phrase("Nothing from {1}. Waiting...", "{1}から応答がありません。待っています…")
	RivalPaused = phrase("{1} has paused", "{1}がポーズ中です")
)
