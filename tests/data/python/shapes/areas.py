def area(shape):
    if isinstance(shape, int):
        return shape * shape
    return sum(area(part) for part in shape)
