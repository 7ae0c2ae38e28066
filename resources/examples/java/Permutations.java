class Permutations {
  // Promise: prints done, followed by
  // each order of the letters in rest.
  static void permute(String done,
                      String rest) {
    if (rest.isEmpty()) {
      System.out.println(done);
      return;
    }
    for (int i = 0; i < rest.length(); i++) {
      String others = rest.substring(0, i) +
                      rest.substring(i + 1);
      permute(done + rest.charAt(i), others);
    }
  }

  public static void main(String[] args) {
    permute("", "abc");
  }
}
