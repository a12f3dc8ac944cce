"""Prints the linker script that puts together the code which a server runs at its start.

Usage: start_order.py LINK_MAP CALLGRIND_OUTPUT
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# A pattern is worth splitting in two if that leaves out this many bytes.
BYTES_A_PATTERN = 2_500

HEADER = """\
/* Written by scripts/start-order.sh. Linux maps 64 KB of a program around each page that runs, so this puts together
   what a server runs at its start. A pattern that no longer matches does no harm. */"""

IN_MAP = re.compile(r"\s*\S+\s+\S+\s+([0-9a-f]+)\s+\d+\s+(\S+):\((\.text\.(?:unlikely\.)?(\S+))\)")
CRATE = re.compile(r"\.(\w+)\.[0-9a-f]+-cgu\.")
WORD = re.compile(r"\d+[A-Za-z_]*|[^A-Za-z_\d]*[A-Za-z_]+|[^A-Za-z_\d]+")


class Function(NamedTuple):
    words: list[str]
    size: int
    has_run: bool


def words_of(section: str) -> list[str]:
    """Without what differs between builds: hashes, and the lengths of the names of types."""
    name = re.sub(r"(?<=\._R).*|17h[0-9a-f]{16}E.*", "", section.removeprefix(".text"))
    return WORD.findall(re.sub(r"\d+(?=_\$LT|drop_in_place)", "*", name))


def functions_in(link_map: Path, trace: Path) -> Iterator[tuple[str, Function]]:
    """Each with a pattern for the files of the crate that it was compiled into."""
    run = set(re.findall(r"^fn=([^'\n]+)", trace.read_text(), re.MULTILINE))
    with link_map.open() as lines:
        for line in lines:
            if ":(.text." in line and (found := IN_MAP.match(line)):
                size, file, section, symbol = found.groups()
                crate = CRATE.search(file)
                # The standard library's functions have the same name in every crate.
                files = f"*.{crate[1]}.*" if crate and not symbol.startswith("_R") else "*"
                yield files, Function(words_of(section), int(size, 16), symbol in run)


def cover(functions: list[Function], depth: int = 0) -> tuple[int, list[str]]:
    """The cheapest prefixes that match all that have run, among functions that share `depth` words."""
    if not any(function.has_run for function in functions):
        return 0, []
    whole = sum(function.size for function in functions) + BYTES_A_PATTERN, ["".join(functions[0].words[:depth])]
    if any(function.has_run and len(function.words) == depth for function in functions):
        return whole
    by_word: dict[str, list[Function]] = defaultdict(list)
    for function in functions:
        if len(function.words) > depth:
            by_word[function.words[depth]].append(function)
    parts = [cover(alike, depth + 1) for alike in by_word.values()]
    split = sum(cost for cost, _ in parts), [prefix for _, prefixes in parts for prefix in prefixes]
    return whole if whole[0] <= split[0] else split


def main(link_map: Path, trace: Path) -> None:
    by_files: dict[str, list[Function]] = defaultdict(list)
    for files, function in functions_in(link_map, trace):
        by_files[files].append(function)
    print(HEADER, "SECTIONS { .text.start : {", sep="\n")
    for files, functions in sorted(by_files.items()):
        patterns = [f".text{prefix.rstrip('*')}*" for prefix in sorted(cover(functions)[1])]
        if patterns:
            print(f"  {files}(" + "\n    ".join(patterns) + ")")
    print("} } INSERT BEFORE .text;")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
