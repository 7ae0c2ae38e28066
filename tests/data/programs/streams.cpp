// Opens its own streams again, and starts many threads.
#include <cstdio>
#include <fstream>
#include <iostream>
#include <thread>
#include <unistd.h>
#include <vector>

int sparse[20000][20000];

void say(int n)
{
    std::cout << "first " << n << std::endl;
    std::ofstream("/dev/stdout") << "again " << n << '\n';
    std::cerr << "error " << n;
    std::ofstream("/dev/stderr") << " and more\n";
    if (n > 0)
        say(n - 1);
}

int main()
{
    say(2);
    std::freopen(nullptr, "wb", stdout);
    std::printf("%d\n", ftruncate(1, 0));
    std::vector<std::thread> threads;
    for (int index = 0; index < 100; ++index)
        threads.emplace_back([index] {
            delete new int;
            usleep(20000);
            sparse[index][index] = index;
        });
    for (std::thread& thread : threads)
        thread.join();
    std::printf("%d\n", sparse[99][99]);
}
