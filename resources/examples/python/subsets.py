items = [1, 2, 3]
chosen = []


def show():
    print("{", *chosen, "}")


# Promise: prints chosen together with
# each subset of the items from i on.
def subsets(i):
    if i == len(items):
        show()
        return
    chosen.append(items[i])
    subsets(i + 1)
    chosen.pop()
    subsets(i + 1)


def main():
    subsets(0)


main()
