// The text of one value, which is kept short. A part of rlab_runtime.c.

enum { LongestText = 64 };

static char text[LongestText + 8];
static unsigned textLength;
static int isTextCut;

static void putByte(char byte)
{
    if (textLength < LongestText)
        text[textLength++] = byte;
    else
        isTextCut = 1;
}

int rlabIsFull(void)
{
    return isTextCut;
}

void rlabPut(const char* more)
{
    while (*more)
        putByte(*more++);
}

void rlabPutUnsigned(unsigned long long number)
{
    if (number >= 10)
        rlabPutUnsigned(number / 10);
    putByte((char)('0' + number % 10));
}

void rlabPutSigned(long long number)
{
    if (number < 0)
        putByte('-');
    rlabPutUnsigned(number < 0 ? -(unsigned long long)number : (unsigned long long)number);
}

/// Writes six digits, as cout and printf's %g would.
void rlabPutReal(double number, int isFloat)
{
    const int programsError = errno;
    char digits[32];
    libc.snprintf(digits, sizeof digits,
                  number > -1e15 && number < 1e15 && number == (double)(long long)number ? "%.0f" : "%g",
                  number);
    rlabPut(digits);
    if (isFloat ? libc.strtof(digits, NULL) != (float)number : libc.strtod(digits, NULL) != number)
        putByte(RlabRounded);
    errno = programsError;
}

static void putEscaped(char character, char quote)
{
    static const char plain[] = "\n\t\r\\";
    const unsigned char code = (unsigned char)character;
    const char* special = plain;
    while (*special && *special != character)
        ++special;
    if (*special || character == quote) {
        putByte('\\');
        putByte(*special ? "ntr\\"[special - plain] : quote);
    } else if (code < ' ' || code == 127 || (code > 127 && quote == '\'')) {
        char octal[8];
        libc.snprintf(octal, sizeof octal, "\\%o", code);
        rlabPut(octal);
    } else {
        putByte(character);
    }
}

void rlabPutChar(char character)
{
    putByte('\'');
    putEscaped(character, '\'');
    putByte('\'');
}

void rlabPutString(const char* string, unsigned long most)
{
    putByte('"');
    for (; most > 0 && !isTextCut && *string; --most)
        putEscaped(*string++, '"');
    putByte('"');
}

/// A cut text ends with an ellipsis and closes what it opened, after a whole character or item.
static void finishText(void)
{
    if (!isTextCut)
        return;
    unsigned end = textLength - 1;
    while (end > 1 && (text[0] == '{' ? text[end - 1] != ' ' : (text[end] & 0xc0) == 0x80))
        --end;
    const char* ending = text[0] == '{' ? "…}" : "…\"";
    if (text[0] != '{' && text[0] != '"')
        ending = "…";
    for (textLength = end; *ending; ++ending)
        text[textLength++] = *ending;
}

static unsigned long readNumber(const char** layout)
{
    unsigned long number = 0;
    for (; **layout >= '0' && **layout <= '9'; ++*layout)
        number = number * 10 + (unsigned long)(**layout - '0');
    return number;
}

/// Returns the position just past the bracket that closes the group which `layout` is in.
static const char* pastBrackets(const char* layout)
{
    for (int open = 1; open > 0; ++layout)
        open += (*layout == '(') - (*layout == ')');
    return layout;
}

static void showInteger(const void* value, unsigned long size, int isSigned)
{
    if (size == 1)
        rlabPutSigned(isSigned ? *(const signed char*)value : *(const unsigned char*)value);
    else if (size == 2)
        rlabPutSigned(isSigned ? *(const short*)value : *(const unsigned short*)value);
    else if (size == 4)
        rlabPutSigned(isSigned ? *(const int*)value : (long long)*(const unsigned*)value);
    else if (isSigned)
        rlabPutSigned(*(const long long*)value);
    else
        rlabPutUnsigned(*(const unsigned long long*)value);
}

static void showPointer(const char* target, const char* layout)
{
    if (!target) {
        rlabPut("NULL");
    } else if (*layout == 'c') {
        rlabPutString(target, -1UL);
    } else {
        rlabPut("→");
        rlabShowLayout(target, layout);
    }
}

static void showArray(const char* items, unsigned long count, const char* layout)
{
    const unsigned long size = readNumber(&layout);
    if (*layout == 'c') {
        rlabPutString(items, count);
        return;
    }
    for (unsigned long item = 0; item < count && !isTextCut; ++item) {
        rlabPut(item == 0 ? "{" : ", ");
        rlabShowLayout(items + item * size, layout);
    }
    rlabPut("}");
}

static void showStruct(const char* start, const char* layout)
{
    for (const char* separator = "{"; *layout == '('; separator = ", ") {
        ++layout;
        const unsigned long offset = readNumber(&layout);
        rlabPut(separator);
        rlabShowLayout(start + offset, layout);
        layout = pastBrackets(layout);
    }
    rlabPut("}");
}

void rlabShowLayout(const void* value, const char* layout)
{
    const char kind = *layout++;
    const unsigned long number = readNumber(&layout);
    switch (kind) {
    case 'b': rlabPut(*(const char*)value ? "true" : "false"); break;
    case 'c': rlabPutChar(*(const char*)value); break;
    case 'i':
    case 'u': showInteger(value, number, kind == 'i'); break;
    case 'f': rlabPutReal(*(const float*)value, 1); break;
    case 'd': rlabPutReal(*(const double*)value, 0); break;
    case 'l': rlabPutReal((double)*(const long double*)value, 0); break;
    case 'p': showPointer(*(const char* const*)value, layout); break;
    case 'a': showArray(value, number, layout + 1); break;
    case 's': showStruct(value, layout); break;
    default: rlabPut("…");
    }
}
