import random


# A number between -width and +width.
def shift(width):
    return random.uniform(-width, width)


# Promise: prints the heights of a line
# from left to right, but not left itself.
def random_fractal(left, right,
                   width, epsilon):
    mid = (left + right) / 2
    mid += shift(width)
    # Your turn: this splits only once.
    # Go on until width <= epsilon.
    print(mid)
    print(right)


def main():
    random.seed(2)
    print(0)  # the left end
    random_fractal(0, 0, 8, 0.25)


main()
