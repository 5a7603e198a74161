<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
	<mime-type type="application/x-rensa-replay">
		<comment>Rensa replay</comment>
		<comment xml:lang="ja">連鎖のリプレイ</comment>
		<icon name="rensa"/>
		<glob pattern="*.rensa"/>
	</mime-type>
</mime-info>
