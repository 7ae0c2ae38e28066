import java.util.*;

class Subsets {
  static int[] items = {1, 2, 3};
  static List<Integer> chosen =
      new ArrayList<>();

  static void print() {
    System.out.print("{ ");
    for (int item : chosen)
      System.out.print(item + " ");
    System.out.println("}");
  }

  // Promise: prints chosen together with
  // each subset of the items from i on.
  static void subsets(int i) {
    if (i == items.length) {
      print();
      return;
    }
    chosen.add(items[i]);
    subsets(i + 1);
    chosen.remove(chosen.size() - 1);
    subsets(i + 1);
  }

  public static void main(String[] args) {
    subsets(0);
  }
}
