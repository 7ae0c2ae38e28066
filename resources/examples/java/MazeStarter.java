import static java.lang.System.out;
import java.util.Scanner;

class MazeStarter {
  static Scanner in = new Scanner(System.in);

  static boolean ask(String question) {
    out.print(question + " (y/n) ");
    return in.next().equals("y");
  }

  static boolean deadEnd() {
    return ask("Are you facing a wall?") ||
        ask("Is the ground ahead marked?");
  }

  // Promise: searches ahead, comes back,
  // and says if it found the treasure.
  static boolean traverseMaze() {
    out.println("Step forward & mark " +
                "the ground");
    if (ask("Have you found the treasure?")) {
      out.println("Pick up the treasure " +
                  "and step backward");
      return true;
    }
    out.println("Turn left 90 degrees");
    boolean found = false;
    for (int way = 0; way < 3; way++) {
      if (!found && !deadEnd()) {
        // Your turn: search this way.
      }
      out.println("Turn right 90 degrees");
    }
    out.println("Step forward, then turn " +
                "180 degrees");
    return found;
  }

  public static void main(String[] args) {
    boolean found = traverseMaze();
    out.println(found ? "You found it!"
                      : "No treasure.");
  }
}
