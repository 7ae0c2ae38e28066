#include <stdio.h>

void permute(char* word, int first, int length)
{
    if (first == length) {
        puts(word);
        return;
    }
    for (int other = first; other < length; ++other) {
        char kept = word[first];
        word[first] = word[other];
        word[other] = kept;
        permute(word, first + 1, length);
        word[other] = word[first];
        word[first] = kept;
    }
}

int main(void)
{
    char word[] = "abcdef";
    permute(word, 0, 6);
}
