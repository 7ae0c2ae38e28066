import java.util.Scanner;

class HanoiStarter {
  static void send(int disc, char from,
                   char to) {
    System.out.println("Move disk " + disc +
        " from " + from + " to " + to);
  }

  // Promise: brings the top n discs from
  // src to dst, with mid as the spare.
  static void hanoi(char src, char mid,
                    char dst, int n) {
    if (n == 1) {
      send(1, src, dst);
      return;
    }
    // Your turn: free disc n.
    send(n, src, dst);
    // Your turn: bring the others after it.
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.hasNextInt() ? in.nextInt() : 3;
    hanoi('A', 'B', 'C', n);
  }
}
