# Promise: returns the index of key in
# a[lo..hi], or -1 if it is not there.
def search(a, lo, hi, key):
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if a[mid] == key:
        return mid
    if a[mid] < key:
        return search(a, mid + 1, hi, key)
    return search(a, lo, mid - 1, key)


def main():
    a = [2, 5, 8, 12, 16, 23, 31, 38,
         42, 56, 61, 72, 77, 85, 91]
    print(search(a, 0, 14, 61))


main()
