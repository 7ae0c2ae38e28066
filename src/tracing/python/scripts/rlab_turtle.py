"""Stands in for the module `turtle`. It opens no window, and writes each stroke into the trace."""
from __future__ import annotations

import math
import struct

import rlab_records as records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These change only how a drawing looks, or wait for the user.
IGNORED = """begin_fill begin_poly bgcolor bgpic bye clear clearscreen clearstamp clearstamps color
    colormode delay done dot end_fill end_poly exitonclick fillcolor hideturtle ht listen mainloop
    mode onclick ondrag onkey onkeypress onkeyrelease onrelease onscreenclick ontimer pen pencolor
    pensize register_shape addshape resetscreen resizemode screensize settiltangle setundobuffer
    setup setworldcoordinates shape shapesize showturtle speed st stamp tilt title tracer turtlesize
    update width write""".split()


def _ignore(*arguments: Any, **options: Any) -> None:
    pass


class Vec2D(tuple):  # type: ignore[type-arg]
    def __new__(cls, x: float, y: float) -> Vec2D:
        return tuple.__new__(cls, (x, y))

    def __add__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    __rmul__ = __mul__

    def __neg__(self) -> Vec2D:
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"


class TurtleScreen:
    def window_width(self) -> int:
        return 960

    def window_height(self) -> int:
        return 810


def Screen() -> TurtleScreen:
    return _screen


def _point(x: Any, y: float | None) -> Vec2D:
    if isinstance(x, Turtle):
        return x.pos()
    return Vec2D(*x) if y is None else Vec2D(x, y)


class Turtle:
    def __init__(self, *arguments: Any, **options: Any) -> None:
        self.screen = _screen
        self._full_circle = 360.0
        self.reset()

    def reset(self) -> None:
        self._position = Vec2D(0.0, 0.0)
        self._heading = 0.0
        self._is_down = True

    def goto(self, x: Any, y: float | None = None) -> None:
        start, self._position = self._position, _point(x, y)
        if self._is_down and start != self._position:
            corners = (max(-1e30, min(1e30, part)) for part in (*start, *self._position))
            records.emit(b"Z\x10" + struct.pack("<4f", *corners))

    def teleport(self, x: float | None = None, y: float | None = None, **options: Any) -> None:
        self._position = Vec2D(self.xcor() if x is None else x, self.ycor() if y is None else y)

    def forward(self, distance: float) -> None:
        angle = self._heading / self._full_circle * math.tau
        self.goto(self._position + Vec2D(math.cos(angle), math.sin(angle)) * distance)

    def back(self, distance: float) -> None:
        self.forward(-distance)

    def setheading(self, to_angle: float) -> None:
        self._heading = to_angle % self._full_circle

    def left(self, angle: float) -> None:
        self.setheading(self._heading + angle)

    def right(self, angle: float) -> None:
        self.left(-angle)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        extent = self._full_circle if extent is None else extent
        sides = steps or 1 + int(36 * abs(extent) / self._full_circle)
        turn = math.copysign(1, radius) * extent / sides
        for _ in range(sides):
            self.left(turn / 2)
            self.forward(2 * abs(radius) * math.sin(extent / sides / self._full_circle * math.pi))
            self.left(turn / 2)

    def home(self) -> None:
        self.goto(0.0, 0.0)
        self.setheading(0)

    def setx(self, x: float) -> None:
        self.goto(x, self.ycor())

    def sety(self, y: float) -> None:
        self.goto(self.xcor(), y)

    def penup(self) -> None:
        self._is_down = False

    def pendown(self) -> None:
        self._is_down = True

    def isdown(self) -> bool:
        return self._is_down

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._heading *= fullcircle / self._full_circle
        self._full_circle = fullcircle

    def radians(self) -> None:
        self.degrees(math.tau)

    def pos(self) -> Vec2D:
        return self._position

    def xcor(self) -> float:
        return float(self._position[0])

    def ycor(self) -> float:
        return float(self._position[1])

    def heading(self) -> float:
        return round(self._heading, 10) % self._full_circle

    def distance(self, x: Any, y: float | None = None) -> float:
        return abs(_point(x, y) - self._position)

    def towards(self, x: Any, y: float | None = None) -> float:
        way = _point(x, y) - self._position
        return round(math.atan2(way[1], way[0]) / math.tau * self._full_circle, 10) % self._full_circle

    def clone(self) -> Turtle:
        twin = Turtle()
        vars(twin).update(vars(self))
        return twin

    def getscreen(self) -> TurtleScreen:
        return _screen

    def getturtle(self) -> Turtle:
        return self

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    seth = setheading
    setpos = setposition = goto
    pu = up = penup
    pd = down = pendown
    position = pos
    getpen = getturtle


Pen = RawPen = RawTurtle = Turtle
_screen = TurtleScreen()
for _name in IGNORED:
    setattr(Turtle, _name, _ignore)
    setattr(TurtleScreen, _name, _ignore)
# The module's functions are the methods of one screen and one turtle.
_functions = {name: getattr(owner, name) for owner in (_screen, Turtle()) for name in dir(type(owner))
              if not name.startswith("_")}
globals().update(_functions)
__all__ = ["Turtle", "Pen", "RawPen", "RawTurtle", "Screen", "TurtleScreen", "Vec2D", *_functions]
