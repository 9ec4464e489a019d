"""Every limit is refused with its reason, by a real process that has little memory."""

import json
import struct
import subprocess
import sys
import zipfile

import pytest

from midway.cards.language.reader import MOST_FAULTS
from midway.cards.language.refusals import Refusals
from midway.cards.packs.pack import pack_from_rows
from midway.cards.problems import MOST_PROBLEMS, PackError
from midway.games import spec_of
from tests.cards.workbooks import raw_workbook, row

MEMORY = 250 * 2**20
READER = f"""
import json, pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_AS, ({MEMORY}, {MEMORY}))
sys.modules["numpy"] = None  # openpyxl would import it, and it reserves memory for every core
import midway
said = {{}}
for path in pathlib.Path(sys.argv[1]).iterdir():
    try:
        midway.load("danger-noodle", pack=path)
    except midway.PackError as error:
        said[path.name] = str(error)[-1000:]
print(json.dumps(said))
"""
HEADER = "deck,name,copies,value,text\n"
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
SHARED = '<c t="s"><v>0</v></c>'


def understated():
    """The last part claims to be 1,000 bytes long."""
    data = bytearray(raw_workbook(" " * MEMORY))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 1000)
    struct.pack_into("<I", data, data.rindex(b"PK\x03\x04") + 22, 1000)
    return bytes(data)


def numbered(line, count):
    return "".join(line.format(n) for n in range(count))


OVERSIZED = {
    "a large file": ("limit of 2 MB", lambda: HEADER + "\n" * 2_000_000),
    "a large workbook": ("more than 20 MB", lambda: raw_workbook(" " * 20_000_000)),
    "an understated size": ("it is damaged", understated),
    "bzip2": ("unusual way", lambda: raw_workbook(packing=zipfile.ZIP_BZIP2)),
    "one part read many times": ("more than 20 MB", lambda: raw_workbook(("<row/>" + " " * 100_000) * 10, tabs=99)),
    "one row too many": ("limit of 2,000 rows", lambda: HEADER + numbered("noodle,N{}\n", 2001)),
    "a million rows": ("limit of 2,000 rows", lambda: HEADER + "x\n" * 999_000),
    "a million columns": ("Row 2 has more than 100 columns", lambda: HEADER + "x," * 999_000),
    "the last row": ("A1048576 is past the limit of 2,000 rows", lambda: raw_workbook(row('<c r="A1048576"><v>1</v></c>'))),
    "the last column": ("XFD2 is past the limit of 100 columns", lambda: raw_workbook(row('<c r="XFD2"><v>1</v></c>'))),
    "many long worksheets": ("limit of 2,000 rows", lambda: raw_workbook(row('<c r="A19999"><v>1</v></c>'), tabs=99)),
    "thousands of worksheets": ("limit of 100 worksheets", lambda: raw_workbook(tabs=5000)),
    "a million strings": ("too many cells or styles", lambda: raw_workbook(strings="<si><t>x</t></si>" * 1_100_000)),
    "millions of styles": ("too many cells or styles", lambda: raw_workbook(styles=f"<cellXfs>{'<xf/>' * 3_900_000}</cellXfs>")),
    "one string in every cell": ("4,000,000 characters", lambda: raw_workbook(row(*[SHARED] * 50) * 2000, strings=f"<si><t>{'a ' * 16_000}</t></si>")),
    "one giant string": ("far too long", lambda: raw_workbook(strings=f"<si><t>{'a ' * 9_000_000}</t></si>")),
    "one giant tag": ("far too long", lambda: raw_workbook("<row" + numbered(' a{}=""', 200_000) + "/>")),
    "merges upon merges": ("too many cells or styles", lambda: raw_workbook(row('<c r="A19999"><v>1</v></c>'), after='<mergeCell ref="A1:XFD1048576"/>' * 1000)),
    "entities": ("entities", lambda: raw_workbook(row("&e9;"), prolog=f'<!DOCTYPE x [<!ENTITY e0 "ha">{LAUGHS}]>')),
    "deep XML": ("nested too deep", lambda: raw_workbook("<a>" * 900_000)),
    "one giant cell": ("Row 2 has a cell that is far too long", lambda: HEADER + "special,S,1,," + "x" * 1_900_000),
    "one card too many": ("at most 5,000 cards", lambda: HEADER + "animal,A,5000,1\nnoodle,N"),
    "ten million cards": ("at most 5,000 cards", lambda: HEADER + numbered("animal,A{},5000,1\n", 2000)),
    "one character too many": ("up to 500 characters", lambda: HEADER + "special,S,1,," + "x" * 501),
    "long sentences": ("up to 500 characters", lambda: HEADER + numbered("special,S{},1,," + "you may " * 15_000 + "\n", 16)),
    "one step too deep": ("at most 4 deep", lambda: HEADER + "special,S,1,," + "you may " * 5 + "end your turn"),
    "the deepest steps": ("at most 4 deep", lambda: HEADER + "special,S,1,," + "you may " * 60 + "end your turn"),
    "every row faulty": ("first 200 problems, and there are more", lambda: HEADER + numbered("special,S{},many,3,End your tunr.\n", 2000)),
}  # fmt: skip


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces RLIMIT_AS.")
def test_every_limit_is_refused_with_its_reason_under_a_memory_cap(tmp_path):
    for name, (_, make) in OVERSIZED.items():
        content = make()
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    command = [sys.executable, "-c", READER, tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stderr
    said = json.loads(done.stdout)
    for name, (reason, _) in OVERSIZED.items():
        assert reason in said[name], name


def test_a_sheet_full_of_faults_is_refused_without_explaining_them_all(monkeypatch):
    explained = []
    explain = Refusals.explain
    monkeypatch.setattr(Refusals, "explain", lambda *args: explained.append(1) or explain(*args))
    rows = [{"deck": "special", "name": f"S{n}", "text": "x. " * 166} for n in range(2000)]
    with pytest.raises(PackError) as caught:
        pack_from_rows(rows, spec_of("danger-noodle").layout)
    *listed, more = caught.value.problems
    assert [problem.row for problem in listed] == [
        2 + n // MOST_FAULTS for n in range(MOST_PROBLEMS)
    ]
    assert f"only {MOST_FAULTS} are listed" in str(listed[MOST_FAULTS - 1])
    assert "there are more" in str(more)
    assert 0 < len(explained) < 2 * MOST_PROBLEMS
