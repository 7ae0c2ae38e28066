class SearchTree {
  static class Node {
    int key;
    Node left, right;
  }

  // Promise: returns the tree with key added.
  static Node insert(Node node, int key) {
    if (node == null) {
      node = new Node();
      node.key = key;
    } else if (key < node.key) {
      node.left = insert(node.left, key);
    } else {
      node.right = insert(node.right, key);
    }
    return node;
  }

  // Promise: prints the keys in order.
  static void walk(Node node) {
    if (node == null)
      return;
    walk(node.left);
    System.out.print(node.key + " ");
    walk(node.right);
  }

  // Promise: returns the number of levels.
  static int height(Node node) {
    if (node == null)
      return 0;
    int left = height(node.left);
    int right = height(node.right);
    return 1 + Math.max(left, right);
  }

  public static void main(String[] args) {
    int[] keys = {8, 5, 12, 2, 7, 15, 10, 20};
    Node root = null;
    for (int key : keys)
      root = insert(root, key);
    walk(root);
    System.out.println();
    System.out.println(height(root));
  }
}
