# Promise: returns Fibonacci number n.
def fib(n):
    if n < 2:
        return n
    a = fib(n - 1)
    b = fib(n - 2)
    return a + b


def main():
    print(fib(6))


main()
