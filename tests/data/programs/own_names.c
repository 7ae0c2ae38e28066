// Names that the C library has too.
int printf(const char* format, ...);

char open[4], mmap, getenv, sigaction, lseek, unsetenv;

unsigned long strlen(const char* text)
{
    return *text ? 1 + strlen(text + 1) : 0;
}

char* strchr(const char* text, int wanted)
{
    return !*text ? 0 : *text == wanted ? (char*)text : strchr(text + 1, wanted);
}

double strtod(double half, int times)
{
    return times == 0 ? half : strtod(half / 2, times - 1);
}

void close(int brackets)
{
    if (brackets > 0) {
        printf("%c%d", ')', open[brackets]++);
        close(brackets - 1);
    }
}

int main(void)
{
    char word[] = "tab\there";
    close(3);
    printf(" %lu %s %g\n", strlen(word), strchr(word, 'h'), strtod(0.1, 2));
}
