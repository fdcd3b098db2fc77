"""Lists of moves as text: writing our own, and checking what other people's programs print.

A program prints its moves from one or two format strings, so we look for lines that share a shape,
take what varies among them as the fields, and let the rules choose among the ways to read those.

- `decoding` turns bytes into text, and `words` gives each word a code. Codes make up a *shape*.
- `learning` finds out which of a text's words name its pegs.
- `statements` cuts the text into statements, and groups them by shape into *wordings*.
  `asides` first takes out the piles that share a line with a move.
- `fields` says which values of a shape may be the source, the target and the disk.
- `listing` proposes which wordings are the moves, going by what their `shapes` suggest.
- `piles` makes a listing from the `pictures` of the pegs, and `strict` from a format of our own.
- `readings` plays a listing out, with the pegs in the order that `naming` finds. `runs` splits it.
- `options` keeps the listings that deserve a hearing, each with our `doubts` about it.
- `choosing` takes the best option, unless there are `objections`. Piles must fit their `captions`.
- `sections` does all that again for any other list that the text holds.
- `remarks` finds what the text says about its own list, such as a crash. `totals` finds its number
  of moves, by `phrases` in other languages, `sizes` the number of disks that it asks for, and
  `prompts` the pegs that were typed.
- `inferring` works out the puzzle from that and what is `given`, and `verdicts` puts it into words.
- `reports` holds a solution against the last piles, and against the target that `aims` finds.
- `caveats` notes what the verdict leaves open.

`checking` runs these stages. Each rule of thumb is a function of its own, and has an example in
`tests/checker/test_heuristics.py` that goes wrong without it.
"""

from hanoi.checker.decoding import decode

__all__ = ["decode"]
