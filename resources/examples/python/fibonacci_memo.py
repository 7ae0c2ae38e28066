memo = {}  # the results so far


# Promise: returns Fibonacci number n.
def fib(n):
    if n < 2:
        return n
    if n in memo:
        return memo[n]
    a = fib(n - 1)
    b = fib(n - 2)
    memo[n] = a + b
    return a + b


def main():
    print(fib(6))


main()
