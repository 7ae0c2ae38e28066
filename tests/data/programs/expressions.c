/* Expressions that probes are put into, in as many forms as may trip them. */
#include <assert.h>
#include <ctype.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define LEFT(n) ((n)->kids[0])
struct Text { int length; char letters[]; };
struct Old { int length; int items[1]; };
typedef struct Tree { struct Tree* kids[2]; struct { int x, y; } at; unsigned mark : 1; union { int i; float f; } u; } Tree;
extern int later[];
static const char* names[] = {"a", "bb"};
int order;
int next(int n) { return order = order * 10 + n; }
struct Pair { int a[2]; } pair(int n) { return n ? pair(pair(n - 1).a[0] - 1) : (struct Pair){{1, 2}}; }
int old(a, n) int* a; register int n; { return n ? a[n - 1] + old(a, n - 1) : 0; }
int depth(const Tree* t) { return t ? 1 + MAX(depth(LEFT(t)), depth(t->kids[1])) : 0; }
int apply(int (*f[])(int), int n) { return n < 0 ? 0 : (*f[n])(n) + apply(f, n - 1); }

int main(int count, char** words) {
    static int table[3] = {[1] = 4}, *second = &table[1];
    register int r = 1;
    volatile int v[2] = {1, 2};
    int a[4] = {0}, i = 0, (*whole)[4] = &a;
    void* any = a;
    a[r] = v[1]++ + 2 [table] + *second + (int[]){5, 6}[1] + offsetof(Tree, kids[1]);
    ((int*)any)[2] = (*whole)[1] + sizeof a[7];
    a[i] = isdigit(names[1][0]) + toupper(*names[0]) + later[1];
    later[0]++;
    assert(a[1] > 0);
    struct Text* text = malloc(sizeof *text + 40);
    strcpy(text->letters, "flexible");
    text->letters[text->length = 4] = 0;
    struct Old* longer = malloc(sizeof *longer + 3 * sizeof(int));
    longer->items[3] = 3;
    Tree* t = calloc(2, sizeof(Tree));
    LEFT(t) = t + 1;
    t->at.x = t[1].mark = 1;
    t->u.f = 2;
    int (*f[])(int) = {abs, next};
    char copy[9], *end;
    for (char* word = strtok(strcpy(copy, "1 22"), " "); word; word = strtok(NULL, " ")) i += strtol(word, &end, 10);
    printf("%d %d %d %d %s %d %d\n", a[0], a[1], a[2], i, text->letters, longer->items[3], words[count] == NULL);
    printf("%d %d %d\n", next(1) + 1 + next(2), order + next(3), order - next(4));
    printf("%d %d %d %d\n", pair(2).a[1], old(a, 2), depth(t), apply(f, 1));
    return 0;
}
int later[2] = {7, 8};
