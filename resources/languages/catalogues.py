#!/usr/bin/env python3
"""Keeps the translations in step with the program. See docs/languages.md.

catalogues.py update [CODE]   bring every CODE.ts up to date, or only this one, which may be new
catalogues.py check [CODE]    fail on whatever is untranslated or has other placeholders
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
RESOURCES = HERE.parent
PROJECT = RESOURCES.parent

PLACEHOLDER = re.compile(r"%\d|%#|\[\*\]|\*\.\w+|--\w[\w-]*", re.ASCII)
LISTING_PLACEHOLDER = re.compile(r"%\d|\$(?!row|column)\w+|«[^»]*»", re.ASCII)
TERMS = re.compile(r"\[[^\[\]]*\|[^\[\]]*\]")
MNEMONIC = re.compile(r"&\w")

# The context, the text and a comment for the translator.
Text = tuple[str, str, str]


def read_listing(path: Path) -> tuple[dict[str, str], list[str]]:
    head, *sections = re.split(r"^== .*\n", path.read_text("utf-8"), flags=re.MULTILINE)
    return dict(line.split(": ", 1) for line in head.splitlines()), [s.strip() for s in sections]


def listing_texts(path: Path) -> Iterator[Text]:
    header, _ = read_listing(RESOURCES / "listings" / path.name)
    _, sections = read_listing(path)
    if "prose" in header:
        yield "Listings", header["name"], ""
        yield "Listings", header["keywords"], "The words that are highlighted in your pseudocode."
        yield "Listings", header["variables"], "Its array, row, column and procedure, as you name them."
        for section in sections:
            yield "Listings", section, "Keep each line in its place, with its @marks at its end."
        return
    note = "A comment in a program."
    if header["comment"] == "REM":
        note = "A comment in BASIC: capitals from A to Z only. In another script, leave it."
    for comment in re.findall(re.escape(header["comment"]) + r" (.+)", "\n".join(sections)):
        yield "Listings", comment.split(" @")[0], note


def resource_texts() -> Iterator[Text]:
    for path in sorted(RESOURCES.glob("themes/*.json")):
        yield "Themes", json.loads(path.read_text("utf-8"))["name"], ""
    for path in sorted(RESOURCES.glob("lessons/*.nqueens")):
        lesson = json.loads(path.read_text("utf-8"))
        for text in [lesson["title"]] + [n[key] for n in lesson["notes"] for key in ("text", "cue") if key in n]:
            yield "Ready lessons", text, path.name
    for path in sorted([*RESOURCES.glob("listings/*.txt"), *RESOURCES.glob("repair/*.txt")]):
        yield from listing_texts(path)


def extract(catalogues: list[Path]) -> None:
    """Runs lupdate on the source, and on a stand-in that marks the resources' texts."""
    tools = subprocess.check_output(["qmake6", "-query", "QT_HOST_BINS"], text=True).strip()
    with tempfile.TemporaryDirectory() as folder:
        marks = Path(folder, "resources.cpp")
        with marks.open("w", encoding="utf-8") as file:
            for context, text, note in dict.fromkeys(resource_texts()):
                literal = json.dumps(text, ensure_ascii=False)
                file.write(f'//: {note}\nQT_TRANSLATE_NOOP("{context}", {literal});\n')
        command = [str(Path(tools, "lupdate")), "-silent", "-no-obsolete", "-locations", "none"]
        command += ["-source-language", "en", "-Iui", "-Iapp", "-Isolver", "ui", "app", str(marks)]
        for catalogue in catalogues:
            target = ["-target-language", catalogue.stem, "-ts", str(catalogue)]
            done = subprocess.run(
                command + target, cwd=PROJECT, capture_output=True, text=True, check=False
            )
            # A string that lupdate cannot place would be looked up in vain.
            if done.returncode != 0 or done.stderr:
                sys.exit(done.stderr)


def marks_by_line(text: str) -> list[list[str]]:
    return [re.findall(r" @\w+", line) for line in text.split("\n")]


def fault_of(context: str, source: str, translation: str) -> str | None:
    if not translation:
        return "is not translated"
    placeholder = LISTING_PLACEHOLDER if context == "Listings" else PLACEHOLDER
    if set(placeholder.findall(source)) != set(placeholder.findall(translation)):
        return "has other placeholders"
    if context == "Listings":
        return "has other lines or @marks" if marks_by_line(source) != marks_by_line(translation) else None
    if "{" in translation and "|" in translation:
        return "has {a|b}, which is for English only"
    terms = TERMS.findall(translation)
    if bool(terms) != bool(TERMS.search(source)) or any(each.count("|") != 3 for each in terms):
        return "needs [four|terms|for a|line] where the source has them, and only there"
    if len(MNEMONIC.findall(source)) != len(MNEMONIC.findall(translation)):
        return "has another number of &keys"
    return None


def faults_in(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        name = context.findtext("name", "")
        for message in context.iter("message"):
            source = message.findtext("source", "")
            is_unfinished = message.find("translation[@type]") is not None
            forms = message.findall("translation/numerusform") or message.findall("translation")
            for form in forms:
                if fault := fault_of(name, source, "" if is_unfinished else form.text or ""):
                    yield f"{catalogue.name}: {name}: {source[:70]!r} {fault}"
                    break
    code = catalogue.stem
    for path in [HERE / f"{code}.desktop", HERE / f"{code}.md", PROJECT / f"docs/first-lesson.{code}.md"]:
        if not path.exists():
            yield f"{path.relative_to(PROJECT)} is missing"


def check(catalogues: list[Path]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(shutil.copy(catalogue, folder)) for catalogue in catalogues]
        extract(copies)
        faults = [fault for copy in copies for fault in faults_in(copy)]
    if faults:
        sys.exit("\n".join(faults))


def main(arguments: list[str]) -> None:
    actions = {"update": extract, "check": check}
    if not arguments or arguments[0] not in actions:
        sys.exit(__doc__)
    named = [HERE / f"{code}.ts" for code in arguments[1:]]
    actions[arguments[0]](named or sorted(HERE.glob("*.ts")))


if __name__ == "__main__":
    main(sys.argv[1:])
