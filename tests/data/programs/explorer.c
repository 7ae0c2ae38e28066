#include <stdio.h>
#include <string.h>

int inquire(const char *question) {
    char word[8];
    printf("%s [Yes or No]: ", question);
    return scanf("%7s", word) == 1 && strcmp(word, "Yes") == 0;
}

int search(void) {
    int found = 0;
    puts("Please take one step forward and write your name on the floor.");
    if (inquire("Is the treasure here")) {
        puts("Pick it up, and take a step back.");
        return 1;
    }
    puts("Turn to your left.");
    for (int way = 0; way < 3; way++) {
        if (!found && !inquire("Is there a wall in front of you?") && !inquire("Is your name written ahead?"))
            found = search();
        puts("Turn 90 degrees to the right.");
    }
    puts("Move forward.");
    puts("Now turn around.");
    return found;
}

int main(void) { puts(search() ? "Got it" : "Nothing"); }
