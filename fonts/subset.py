#!/usr/bin/python3
"""Cuts the fallback fonts out of Noto, keeping only what the fonts before them lack.

    fonts/subset.py [FONTS_FOLDER]

It needs Debian 12's python3-fonttools (4.38.0), zopfli (1.0.3), fonts-noto-core (20201225) and
fonts-noto-cjk (20220127), whose fonts are in /usr/share/fonts. With those it
gives the same bytes every time.
"""

import sys
import gzip
import io
import subprocess
import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
FONTS = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts")


def ranges(text):
    return set(subset.parse_unicodes(text))


def han(encoding, last=b"\xff\xff"):
    """The Han characters of a national standard, up to its code last."""
    codes = ranges("4E00-9FFF F900-FAFF")
    return {c for c in codes if b"" < chr(c).encode(encoding, "ignore") <= last}


def packed(font):
    """A gzip file, made by zopfli, which packs a few percent tighter than gzip does."""
    with tempfile.NamedTemporaryFile() as file:
        file.write(font)
        file.flush()
        return subprocess.run(["zopfli", "-c", file.name], check=True, capture_output=True).stdout


# In the order of fonts.go.
SUBSETS = [
    (
        "NotoSans-Bold-subset.ttf",
        "truetype/noto/NotoSans-Bold.ttf",
        # Latin, accents, Greek, Cyrillic, punctuation, currencies and the replacement character
        ranges("A0-52F 1D00-1DBF 1E00-218F FFFD"),
    ),
    (
        "NotoSansCJK-Bold-subset.otf",
        "opentype/noto/NotoSansCJK-Bold.ttc",
        # Symbols, kana, jamo, hangul, and half-width and full-width forms
        ranges("2000-27BF 2B00-2BFF 3000-33FF AC00-D7A3 FE30-FE6F FF00-FFEF")
        | han("cp932")
        | han("gb2312")
        | han("big5", last=b"\xc6\x7e"),
    ),
    (
        "NotoSansSymbols2-subset.ttf",
        "truetype/noto/NotoSansSymbols2-Regular.ttf",
        ranges("25A0-27BF 2B50"),  # shapes and dingbats
    ),
]

covered = set(TTFont(io.BytesIO(gzip.decompress((HERE / "Mplus1-Bold.otf.gz").read_bytes()))).getBestCmap())
for name, source, wanted in SUBSETS:
    font = TTFont(FONTS / source, fontNumber=0, recalcTimestamp=False)  # 0 has the Japanese forms
    # Letters are drawn one by one, so no layout is needed. Every name stays, for the licence.
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted - covered)
    subsetter.subset(font)
    file = io.BytesIO()
    font.save(file)
    (HERE / f"{name}.gz").write_bytes(packed(file.getvalue()))
    covered |= set(font.getBestCmap())
