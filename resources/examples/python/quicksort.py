# Puts a[hi] in its place, with the smaller
# items before it, and returns that place.
def split(a, lo, hi):
    i = lo
    for j in range(lo, hi):
        if a[j] < a[hi]:
            a[i], a[j] = a[j], a[i]
            i += 1
    a[i], a[hi] = a[hi], a[i]
    return i


# Promise: sorts a[lo..hi].
def sort(a, lo, hi):
    if lo >= hi:
        return
    p = split(a, lo, hi)
    sort(a, lo, p - 1)
    sort(a, p + 1, hi)


def main():
    a = [62, 17, 85, 33, 8, 71, 54, 25, 46]
    sort(a, 0, len(a) - 1)
    print(*a)


main()
