#include <iostream>
#include <vector>

// The results so far; -1 is unknown.
std::vector<int> memo(50, -1);

// Promise: returns Fibonacci number n.
int fib(int n) {
  if (n < 2)
    return n;
  if (memo[n] != -1)
    return memo[n];
  int a = fib(n - 1);
  int b = fib(n - 2);
  memo[n] = a + b;
  return a + b;
}

int main() {
  std::cout << fib(6) << '\n';
}
