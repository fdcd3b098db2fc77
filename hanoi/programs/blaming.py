"""Finding the one slip that explains a wrong recursion on three pegs, under the classic rules."""

from typing import NamedTuple

from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.auditing import Audit
from hanoi.programs.remembering import reuses_moves
from hanoi.programs.tasks import Ends, Recursion, Slip, Task, named_roles

_ON_THE_MOVE = {"trial.largest", "trial.only"}


class Blame(NamedTuple):
    """The deepest slip, the run that it is in, and the pegs between which the tower was to go.

    `assumed` names the source and the target, if the student may have meant others.
    """

    slip: Slip
    recursion: Recursion
    ends: Ends
    assumed: Message | None = None

    @property
    def is_divided(self) -> bool:
        """Whether either of two steps may be the slip, each with a target of its own."""
        return bool(self.slip.message and self.slip.message.code.startswith("trial.either"))

    @property
    def is_on_a_move(self) -> bool:
        """Whether the slip is in the move that a call makes by itself."""
        return bool(self.slip.message and self.slip.message.code in _ON_THE_MOVE)


def blame(recursion: Recursion, ends: Ends | None) -> Blame | None:
    """Return the one slip that explains a run, if there is one.

    Unless `ends` or the parameters' names say which is the source and which the target, we take
    the choice under which the fewest lines are wrong.
    """
    root, found = recursion.root, []
    if not (root and may_be_audited(recursion)):
        return None
    pegs = recursion.peg_parameters(root)
    for roles in role_choices(recursion):
        if audited := slips_under(recursion, roles, ends):
            whole, slips = audited
            cost = len({each.line for each in slips}) + sum(not each.message for each in slips)
            odd = oddness(recursion, whole.source)
            unusual = (roles[0], whole.source) != (pegs[0], "A")
            at_the_top = sum(each.call is root for each in slips)  # all may be on one line
            found.append(((cost + odd, odd, at_the_top, unusual), slips, whole, roles))
    own = [recursion.moves[x.move][:2] for x in recursion.parts[root] if x.move is not None]
    found.sort(key=lambda each: (each[0], [each[2][1:]] != own, each[2].target != "C"))
    if not found or not found[0][1]:
        return None
    rank, slips, whole, roles = found[0]
    slip, ends = max(slips, key=lambda each: each.call.depth), (whole.source, whole.target)
    rivals = {each.line for other, theirs, *_ in found if other == rank for each in theirs}
    firsts = (theirs[0].message for other, theirs, *_ in found if other == rank)
    steps = {message.code for message in firsts if message}
    if len(rivals) == 1 and slip.line and "trial.fetch" in steps and steps & _ON_THE_MOVE:
        message = Message("trial.either_step", line=str(slip.line))
        return Blame(slip._replace(message=message), recursion, ends)
    if len(rivals) == 1:
        is_expected = ends == ("A", "C") or roles == named_roles(root)
        return Blame(slip, recursion, ends, None if is_expected else on_roles(roles))
    if rank[0] == 1 and len(rivals) == 2 and None not in rivals:
        first, second = sorted(line or 0 for line in rivals)
        message = Message("trial.either", first=str(first), second=str(second))
        return Blame(slip._replace(line=None, message=message), recursion, ends)
    return Blame(slip._replace(line=None), recursion, ends) if len(found) == 1 else None


def oddness(recursion: Recursion, source: str) -> int:
    """Return how many slips are as unlikely as a tower that starts on this peg.

    Two slips often amount to one in a program with other ends. But a tower nearly always starts on
    the first peg, on the first that the call is given, or on the one that is named as its source.
    """
    if not (root := recursion.root):
        return 0
    likely = [*recursion.peg_parameters(root)[:1], named_roles(root)[0]]
    return 0 if source in ("A", *(recursion.letter(root.arguments.get(x)) for x in likely)) else 2


def on_roles(roles: tuple[str, str]) -> Message:
    """Say which parameters we take for the source and the target."""
    return Message("trial.takes_roles", source=excerpt(roles[0]), target=excerpt(roles[1]))


def may_be_audited(recursion: Recursion) -> bool:
    """Tell whether one call carries the whole tower, and each call makes its own moves."""
    return bool(recursion.root) and not reuses_moves(recursion.run)


def role_choices(recursion: Recursion) -> list[tuple[str, str]]:
    """Return the parameters named for source and target, or else each pair that could be those."""
    choices = recursion.role_choices()
    source, target = named_roles(recursion.root) if recursion.root else ("", "")
    return [x for x in choices if source in ("", x[0]) and target in ("", x[1])] or choices


def slips_under(
    recursion: Recursion, roles: tuple[str, str], ends: Ends | None
) -> tuple[Task, list[Slip]] | None:
    """Return the whole task and its slips, if these roles give it two ends, and the wanted ones."""
    assert recursion.root
    whole = recursion.task(recursion.root, roles)
    if not (whole and whole.source != whole.target and ends in (None, whole[1:])):
        return None
    slips = list(Audit(recursion, roles).slips(recursion.root, whole))
    return whole, [x for x in slips if not _follows_a_slip(x, recursion, whole)] or slips


def _follows_a_slip(slip: Slip, recursion: Recursion, whole: Task) -> bool:
    """Tell whether a line found no disk because earlier moves had left its source empty.

    A base case that hands its pegs to a helper may have been turned down there for that reason.
    """
    if slip.message and slip.message.code == "trial.base_idle":
        return not slip.line and bool(slip.call.children)
    if not slip.message or slip.message.code != "trial.empty":
        return False
    peg, start = slip.task.source, whole.disks * (slip.task.source == whole.source)
    return start + sum((move.target == peg) - (move.source == peg) for move in recursion.moves) <= 0
