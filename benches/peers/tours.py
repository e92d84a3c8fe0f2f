"""The textbook's search, or a count, written plainly. Prints the result and the seconds it took."""

import sys
import time

JUMPS = [(-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2)]
SIDE = int(sys.argv[2])
visited = [[False] * SIDE for _ in range(SIDE)]
placements = 0


def tour(row: int, column: int, left: int) -> bool:
    global placements
    if left == 0:
        return True
    for down, right in JUMPS:
        r, c = row + down, column + right
        if 0 <= r < SIDE and 0 <= c < SIDE and not visited[r][c]:
            visited[r][c] = True
            placements += 1
            if tour(r, c, left - 1):
                return True
            visited[r][c] = False
    return False


def tours(row: int, column: int, left: int) -> int:
    if left == 0:
        return 1
    found = 0
    for down, right in JUMPS:
        r, c = row + down, column + right
        if 0 <= r < SIDE and 0 <= c < SIDE and not visited[r][c]:
            visited[r][c] = True
            found += tours(r, c, left - 1)
            visited[r][c] = False
    return found


visited[0][0] = True
start = time.process_time()
if sys.argv[1] == "count":
    result = tours(0, 0, SIDE * SIDE - 1)
else:
    tour(0, 0, SIDE * SIDE - 1)
    result = placements
print(result, time.process_time() - start)
