"""From a submission to its row: finding the program among its files, and having that tried."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from hanoi import limits
from hanoi.cli.grader.files import File, in_inner_zip, refused
from hanoi.cli.grader.submissions import Submission, unwrapped
from hanoi.errors import HanoiError, excerpt
from hanoi.language.messages import Message
from hanoi.programs.results import Result

_MOST_PROGRAMS = 6  # in one submission; with more, it is probably a whole class
_ZIPS_DEEP = 2
_NO_PROGRAM = re.compile(
    r"\.(pdf|docx?|pptx?|xlsx?|hwpx?|odt|rtf|txt|md|html?|csv|json|xml|ya?ml|toml|ini|log|in|out"
    r"|png|jpe?g|gif|heic|svg|mp4|mov|zip|rar|7z|t?gz|tar|ipynb"
    r"|h|hpp|o|obj|pdb|class|pyc|exe|dll|iml|sln|\w+proj|filters|user|properties|lock|)"
)
_HAS_MAIN = re.compile(rb"\b[Mm]ain\s*\(|__main__")


class Row(NamedTuple):
    """The file that was graded, and what was found."""

    file: str
    result: Result


# Tries one program, which is given with all of its submission's files.
Trial = Callable[[File, Sequence[File]], Result]


def marked(submission: Submission, trial: Trial, python: bool) -> Row:
    """Return a submission's row. Of several programs, each is tried, and they must agree."""
    files = _unzipped(submission.files, _ZIPS_DEEP)
    programs = _programs(files, python)
    if len(programs) > _MOST_PROGRAMS:
        crowd = Message("grade.too_many_programs", count=len(programs), most=_MOST_PROGRAMS)
        return Row(submission.path, unclear(crowd))
    if not programs:
        return Row(submission.path, unclear(Message("grade.no_program", files=_listed(files))))
    rows = [Row(program.path, _tried(trial, program, files)) for program in programs]
    judged = [row for row in rows if row.result.status != "unclear"]
    best = max(judged or rows, key=lambda row: len(row.result.passed))
    result = replace(best.result, comparison=None)  # no report shows it, and it can be large
    if len(rows) == 1:
        return Row(best.file, result)
    names = {file.path: excerpt("/".join(file.parts), 80) for file in programs}
    if result.status == "right" and (bad := [x for x in judged if x.result.status == "wrong"]):
        differ = Message("grade.disagree", right=names[best.file], wrong=names[bad[0].file])
        return Row(best.file, unclear(differ, *bad[0].result.messages))
    among = Message("grade.among", file=names[best.file], files=_listed(programs))
    return Row(best.file, result.adding(among))


def unclear(*reasons: Message) -> Result:
    """Return the result for a program that could not be judged."""
    return Result("unclear", [Message("trial.unclear"), *reasons])


def _tried(trial: Trial, program: File, files: Sequence[File]) -> Result:
    try:
        return trial(program, files)
    except HanoiError as error:
        return unclear(error.message)
    except OSError as error:
        return unclear(Message("cli.cannot_run", reason=error.strerror))
    except Exception as error:  # a fault of ours must not cost the rest of the class their rows
        return unclear(Message("grade.our_fault", error=excerpt(repr(error), 200)))


def _unzipped(files: list[File], depth: int) -> list[File]:
    """Put the files of each zip in its place. One that is refused stays, with its reason."""
    found: list[File] = []
    zips = 0
    for file in files:
        if file.suffix != ".zip":
            found.append(file)
            continue
        try:
            if not depth or (zips := zips + 1) > _MOST_PROGRAMS:
                raise HanoiError("grade.too_many_zips")
            if not (inside := in_inner_zip(file)):
                raise HanoiError("grade.empty")
            inside = _unzipped(unwrapped(inside), depth - 1)
            above = file.parts if len(files) > 1 else ()
            found += [each._replace(parts=above + each.parts) for each in inside]
        except HanoiError as error:
            found.append(refused(file.path, file.parts, error))
    return found


def _programs(files: list[File], python: bool) -> list[File]:
    """Return the files worth trying. A lone file is tried whatever it is, to get its reason."""
    if len(files) == 1:
        return files
    sources = [file for file in files if not _NO_PROGRAM.fullmatch(file.suffix)]
    if python:
        sources = [file for file in sources if file.suffix == ".py"] or sources[:1]
    elif len(sources) > 1:
        sources = list(filter(_has_main, sources)) or sources
    return sources or [file for file in files if file.suffix == ".zip"][:1]  # which was refused


def _has_main(file: File) -> bool:
    with suppress(HanoiError):
        return bool(_HAS_MAIN.search(file.read(limits.PROGRAM_SOURCE_BYTES)))
    return False


def _listed(files: Sequence[File]) -> str:
    return excerpt(", ".join("/".join(file.parts) for file in files), 200)
