#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define SWAP(a, b) t = a; a = b; b = t
#define TWICE(s) do { s; s; } while (0)
#define BEGIN {
#define END }

typedef struct Node { int value; struct Node *next; } Node;
struct Point { short x; double y; char name[4]; unsigned flag : 1; };
static jmp_buf escape;

int isOdd(unsigned n);
int isEven(unsigned n) { return n == 0 ? 1 : isOdd(n - 1); }
int isOdd(unsigned n) { return n == 0 ? 0 : isEven(n - 1); }

int sum(const int items[], register int n) {
    if (n == 0) return 0; else return items[n - 1] + sum(items, n - 1);
}

int length(Node *list) { return list ? 1 + length(list->next) : 0; }

struct Point shifted(struct Point p, int times) {
    if (times == 0) return p;
    p.x++;
    return shifted(p, times - 1);
}

void dive(int n) { if (n == 0) longjmp(escape, 1); dive(n - 1); puts("never"); }

const char *kind(int n) {
    switch (n % 4) {
    case 0: return "zero";
    case 1: case 2: if (n > 4) break; else return "small";
    default: ;
        int new = n; n = new;
    }
    return "large";
}

int wrapped(int n) BEGIN return n + 1; END

old(a, b) int a; char *b; { return a + strlen(b); }

void echo(void) {
    char word[16];
    if (scanf("%15s", word) != 1) return;
    echo();
    printf("%s ", word);
}

int main(int argc, char **argv) {
    int items[] = {1, 2, 3}, t, i = 0, class = 2;
    int scratch[class];
    Node last = {2, NULL}, first = {1, &last};
    struct Point p = {1, 0.1, "ab", 1};
    if (argc > 100) SWAP(items[0], items[1]);
    if (argc) if (argc > 100) puts("no"); else puts("dangling else");
    TWICE(putchar('x'));
    do i++; while (i < 3);
    while (i--) continue;
    for (;;) { if (++i > 2) goto done; }
done:
    for (i = 0; i < argc; i++) if (i) printf("[%s]", argv[i]);
    scratch[0] = old(1, "abc");
    if (!setjmp(escape)) dive(3);
    printf("%d %d %d %d %s %s %d %d\n", isEven(7), sum(items + 2, 1), length(&first), shifted(p, 2).x, kind(4), kind(6), wrapped(1), scratch[0]);
    echo();
    printf("%s:%d", strrchr(__FILE__, '/') + 1, __LINE__);
    return 3;
}
