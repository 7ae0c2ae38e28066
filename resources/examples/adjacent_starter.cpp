#include <iostream>

void send(int disc, char from, char to) {
  std::cout << "Move " << disc
            << " disk from " << from
            << " to " << to << "!\n";
}

// Promise: brings the top n discs from
// one outer peg to the other.
void move(char src, char dst, int n) {
  // Your turn: disc n needs two moves.
  // Where must the others be for each?
  send(n, src, 'B');
  send(n, 'B', dst);
}

int main() {
  int discs = 3; // unless there is input
  std::cin >> discs;
  move('A', 'C', discs);
}
