#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define SWAP(x, y) do { int t = x; x = y; y = t; } while (0)
#define MARK(i) seen[i] = 1
enum Color { Red, Green = 5, Blue };
typedef struct { short x; double y; char name[6]; enum Color color; } Item;
int seen[12], calls;
long table[30][40];
Item items[4] = {{1, 0.5, "ab", Blue}};

int byValue(const void* a, const void* b) { return *(const int*)a - *(const int*)b; }
void add(int n, int* total) { if (n) { *total += n; add(n - 1, total); } }
int sum(const int* a, int n) { return n == 0 ? 0 : *a + sum(a + 1, n - 1); }
void flip(int a[], int lo, int hi) {
    static int deepest;
    if (lo >= hi) return;
    SWAP(a[lo], a[hi]);
    MARK(lo);
    deepest++, calls++;
    flip(a, lo + 1, hi - 1);
}
void fillRows(int rows, int columns, int m[rows][columns], int r) {
    if (r == rows) return;
    for (int c = 0; c < columns; c++) m[r][c] = r * 10 + c;
    fillRows(rows, columns, m, r + 1);
}
Item make(int n) { Item item = {(short)n, n / 4.0, "", Green}; sprintf(item.name, "n%d", n); return item; }
void fillItems(Item* item, int n) { if (n) { *item = make(n); item->x++; fillItems(item + 1, n - 1); } }
void spell(char* out, int at, int n) {
    if (at == n) { out[at] = '\0'; puts(out); return; }
    for (char c = '0'; c <= '1'; c++) { out[at] = c; spell(out, at + 1, n); }
}
long paths(int r, int c) {
    if (r == 0 || c == 0) return 1;
    if (table[r][c] < 0) table[r][c] = paths(r - 1, c) + paths(r, c - 1);
    return table[r][c];
}
void grow(int** list, int* count, int n) {
    if (n == 0) return;
    *list = realloc(*list, (*count + 1) * sizeof(int));
    (*list)[(*count)++] = n * n;
    grow(list, count, n - 1);
}
void clear(int** grid, int n) { if (n) { memset(grid[n - 1], 0, 3 * sizeof(int)); grid[n - 1][1] = n; clear(grid, n - 1); } }

int main(void) {
    int a[8], b[8] = {8, 1, 7, 2, 6, 3, 5, 4}, total = 0, n = 3;
    for (int i = 0; i < 8; i++) sscanf("0 4 9" + i % 3 * 2, "%d", a + i);
    add(3, &total);
    total = sum(a, 8) + sum(b, 8);
    flip(b, 0, 7);
    qsort(b, 8, sizeof b[0], byValue);
    memcpy(a + 2, b, 3 * sizeof(int));
    int m[n][n + 1];
    fillRows(n, n + 1, m, 0);
    fillItems(items, 4);
    char out[10];
    spell(out, 0, 2);
    memset(table, -1, sizeof table);
    paths(3, 3);
    int *list = NULL, count = 0;
    grow(&list, &count, 5);
    int** grid = malloc(n * sizeof *grid);
    for (int i = 0; i < n; i++) grid[i] = malloc(3 * sizeof(int));
    clear(grid, n);
    add(2, &list[3]);
    printf("%d %d %d\n", total, list[3], m[2][3]);
    return 0;
}
