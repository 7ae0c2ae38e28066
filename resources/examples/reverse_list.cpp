#include <iostream>
using namespace std;

struct Node {
  int value;
  Node* next;
};

// Promise: reverses the list, and
// returns its new first node.
Node* reverse(Node* node) {
  if (node->next == nullptr)
    return node;
  Node* first = reverse(node->next);
  node->next->next = node;
  node->next = nullptr;
  return first;
}

int main() {
  Node* head = nullptr;
  for (int value = 5; value > 0; value--)
    head = new Node{value, head};
  head = reverse(head);
  for (Node* at = head; at; at = at->next)
    cout << at->value << ' ';
  cout << endl;
}
