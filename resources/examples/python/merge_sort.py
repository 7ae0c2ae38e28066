# Merges a[lo..mid] and a[mid+1..hi].
def merge(a, lo, mid, hi):
    left = a[lo:mid + 1]
    right = a[mid + 1:hi + 1]
    i = j = 0
    for k in range(lo, hi + 1):
        if j == len(right) or (
                i < len(left) and
                left[i] <= right[j]):
            a[k] = left[i]
            i += 1
        else:
            a[k] = right[j]
            j += 1


# Promise: sorts a[lo..hi].
def sort(a, lo, hi):
    if lo >= hi:
        return
    mid = (lo + hi) // 2
    sort(a, lo, mid)
    sort(a, mid + 1, hi)
    merge(a, lo, mid, hi)


def main():
    a = [31, 41, 59, 12, 58, 9, 97, 26]
    sort(a, 0, len(a) - 1)
    print(*a)


main()
