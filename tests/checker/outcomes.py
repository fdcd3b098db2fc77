"""A verdict, or a refusal, in a few words that a test can state."""

from hanoi import HanoiError, check
from tests.printouts import Style, printed, solution


def outcome(text, **options):
    """Return "3 shortest", "4 illegal at 2", "2 count 7" and the like, or an error's code."""
    try:
        verdict = check(text, **options)
    except HanoiError as error:
        return error.code.partition(".")[2]
    if verdict.bare_count is not None:
        found = f"count {verdict.bare_count}"
    elif not verdict.legal:
        found = f"illegal at {verdict.first_illegal}"
    else:
        found = "shortest" if verdict.shortest else "solved" if verdict.solved else "unfinished"
    return f"{verdict.disks} {found}" + ", miscounted" * bool(verdict.wrong_counts)


def in_two_wordings(smallest, others, names="ABC", moves=None):
    """Return moves, by default those for three disks, from a base case with its own wording."""
    return "".join(
        (smallest if disk == 1 else others).format(d=disk, s=names[s], t=names[t]) + "\n"
        for disk, s, t in (solution(3) if moves is None else moves)
    )


def right(template="{s} -> {t}", names="ABC", disks=3, between="\n", moves=None):
    """Return the shortest solution, or the given moves, as a program would print them."""
    style = Style(template, tuple(names), between=between)
    return printed(style, solution(disks) if moves is None else moves, disks)
