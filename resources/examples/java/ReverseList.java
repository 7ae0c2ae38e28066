class ReverseList {
  static class Node {
    int value;
    Node next;
  }

  // Promise: reverses the list, and
  // returns its new first node.
  static Node reverse(Node node) {
    if (node.next == null)
      return node;
    Node first = reverse(node.next);
    node.next.next = node;
    node.next = null;
    return first;
  }

  public static void main(String[] args) {
    Node head = null;
    for (int value = 5; value > 0; value--) {
      Node node = new Node();
      node.value = value;
      node.next = head;
      head = node;
    }
    head = reverse(head);
    for (Node n = head; n != null; n = n.next)
      System.out.print(n.value + " ");
    System.out.println();
  }
}
