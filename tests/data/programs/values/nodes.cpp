#include <iostream>
#include <memory>
#include <string>
#include <vector>
struct Link { int value; Link* next; Link* prev; };
class Tree {
    struct Node {
        int key;
        std::unique_ptr<Node> left, right;
        explicit Node(int k) : key(k) {}
    };
    std::unique_ptr<Node> root;
    int size = 0;
    static int made;
    void insert(std::unique_ptr<Node>& node, int key) {
        if (!node) { node = std::make_unique<Node>(key); ++size; ++made; }
        else insert(key < node->key ? node->left : node->right, key);
    }
    void mirror(Node* node) {
        if (!node) return;
        std::swap(node->left, node->right);
        mirror(node->left.get());
        mirror(node->right.get());
    }
public:
    void insert(int key) { insert(root, key); }
    void mirror() { mirror(root.get()); }
};
int Tree::made = 0;
struct Expression { virtual ~Expression() {} virtual int value() = 0; int uses = 0; };
struct Number : Expression { int n; Number(int n) : n(n) {} int value() override { uses++; return n; } };
struct Sum : Expression {
    Expression *left, *right;
    Sum(Expression* l, Expression* r) { left = l; right = r; }
    int value() override { uses++; return left->value() + right->value(); }
};
struct Folder { std::string name; std::vector<std::shared_ptr<Folder>> children; };

Link* ring(Link* first, Link* last, int n) {
    if (n == 0) { last->next = first; first->prev = last; return first; }
    last->next = new Link{n, nullptr, last};
    return ring(first, last->next, n - 1);
}
void erase(Link*& node, int value) {
    if (!node) return;
    if (node->value != value) return erase(node->next, value);
    Link* gone = node;
    node = node->next;
    delete gone;
    erase(node, value);
}
void branch(const std::shared_ptr<Folder>& folder, int levels) {
    for (int i = 0; levels > 0 && i < 3 - levels % 2; ++i) {
        folder->children.push_back(std::make_shared<Folder>());
        folder->children.back()->name = folder->name + char('a' + i);
        branch(folder->children[i], levels - 1);
    }
}

int main() {
    {
        Link first{9, nullptr, nullptr};
        ring(&first, &first, 3);
    }
    {
        Link* list = nullptr;
        for (int value : {1, 2, 1, 3}) list = new Link{value, list, nullptr};
        erase(list, 1);
    }
    {
        Tree tree;
        for (int key : {5, 2, 8, 6}) tree.insert(key);
        tree.mirror();
    }
    {
        Expression* sum = new Sum(new Number(1), new Sum(new Number(2), new Number(3)));
        std::cout << sum->value() << '\n';
    }
    auto top = std::make_shared<Folder>();
    branch(top, 2);
}
