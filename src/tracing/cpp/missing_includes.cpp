#include "tracing/cpp/missing_includes.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct MissingIncludesText {
    Q_DECLARE_TR_FUNCTIONS(MissingIncludesText)
};

/// A header of C is given by its name in C.
QString headerOf(const QString& name)
{
    static const QList<std::pair<const char*, const char*>> headers{
        {"stdio.h", "printf scanf puts getchar putchar fgets sprintf FILE EOF stdin stdout stderr NULL"},
        {"stdlib.h", "malloc calloc realloc free exit rand srand atoi qsort system size_t"},
        {"string.h", "strlen strcpy strcat strcmp strncpy strchr memset memcpy"},
        {"math.h", "sqrt pow floor ceil fabs log log2 log10 sin cos round M_PI"},
        {"limits.h", "INT_MAX INT_MIN LONG_MAX LLONG_MAX LLONG_MIN UINT_MAX"},
        {"ctype.h", "isdigit isalpha isalnum isspace toupper tolower"},
        {"time.h", "time clock clock_t time_t CLOCKS_PER_SEC"},
        {"stdint.h", "int32_t int64_t uint8_t uint32_t uint64_t"},
        {"stdbool.h", "bool true false"},
        {"assert.h", "assert"},
        {"iostream", "cout cin cerr endl"},
        {"iomanip", "setw setfill setprecision"},
        {"algorithm", "sort reverse swap max min find count fill max_element min_element next_permutation"},
        {"numeric", "accumulate iota gcd"},
        {"string", "string to_string stoi getline"},
        {"sstream", "stringstream istringstream ostringstream"},
        {"fstream", "ifstream ofstream"},
        {"memory", "unique_ptr shared_ptr make_unique make_shared"},
        {"functional", "function"},
        {"utility", "pair make_pair"},
        {"limits", "numeric_limits"},
        {"queue", "queue priority_queue"}};
    for (const auto& [header, names] : headers) {
        if (QString::fromLatin1(names).split(u' ').contains(name))
            return QString::fromLatin1(header);
    }
    const QString namedLikeTheirHeader =
        u"vector array list deque stack set map unordered_set unordered_map tuple optional"_s;
    return namedLikeTheirHeader.split(u' ').contains(name) ? name : QString();
}

} // namespace

QString hintAtMissingInclude(const QString& error, const QString& source, bool isC)
{
    static const QRegularExpression unknown(
        uR"('(\w+)' (?:was not declared|undeclared|does not name a|is not a member of 'std'|in namespace 'std'|has not been declared)|(?:unknown type name|undeclared identifier|no template named|no member named) '(\w+)')"_s);
    const QRegularExpressionMatch match = unknown.match(error);
    const QString name = match.captured(match.lastCapturedIndex());
    const QString header = headerOf(name);
    if (header.isEmpty() || (isC && !header.endsWith(u".h")))
        return {};
    const QString written = isC || !header.endsWith(u".h") ? header : u'c' + header.chopped(2);
    if (!source.contains(u'<' + header + u'>') && !source.contains(u'<' + written + u'>'))
        return MissingIncludesText::tr("%1 needs the line #include <%2> at the top of the file.")
            .arg(name, written);
    return error.contains(u"'std'") || isC
               ? QString()
               : MissingIncludesText::tr("Write std::%1, or add the line: using namespace std;").arg(name);
}

} // namespace rlab
