#include <iostream>
#include <string>

using std::string;

// Promise: prints done, followed by
// each order of the letters in rest.
void permute(string done, string rest) {
  if (rest.empty()) {
    std::cout << done << '\n';
    return;
  }
  for (size_t i = 0; i < rest.size(); ++i) {
    string others = rest;
    others.erase(i, 1);
    permute(done + rest[i], others);
  }
}

int main() {
  permute("", "abc");
}
