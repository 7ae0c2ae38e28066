from dataclasses import dataclass


@dataclass
class Node:
    value: int
    next: "Node"


# Promise: reverses the list, and
# returns its new first node.
def reverse(node):
    if node.next is None:
        return node
    first = reverse(node.next)
    node.next.next = node
    node.next = None
    return first


def main():
    head = None
    for value in range(5, 0, -1):
        head = Node(value, head)
    head = reverse(head)
    at = head
    while at:
        print(at.value, end=" ")
        at = at.next
    print()


main()
