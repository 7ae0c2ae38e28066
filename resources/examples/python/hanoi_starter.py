import sys


def send(disc, src, dst):
    print(f"Move disk {disc} "
          f"from {src} to {dst}")


# Promise: brings the top n discs from
# src to dst, with mid as the spare.
def hanoi(src, mid, dst, n):
    if n == 1:
        send(1, src, dst)
        return
    # Your turn: free disc n.
    send(n, src, dst)
    # Your turn: bring the others after it.


def main():
    # Three discs, unless there is input.
    discs = int(sys.stdin.readline() or 3)
    hanoi("A", "B", "C", discs)


main()
