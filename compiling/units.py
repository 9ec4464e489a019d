"""Rewrites mypyc's C, so that a module's file changes only when its own machine code must.

As mypyc writes them, the files share two headers and one numbering of all literals, so a new string
or lambda anywhere would recompile everything. Here each gets the declarations that it names, and a
numbering of its own.
"""

import re
from pathlib import Path

NAME = re.compile(r"\w+")
LITERAL = re.compile(r"\bCPyStatics\[(\d+)\]")
OWN_HEADER = re.compile(r'^#include "__native.*\n', re.MULTILINE)
OTHER_HEADER = re.compile(r'^#include (?!"__native).*\n', re.MULTILINE)
DECLARATION = re.compile(
    r"^#ifndef MYPYC_DECLARED_(\w+)\n(?s:.*?)^#endif\n"  # a tuple
    r"|^typedef struct \{\n(?s:.*?)^\} (\w+);\n"  # an object
    r"|^(?:extern|int) .*?(\w+)(?:[(\[].*)?;\n",  # a function or a variable
    re.MULTILINE,
)
LITERALS_MADE = "    is_initialized = 1;\n"

# A third of the C runs once at import, or only when Python calls in. Optimising it buys nothing.
TOP_LEVEL = re.compile(r"^(?=char CPyDef_\w+__top_level__\(void\) \{$)", re.MULTILINE)
WRAPPER = re.compile(r"^(?=PyObject \*CPyPy_.*\{$)", re.MULTILINE)
# Much of the rest raises errors. Marked as cold, it is laid out away from what runs.
HINTS = """
#ifdef __clang__
#define UNOPTIMISED __attribute__((optnone))
#elif defined(__GNUC__)
#define UNOPTIMISED __attribute__((optimize("O0"), cold))
#define COLD(function) extern __typeof__(function) function __attribute__((cold))
COLD(CPy_AddTraceback); COLD(CPy_AttributeError); COLD(CPy_TypeErrorTraceback);
COLD(CPyTagged_IncRef); COLD(CPyTagged_DecRef);
#else
#define UNOPTIMISED
#endif
"""
INLINE = Path(__file__).with_name("inline.h")


class Headers:
    def __init__(self, text: str) -> None:
        self._includes = "".join(dict.fromkeys(OTHER_HEADER.findall(text)))
        self._declared = {
            found[1] or found[2] or found[3]: found[0] for found in DECLARATION.finditer(text)
        }

    def needed_by(self, code: str) -> str:
        """In the order that the code names them, but each after those that it names itself."""
        seen: set[str] = set()

        def declare(text: str) -> str:
            declarations = []
            for name in dict.fromkeys(NAME.findall(text)):
                if name in self._declared and name not in seen:
                    seen.add(name)
                    declarations += [declare(self._declared[name]), self._declared[name]]
            return "".join(declarations)

        return self._includes + declare(code)


def separate(main: Path, modules: list[Path], headers: list[Path]) -> None:
    """`main` is the file that makes the literals. It comes to hand each module its own."""
    shared = Headers("".join(map(_read, headers)))
    tables, copies = [], []
    for path in modules:
        table = f"literals{path.stem}"
        code, numbers = _renumbered(_read(path), table)
        tables.append(f"PyObject *{table}[{len(numbers)}];\n")
        copies += [f"    {table}[{own}] = CPyStatics[{n}];\n" for own, n in enumerate(numbers)]
        code = TOP_LEVEL.sub("UNOPTIMISED ", code)
        if "___engine___" not in path.name:  # whose methods are the public ones
            code = WRAPPER.sub("UNOPTIMISED ", code)
        _write(path, shared, f"{HINTS}{_read(INLINE)}extern PyObject *{table}[];\n{code}")
    before, after = _read(main).split(LITERALS_MADE)
    _write(main, shared, "".join([*tables, before, *copies, LITERALS_MADE, after]))


def _renumbered(code: str, table: str) -> tuple[str, list[str]]:
    own = {number: at for at, number in enumerate(dict.fromkeys(LITERAL.findall(code)))}
    return LITERAL.sub(lambda found: f"{table}[{own[found[1]]}]", code), list(own)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _write(path: Path, shared: Headers, code: str) -> None:
    path.write_text(shared.needed_by(code) + OWN_HEADER.sub("", code), encoding="utf-8")
