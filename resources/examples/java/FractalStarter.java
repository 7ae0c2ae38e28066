import java.util.Random;

class FractalStarter {
  static Random random = new Random(1);

  // A number between -width and +width.
  static double shift(double width) {
    return random.nextDouble(-width, width);
  }

  // Promise: prints the heights of a line
  // from left to right, but not left itself.
  static void randomFractal(
      double left, double right,
      double width, double epsilon) {
    double mid = (left + right) / 2;
    mid += shift(width);
    // Your turn: this splits only once.
    // Go on until width <= epsilon.
    System.out.println(mid);
    System.out.println(right);
  }

  public static void main(String[] args) {
    System.out.println(0); // the left end
    randomFractal(0, 0, 8, 0.25);
  }
}
