#include <iostream>

void send(int disc, char from, char to) {
  std::cout << "Move disk " << disc
            << " from " << from
            << " to " << to << '\n';
}

// Promise: brings the top n discs from
// src to dst, with mid as the spare.
void hanoi(char src, char mid, char dst,
           int n) {
  if (n == 1) {
    send(1, src, dst);
    return;
  }
  // Your turn: free disc n.
  send(n, src, dst);
  // Your turn: bring the others after it.
}

int main() {
  int discs = 3; // unless there is input
  std::cin >> discs;
  hanoi('A', 'B', 'C', discs);
}
