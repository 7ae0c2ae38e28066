#include "ask.h"

#include <iostream>

using std::cout;

bool deadEnd() {
  return ask("Are you facing a wall?") ||
         ask("Is the ground ahead marked?");
}

// Promise: searches ahead, comes back,
// and says if it found the treasure.
bool traverseMaze() {
  cout << "Step forward & mark the ground\n";
  if (ask("Have you found the treasure?")) {
    cout << "Pick up the treasure and "
            "step backward\n";
    return true;
  }
  cout << "Turn left 90 degrees\n";
  bool found = false;
  for (int way = 0; way < 3; ++way) {
    if (!found && !deadEnd()) {
      // Your turn: search this way.
    }
    cout << "Turn right 90 degrees\n";
  }
  cout << "Step forward, then turn 180 "
          "degrees\n";
  return found;
}

int main() {
  cout << (traverseMaze() ? "You found it!\n"
                          : "No treasure.\n");
}
