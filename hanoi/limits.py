"""The largest sizes that we promise to handle. Anything larger is refused at once."""

COUNT_DISKS = 1_000_000
COUNT_PEGS = 1_000

MOVE_DISKS = 10_000
MOVE_PEGS = 26  # one for each letter

PATH_DISKS = 100_000  # on three pegs, where a shortest path needs no search
VARIANT_DISKS = 10_000  # under the adjacent and cyclic rules, in every function
SEARCH_POSITIONS = 4**11
BROWSER_SEARCH_POSITIONS = 4**10

CHECK_BYTES = 64 * 2**20
BROWSER_CHECK_BYTES = 5 * 2**20
CHECK_DIFFERENT_LINES = 2**18  # step numbers aside; the tallest tower on 26 pegs needs far fewer

PROOF_LINES = 40

BOARD_DISKS = 64
BOARD_PEGS = 8
GRAPH_DISKS = 5  # 243 positions

PROGRAM_SECONDS = 10
MENDING_SECONDS = 5  # from the start of a trial, after which it stops searching for a line
PROGRAM_OUTPUT_LINES = 300_000  # enough for 18 disks; it stops a flood of short lines sooner
TRACE_SECONDS = 5  # a trace ends itself, so that it can still be shown
PROGRAM_OUTPUT_BYTES = 64 * 2**10  # shown; Run goes on to judge up to BROWSER_CHECK_BYTES
PROGRAM_SOURCE_BYTES = 2**20
PROGRAM_MEMORY_BYTES = 512 * 2**20  # in `hanoi grade`, where the system can enforce it
RUN_MEMORY_BYTES = 2**30  # in use by a graded program and its children, on Linux
RUN_OUTPUT_BYTES = 16 * 2**20  # at one size, under `hanoi grade --run`
RUN_FILE_BYTES = 64 * 2**20  # in any one file that a graded program or its compiler writes
ZIP_FILES = 5_000
ZIP_BYTES = 200 * 2**20  # unpacked
TRIAL_DISKS = 12  # on three pegs, when a function is tested; on more, `BOARD_DISKS`
