"""A script that is written for one size, with its `range(7)` or its `len(C) == 3`.

Our sizes only break such a program, so it is judged on what it prints when it is left alone.
"""

from contextlib import suppress
from dataclasses import replace

from hanoi.counting import count
from hanoi.errors import HanoiError
from hanoi.language.messages import Message
from hanoi.programs.aiming import wrong_target
from hanoi.programs.calling import WHOLE_PROGRAM, Plan
from hanoi.programs.explaining import in_disks, on_moves
from hanoi.programs.outline import Outline
from hanoi.programs.results import Result
from hanoi.programs.runs import SMALL
from hanoi.programs.sighting import check_moves
from hanoi.programs.sizing import size_argument
from hanoi.programs.subject import Subject, Terms

_OUR_DOING = {"trial.fixed_size", "trial.error"}


def at_its_own_size(outline: Outline, terms: Terms, result: Result) -> Result:
    """Return a better verdict than `unclear`, if it reads nothing and prints its moves."""
    is_ours = result.status == "unclear" and result.messages[1].code in _OUR_DOING
    is_plain = not (outline.draws or outline.reads or any(x.recursive for x in outline.functions))
    takes_a_size = any(size_argument(call, x) and x.size for call, x in outline.own_calls)
    if not (is_ours and is_plain) or takes_a_size:
        return result
    script = Subject(outline, Plan(WHOLE_PROGRAM, as_written=True), terms.unreported)
    done = script.run(SMALL)
    with suppress(HanoiError):
        read = check_moves(done.printed, pegs=terms.pegs)
        if read.shortest and not done.failure:
            ends = {"source": read.name(read.source), "target": read.name(read.target)}
            said = [Message("trial.one_size", disks=in_disks(read.disks), **ends)]
            return script.unclear(*said, *filter(None, [wrong_target(done, read)]))
        if not (read.legal or read.rests_on_a_guess):
            said = on_moves(read.judgement, read.names, read)
            wrong = script.wrong(read.disks, Message("trial.as_written"), *said)
            named = {move.disk for move in read.judgement.attempts}
            if read.length == count(read.disks, terms.pegs) or read.disks in named:
                return wrong
            headline = Message("trial.wrong_as_written")  # its size would be a guess
            return replace(wrong, messages=[headline, *wrong.messages[1:]], failed_disks=None)
    return result
