class Factorial {
  // Promise: returns 1 * 2 * ... * n.
  static long factorial(int n) {
    if (n <= 1)
      return 1;
    long smaller = factorial(n - 1);
    return n * smaller;
  }

  public static void main(String[] args) {
    System.out.println(factorial(5));
  }
}
