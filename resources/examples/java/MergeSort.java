import static java.util.Arrays.copyOfRange;

class MergeSort {
  // Merges a[lo..mid] and a[mid+1..hi].
  static void merge(int[] a, int lo,
                    int mid, int hi) {
    var left = copyOfRange(a, lo, mid + 1);
    var right = copyOfRange(a, mid + 1, hi + 1);
    int i = 0, j = 0;
    for (int k = lo; k <= hi; k++) {
      if (j == right.length)
        a[k] = left[i++];
      else if (i == left.length)
        a[k] = right[j++];
      else if (left[i] <= right[j])
        a[k] = left[i++];
      else
        a[k] = right[j++];
    }
  }

  // Promise: sorts a[lo..hi].
  static void sort(int[] a, int lo, int hi) {
    if (lo >= hi)
      return;
    int mid = (lo + hi) / 2;
    sort(a, lo, mid);
    sort(a, mid + 1, hi);
    merge(a, lo, mid, hi);
  }

  public static void main(String[] args) {
    int[] a = {31, 41, 59, 12, 58, 9, 97, 26};
    sort(a, 0, a.length - 1);
    for (int item : a)
      System.out.print(item + " ");
    System.out.println();
  }
}
