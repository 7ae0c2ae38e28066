from dataclasses import dataclass


@dataclass
class Node:
    key: int
    left: "Node" = None
    right: "Node" = None


# Promise: returns the tree with key added.
def insert(node, key):
    if node is None:
        return Node(key)
    if key < node.key:
        node.left = insert(node.left, key)
    else:
        node.right = insert(node.right, key)
    return node


# Promise: prints the keys in order.
def walk(node):
    if node is None:
        return
    walk(node.left)
    print(node.key, end=" ")
    walk(node.right)


# Promise: returns the number of levels.
def height(node):
    if node is None:
        return 0
    left = height(node.left)
    return 1 + max(left, height(node.right))


def main():
    root = None
    for key in 8, 5, 12, 2, 7, 15, 10, 20:
        root = insert(root, key)
    walk(root)
    print()
    print(height(root))


main()
