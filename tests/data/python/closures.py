import functools
import sys

sys.setrecursionlimit(5000)
calls = 0


def logged(function):
    @functools.wraps(function)
    def wrapper(*arguments):
        global calls
        calls += 1
        return function(*arguments)
    return wrapper


@logged
def power(base, n):
    if n == 0:
        return 1
    half = power(base, n // 2)
    return half * half * (base if n % 2 else 1)


def count_paths(n):
    found = 0

    def walk(left):
        nonlocal found
        if left <= 0:
            found += left == 0
            return
        for step in (1, 2):
            walk(left - step)
    walk(n)
    return found


def make_counter():
    total = 0

    def add(amount=1, *, twice=False):
        nonlocal total
        total += amount * (2 if twice else 1)
        return total
    return add


def total_of(numbers):
    return numbers[0] + total_of(numbers[1:]) if numbers else 0


def deep(n):
    return 0 if n == 0 else 1 + deep(n - 1)


add = make_counter()
print(power(7, 200), calls, count_paths(7), add(), add(2, twice=True))
print(total_of([int(word) for word in input("Numbers: ").split()]), deep(4000))
print(sorted({n: [m * m for m in range(n)] for n in range(4)}.items(), key=lambda pair: -pair[0]))
