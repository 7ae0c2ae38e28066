import java.util.Scanner;

class AdjacentStarter {
  static void send(int disc, char from,
                   char to) {
    System.out.println("Move " + disc +
        " disk from " + from +
        " to " + to + "!");
  }

  // Promise: brings the top n discs from
  // one outer peg to the other.
  static void move(char src, char dst,
                   int n) {
    // Your turn: disc n needs two moves.
    // Where must the others be for each?
    send(n, src, 'B');
    send(n, 'B', dst);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.hasNextInt() ? in.nextInt() : 3;
    move('A', 'C', n);
  }
}
