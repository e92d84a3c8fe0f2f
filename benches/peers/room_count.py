"""Proves that a board of rooms has no tour by counting, with OR-Tools CP-SAT (one worker).

It shares neither code nor method with Boardwalk, and never looks for a path inside a room. The
squares are put in groups: each stepping stone alone, and the pieces that are left. However they
are grouped, the jumps that a tour makes between groups must connect them all. And a jump within a
group has one end of each colour, so those that leave it must make up for its surplus of one colour.
If no set of jumps does both, there is no tour. If one does, that proves nothing.

Usage: room_count.py CAP_SECONDS < CASES, with CASES as for cp_sat.py.
Prints a line for each case: `SECONDS OUTCOME`, the outcome being impossible or unknown.
"""

import json
import sys
import time
from collections import defaultdict

from cp_sat import JUMPS, Square, read_square
from ortools.sat.python import cp_model


def around(square: Square, among: set[Square]) -> list[Square]:
    reached = [(square[0] + down, square[1] + right) for down, right in JUMPS]
    return [other for other in reached if other in among]


def sign(square: Square) -> int:
    return 1 if sum(square) % 2 else -1


def groups(free: set[Square]) -> dict[Square, Square]:
    """The first square of each square's group. A stepping stone is in no free 2×2 block."""
    blocks = [{(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)} for r, c in free]
    floor = {square for block in blocks if block <= free for square in block}
    firsts = {stone: stone for stone in free - floor}
    for first in sorted(floor):
        waiting = [first]
        while waiting:
            square = waiting.pop()
            if square not in firsts:
                firsts[square] = first
                waiting += around(square, floor)
    return firsts


def build(board: list[str], start: Square, closed: bool) -> cp_model.CpModel:
    free = {(r, c) for r, row in enumerate(board) for c, mark in enumerate(row) if mark == "."}
    group, model = groups(free), cp_model.CpModel()
    firsts = sorted(set(group.values()))
    # For each group: the ends of the jumps that leave it, signed by colour; and what flows in.
    ends, inflow, crossings = defaultdict(list), defaultdict(list), defaultdict(list)
    for one in sorted(free):
        for other in around(one, free):
            if group[one] < group[other]:
                made = model.new_bool_var("")
                ends[group[one]].append(sign(one) * made)
                ends[group[other]].append(sign(other) * made)
                crossings[group[one], group[other]].append(made)
    if not closed:
        last_sign = sign(start) if len(free) % 2 else -sign(start)
        lasts = [model.new_bool_var("") for _ in firsts]
        model.add_exactly_one(lasts)
        ends[group[start]].append(sign(start))
        for first, is_last in zip(firsts, lasts, strict=True):
            ends[first].append(last_sign * is_last)
    # The groups are connected if the start's can send one unit to each of the others.
    for (one, other), jumps in crossings.items():
        flow = model.new_int_var(-len(firsts), len(firsts), "")
        model.add(flow == 0).only_enforce_if([~made for made in jumps])
        inflow[one].append(flow)
        inflow[other].append(-flow)
    for first in firsts:
        model.add(sum(ends[first]) == 2 * sum(sign(at) for at in free if group[at] == first))
        if first != group[start]:
            model.add(sum(inflow[first]) == 1)
    return model


def main() -> None:
    for line in sys.stdin:
        case = json.loads(line)
        start = read_square(case["start"], len(case["board"]))
        model = build(case["board"], start, case["closed"])
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.max_time_in_seconds = float(sys.argv[1])
        began = time.perf_counter()
        is_refuted = solver.solve(model) == cp_model.INFEASIBLE
        print(time.perf_counter() - began, "impossible" if is_refuted else "unknown", flush=True)


if __name__ == "__main__":
    main()
