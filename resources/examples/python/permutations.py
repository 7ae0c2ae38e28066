# Promise: prints done, followed by
# each order of the letters in rest.
def permute(done, rest):
    if not rest:
        print(done)
        return
    for i in range(len(rest)):
        others = rest[:i] + rest[i + 1:]
        permute(done + rest[i], others)


def main():
    permute("", "abc")


main()
