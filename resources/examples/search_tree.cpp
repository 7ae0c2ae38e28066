#include <algorithm>
#include <iostream>
using namespace std;

struct Node {
  int key;
  Node* left = nullptr;
  Node* right = nullptr;
};

// Promise: returns the tree with key added to
// it.
Node* insert(Node* node, int key) {
  if (node == nullptr)
    return new Node{key};
  if (key < node->key)
    node->left = insert(node->left, key);
  else
    node->right = insert(node->right, key);
  return node;
}

// Promise: prints the keys in order.
void walk(Node* node) {
  if (node == nullptr)
    return;
  walk(node->left);
  cout << node->key << ' ';
  walk(node->right);
}

// Promise: returns the number of levels.
int height(Node* node) {
  if (node == nullptr)
    return 0;
  int left = height(node->left);
  return 1 + max(left, height(node->right));
}

int main() {
  Node* root = nullptr;
  for (int key : {8, 5, 12, 2, 7, 15, 10, 20})
    root = insert(root, key);
  walk(root);
  cout << endl << height(root) << endl;
}
