def ask(question):
    return input(question + " (y/n) ") == "y"


def dead_end():
    return (ask("Are you facing a wall?") or
            ask("Is the ground ahead marked?"))


# Promise: searches ahead, comes back,
# and says if it found the treasure.
def traverse_maze():
    print("Step forward & mark the ground")
    if ask("Have you found the treasure?"):
        print("Pick up the treasure and "
              "step backward")
        return True
    print("Turn left 90 degrees")
    found = False
    for way in range(3):
        if not found and not dead_end():
            pass  # Your turn: search this way.
        print("Turn right 90 degrees")
    print("Step forward, then turn 180 "
          "degrees")
    return found


def main():
    print("You found it!" if traverse_maze()
          else "No treasure.")


main()
