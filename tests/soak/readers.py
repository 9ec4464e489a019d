"""Damaged sentences, sheets and saved games: `python -m tests.soak.readers KIND MINUTES [SEED]`.

Each must be refused in Midway's own words, and soon, or else be fit to play.
"""

import csv
import io
import json
import lzma
import random
import sys
import time
import traceback
import zipfile
from functools import cache
from itertools import count
from pathlib import Path

import midway
from midway.cards.packs.pack import pack_from_grids
from midway.cards.sheets.sheet import parse_sheet
from midway.games import spec_of
from midway.match.match import resume
from midway.match.record import parse_record
from tests.kit import GAMES, built_in, pack_of, play_out
from tests.mechanics import mechanics_pack
from tests.writer import Writer

FORMATS = Path(__file__).parent.parent / "formats"
SLOW = 10  # seconds of CPU
ODD = [
    *"\"',;:.()+-$%<>&\0\n\t\ufeff\u202e\u0130\u00b2\u0663\U0001f40d",
    "",
    "0",
    "-1",
    "99",
    "100",
]
ODD += ["9" * 30, "1e9", "1.5", "NaN", "x" * 600, "it", "each", "not", "then", "if you do", "&#0;"]
VALUES = [None, True, -1, 0, 3, 2**70, 1.5, "", "x", "\ud800", [], [[]], {}, {"a": None}]


def spoilt(parts, dice, others):
    """With a few parts dropped, doubled, moved or replaced."""
    parts = list(parts)
    for _ in range(dice.choice([1, 1, 2, 4])):
        at, length = dice.randrange(len(parts) + 1), dice.choice([1, 1, 2, 5])
        source = dice.choice([[], parts, others, others])
        begin = dice.randrange(len(source) + 1)
        parts[at : at + dice.choice([0, length])] = source[begin : begin + length]
    return parts


def spoilt_bytes(data, dice):
    odd = [each.encode() for each in dice.sample(ODD, 5)] + [dice.randbytes(1)]
    return b"".join(spoilt([data[at : at + 1] for at in range(len(data))], dice, odd))


@cache
def worded(name):
    rows = [*spec_of(name).with_expansion(spec_of(name).built_in).rows, *mechanics_pack(name).rows]
    return [row for row in rows if row.get("text")]


def sentences(name, dice):
    row, other = dice.choices(worded(name), k=2)
    text = row["text"]
    if dice.random() < 0.3:
        text = Writer(name, dice.random()).text_for(row["deck"])
    words = dice.choice([other["text"].split()] * 3 + [dice.sample(ODD, 3)])
    row = row | {
        "name": "Odd one",
        "copies": "6",
        "text": " ".join(spoilt(text.split(), dice, words)),
    }

    def read():
        spec = spec_of(name)
        pack = pack_of(name, [*built_in(name), row])
        return spec.load(dice.choice(spec.players[:3]), pack).start(1)

    return row, read


def sheets(name, dice):
    data = (FORMATS / f"1/{name}.{dice.choice(['csv', 'xlsx'])}").read_bytes()
    if dice.random() < 0.2:
        data = spoilt_bytes(data, dice)
    elif data.startswith(b"PK"):
        with (
            zipfile.ZipFile(io.BytesIO(data)) as old,
            zipfile.ZipFile(out := io.BytesIO(), "w") as new,
        ):
            chosen = dice.choice(old.namelist())
            for part in old.namelist():
                bits = (
                    old.read(part)
                    .replace(b'"', b'\0"\0')
                    .replace(b"<", b"\0<")
                    .replace(b">", b">\0")
                )
                bits = bits.split(b"\0")
                odd = [each.encode() for each in dice.sample(ODD, 3)]
                new.writestr(part, b"".join(spoilt(bits, dice, odd) if part == chosen else bits))
        data = out.getvalue()
    else:
        grid = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
        at = dice.choice([0, dice.randrange(len(grid)), dice.randrange(len(grid))])
        grid[at][dice.randrange(len(grid[at]))] = dice.choice([*ODD, *dice.choice(grid)])
        grid = spoilt(grid, dice, [[], ODD]) if dice.random() < 0.3 else grid
        csv.writer(text := io.StringIO(), delimiter=dice.choice(",;\t")).writerows(grid)
        data = text.getvalue().encode(dice.choice(["utf-8", "utf-16", "cp1252"]), "replace")
    spec = spec_of(name)
    return data, lambda: spec.load(2, pack_from_grids(parse_sheet(data, "It"), spec.layout)).start(
        1
    )


@cache
def saved_games(name):
    files = FORMATS.glob(f"*/{name}-games.json.xz")
    return [
        each["saved"] for file in files for each in json.loads(lzma.decompress(file.read_bytes()))
    ]


def records(name, dice):
    saved = dict(dice.choice(saved_games(name)))
    key = dice.choice([*saved, "names", "manual", "moves", "moves", "moves", "options"])
    if key == "moves" and dice.random() < 0.9:
        moves = saved[key] = saved[key][: dice.randrange(1, len(saved[key]))]
        last = " ".join(
            spoilt(moves[-1].split(), dice, [*dice.choice(moves).split(), *dice.sample(ODD, 2)])
        )
        moves[-1] = dice.choice([last, dice.choice(moves)])
    elif key == "options":
        saved[key] = saved[key] | {dice.choice([*saved[key]]): dice.choice(VALUES)}
    else:
        saved[key] = dice.choice(VALUES)
    data = json.dumps(saved).encode()
    data = spoilt_bytes(data, dice) if dice.random() < 0.1 else data
    return data, lambda: resume(parse_record(data, "It"))


def fuzz(kind, minutes, first=0):
    make = {"sentences": sentences, "sheets": sheets, "records": records}[kind]
    played = faults = 0
    for seed in count(first):
        if time.process_time() > 60 * minutes:
            break
        given, read = make(GAMES[seed % len(GAMES)], random.Random(seed))
        began = time.process_time()
        try:
            try:
                state = read()
            except midway.MidwayError:
                pass
            else:
                played += 1
                json.dumps(play_out(state).view(0))
            assert time.process_time() - began < SLOW, "It was slow."
        except Exception:
            faults += 1
            print(f"Seed {seed}: {given!r:.300}\n{traceback.format_exc()}", flush=True)
    print(f"{seed - first:,} {kind}, of which {played:,} were played, {faults} faults")
    return faults


if __name__ == "__main__":
    sys.exit(fuzz(sys.argv[1], float(sys.argv[2]), *map(int, sys.argv[3:])) > 0)
