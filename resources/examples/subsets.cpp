#include <iostream>
#include <vector>
using namespace std;

vector<int> items{1, 2, 3};
vector<int> chosen;

void print() {
  cout << "{ ";
  for (int item : chosen)
    cout << item << ' ';
  cout << '}' << endl;
}

// Promise: prints chosen together with
// each subset of the items from i on.
void subsets(size_t i) {
  if (i == items.size()) {
    print();
    return;
  }
  chosen.push_back(items[i]);
  subsets(i + 1);
  chosen.pop_back();
  subsets(i + 1);
}

int main() {
  subsets(0);
}
