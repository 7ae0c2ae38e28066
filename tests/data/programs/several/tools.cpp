#include "parts/tools.h"
int countDown(int n) {
    return n == limit ? 0 : square(n) + countDown(n - 1);
}
