#include <iostream>

// Promise: returns Fibonacci number n.
int fib(int n) {
  if (n < 2)
    return n;
  int a = fib(n - 1);
  int b = fib(n - 2);
  return a + b;
}

int main() {
  std::cout << fib(6) << '\n';
}
