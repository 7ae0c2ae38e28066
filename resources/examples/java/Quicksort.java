import java.util.*;

class Quicksort {
  // Puts item hi in its place, with the
  // smaller before it, and returns that place.
  static int split(List<Integer> a,
                   int lo, int hi) {
    int i = lo;
    for (int j = lo; j < hi; j++) {
      if (a.get(j) < a.get(hi)) {
        Collections.swap(a, i, j);
        i++;
      }
    }
    Collections.swap(a, i, hi);
    return i;
  }

  // Promise: sorts the items from lo to hi.
  static void sort(List<Integer> a,
                   int lo, int hi) {
    if (lo >= hi)
      return;
    int p = split(a, lo, hi);
    sort(a, lo, p - 1);
    sort(a, p + 1, hi);
  }

  public static void main(String[] args) {
    List<Integer> a = Arrays.asList(
        62, 17, 85, 33, 8, 71, 54, 25, 46);
    sort(a, 0, a.size() - 1);
    for (int item : a)
      System.out.print(item + " ");
    System.out.println();
  }
}
