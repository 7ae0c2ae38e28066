class FibonacciMemo {
  // The results so far; 0 is unknown.
  static int[] memo = new int[50];

  // Promise: returns Fibonacci number n.
  static int fib(int n) {
    if (n < 2)
      return n;
    if (memo[n] != 0)
      return memo[n];
    int a = fib(n - 1);
    int b = fib(n - 2);
    memo[n] = a + b;
    return a + b;
  }

  public static void main(String[] args) {
    System.out.println(fib(6));
  }
}
