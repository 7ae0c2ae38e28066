from functools import lru_cache


def orders(items):
    if len(items) <= 1:
        yield items
        return
    for index, first in enumerate(items):
        for rest in orders(items[:index] + items[index + 1:]):
            yield first + rest


def flatten(tree):
    for part in tree:
        if isinstance(part, list):
            yield from flatten(part)
        else:
            yield part


@lru_cache(maxsize=None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


fact = lambda n: 1 if n == 0 else n * fact(n - 1)  # noqa: E731

print(list(orders("abc")), list(flatten([1, [2, [3, 4]], [], 5])), next(orders("wxyz")))
print(fib(100), fib.cache_info().hits, fact(25))
