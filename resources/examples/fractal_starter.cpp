#include <cstdlib>
#include <iostream>

// A number between -width and +width.
double shift(double width) {
  return (2.0 * rand() / RAND_MAX - 1) *
         width;
}

// Promise: prints the heights of a line
// from left to right, but not left itself.
void randomFractal(double left,
                   double right,
                   double width,
                   double epsilon) {
  double mid = (left + right) / 2;
  mid += shift(width);
  // Your turn: this splits only once.
  // Go on until width <= epsilon.
  std::cout << mid << '\n';
  std::cout << right << '\n';
}

int main() {
  std::cout << 0 << '\n'; // the left end
  randomFractal(0, 0, 8, 0.25);
}
