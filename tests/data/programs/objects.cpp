#include <cstdlib>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct Noisy {
    int id;
    Noisy(int id) : id(id) { std::cout << "make" << id << ' '; }
    Noisy(const Noisy& other) : id(other.id) { std::cout << "copy "; }
    Noisy(Noisy&& other) : id(other.id) { std::cout << "move "; }
    ~Noisy() { std::cout << "end" << id << ' '; }
    void operator&() const = delete;
    const int* begin() const { std::cout << "looked "; return &id; }
    const int* end() const { return &id + 1; }
};
std::ostream& operator<<(std::ostream& out, const Noisy&) { return out << "streamed "; }

struct Pinned {
    explicit Pinned(int) {}
    Pinned(const Pinned&) = delete;
};

Noisy direct(int n) { return n == 0 ? Noisy(0) : direct(n - 1); }
Noisy named(int n) { Noisy result(n); return result; }
Noisy passed(Noisy value) { return (value); }
Pinned pinned() { return Pinned(1); }

class Tree {
public:
    explicit Tree(int depth);
    int size() const { return 1 + (left ? left->size() : 0); }
    static int twice(int n) { return 2 * n; }
    Tree& self() { return *this; }
    explicit operator bool() const { return true; }

private:
    std::unique_ptr<Tree> left;
};
Tree::Tree(int depth) {
    if (depth > 0) left = std::make_unique<Tree>(depth - 1);
}

std::unique_ptr<int> grow(std::unique_ptr<int> box, int n) {
    if (n == 0) return box;
    ++*box;
    return grow(std::move(box), n - 1);
}

int risky(int n) {
    Noisy guard(n);
    if (n == 0) throw std::runtime_error("bottom");
    return risky(n - 1) + 1;
}

int guarded(int n) try { return risky(n); } catch (...) { return -1; }

int first(const int (&items)[3], int grid[][2], char text[]) { return items[0] + grid[1][1] + text[0]; }
std::string where() { return __func__; }
void quit(int n) { if (n == 0) std::exit(0); quit(n - 1); }
Noisy global(9);

int main() {
    direct(2); named(3); passed(Noisy(4)); pinned();
    Tree tree(3);
    int items[3] = {1, 2, 3}, grid[2][2] = {{1, 2}, {3, 4}}, count = tree.size();
    char text[] = "hi", *wild = reinterpret_cast<char*>(16);
    int scratch[count];
    Noisy* dangling = reinterpret_cast<Noisy*>(24);
    try { risky(2); } catch (const std::exception& error) { std::cout << error.what(); }
    std::cout << guarded(1) << *grow(std::make_unique<int>(1), 3) << first(items, grid, text) << where()
              << Tree::twice(tree.self().size()) << bool(tree) << std::endl;
    std::cerr << "a remark\n";
    quit(2);
}
