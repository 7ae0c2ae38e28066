from __future__ import annotations

from collections import defaultdict, deque
from dataclasses import dataclass, field
from enum import Enum

from shapes.areas import area


class Side(Enum):
    LEFT = 1
    RIGHT = 2


@dataclass
class Node:
    key: int
    left: Node | None = None
    right: Node | None = None
    path: list = field(default_factory=list)

    def add(self, key):
        side = Side.LEFT if key < self.key else Side.RIGHT
        self.path.append(side)
        child = self.left if side is Side.LEFT else self.right
        if child is not None:
            child.add(key)
        elif side is Side.LEFT:
            self.left = Node(key)
        else:
            self.right = Node(key)


class Loud:
    __slots__ = ("secret",)

    def __repr__(self):
        print("repr")
        return "Loud"

    def __eq__(self, other):
        print("eq")
        return True

    def __hash__(self):
        print("hash")
        return 1

    def __len__(self):
        print("len")
        return 0


def depth(node):
    return 0 if node is None else 1 + max(depth(node.left), depth(node.right))


def visit(graph, start, seen):
    seen.add(start)
    for other in graph[start]:
        if other not in seen:
            visit(graph, other, seen)


def checked(n):
    try:
        if n == 0:
            raise ValueError("bottom")
        return checked(n - 1)
    except ValueError:
        if n < 3:
            raise
        return n
    finally:
        print("leaving", n)


def carry(things):
    return things


root = Node(5)
for key in (2, 8, 1, 9, 7):
    root.add(key)
graph = defaultdict(list)
for a, b in ((1, 2), (2, 3), (1, 4)):
    graph[a].append(b)
seen = set()
visit(graph, 1, seen)
queue = deque(sorted(seen))
queue.rotate(1)
carry([Loud(), {Loud(): Loud()}])
print(depth(root), queue, checked(4), area([[1, 2], [3, [4]]]))
