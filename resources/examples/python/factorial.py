# Promise: returns 1 * 2 * ... * n.
def factorial(n):
    if n <= 1:
        return 1
    smaller = factorial(n - 1)
    return n * smaller


def main():
    print(factorial(5))


main()
