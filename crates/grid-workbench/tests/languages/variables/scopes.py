"""Globals, a local, a result with slots, a cycle and a variable that is too large."""


class Point:
    __slots__ = ("r", "c")


def make():
    rows, point = {2}, Point()
    point.r, point.c = min(rows), 3
    return point


by_id = {3: (4, 5)}
huge = [[[0] * 40] * 40] * 40
cycle = []
cycle.append(cycle)
make()
print("done")
