#include "support/generated_class.h"

#include "support/runs.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// The parts of a solver that a fault changes. They read the same in all the languages.
struct PlantedFault {
    const char* verdict = "correct";
    const char* start = "solve(n, 0, 1, 2);";
    const char* firstCall = "solve(n - 1, a, c, b);";
    const char* printedDisc = "n";
    const char* base = "n == 0";
};

const QList<PlantedFault> plantedFaults{
    {.verdict = "not-shortest", .start = "solve(n, 0, 2, 1); solve(n, 1, 0, 2);"},
    {.verdict = "illegal", .firstCall = "solve(n - 1, a, b, c);"},
    {.verdict = "illegal", .printedDisc = "n + 1"},
    {.verdict = "unsolved", .start = "solve(n - 1, 0, 2, 1); show(n, 0, 2);"},
    {.verdict = "other-peg", .start = "solve(n, 0, 2, 1);"},
    {.verdict = "other-size", .start = "solve(4, 0, 1, 2);"},
    {.verdict = "not-recursive", .start = "loop(n);"},
    {.verdict = "no-moves", .start = "solve(0, 0, 1, 2);"},
    {.verdict = "does-not-build", .start = "solve(n, 0, 1, 2));"},
    {.verdict = "crashed", .base = "n == 99"},
    {.verdict = "stopped", .start = "wait_for_ever();"},
};

/// Its fields are the disc, the source and the target.
struct PrintedWording {
    const char* format;
    const char* pegs;
};

const QList<PrintedWording> printedWordings{
    {"Move disk %d from %s to %s", "A B C"},
    {"Mueve el disco %d de la torre %s a la torre %s", "origen auxiliar destino"},
    {"Scheibe %d: %s -> %s", "1 2 3"},
    {"把第%d个盘子从%s移到%s", "A B C"},
    {"%d. diski %s çubuğundan %s çubuğuna taşı", "X Y Z"},
    {"円盤%dを%sから%sへ移動", "左 中 右"},
    {"Déplacer le disque %d de %s vers %s.", "A B C"},
    {"disk%dfrom%sto%s", "A B C"},
};

// Each has the pegs, the format, the base case, the first call, the disc, the size and the start as %1 to %7.
const char* const solverInC = R"(#include <stdio.h>
#include <stdlib.h>
const char* pegs[] = {%1};
void show(int n, int a, int c) { printf("%2\n", n, pegs[a], pegs[c]); }
void solve(int n, int a, int b, int c) {
  if (%3) return;
  %4
  show(%5, a, c);
  solve(n - 1, b, a, c);
}
void loop(int n) {
  for (int m = 1; m < 1 << n; m++) {
    int disc = 1, flip = 2 - n % 2;
    while (m % (1 << disc) == 0) disc++;
    show(disc, (m & (m - 1)) % 3 * flip % 3, ((m | (m - 1)) + 1) % 3 * flip % 3);
  }
}
void wait_for_ever(void) { for (volatile int i = 0; i == 0;) {} }
int main(int argc, char** argv) {
  int n = 0;
  %6
  %7
}
)";

const char* const solverInPython = R"(import sys, time
pegs = [%1]
def show(n, a, c): print("%2" % (n, pegs[a], pegs[c]))
def solve(n, a, b, c):
    if %3: return
    %4
    show(%5, a, c)
    solve(n - 1, b, a, c)
def loop(n):
    flip = 2 - n % 2
    for m in range(1, 1 << n):
        show((m & -m).bit_length(), (m & (m - 1)) % 3 * flip % 3, ((m | (m - 1)) + 1) % 3 * flip % 3)
def wait_for_ever(): time.sleep(600)
%6
%7
)";

const char* const solverInJava = R"(public class Towers {
  static String[] pegs = {%1};
  static void show(int n, int a, int c) { System.out.println(String.format("%2", n, pegs[a], pegs[c])); }
  static void solve(int n, int a, int b, int c) {
    if (%3) return;
    %4
    show(%5, a, c);
    solve(n - 1, b, a, c);
  }
  static void loop(int n) {
    for (int m = 1, flip = 2 - n % 2; m < 1 << n; m++)
      show(Integer.numberOfTrailingZeros(m) + 1, (m & (m - 1)) % 3 * flip % 3, ((m | (m - 1)) + 1) % 3 * flip % 3);
  }
  static void wait_for_ever() throws Exception { Thread.sleep(600000); }
  public static void main(String[] args) throws Exception {
    %6
    %7
  }
}
)";

QString solverText(const QString& suffix, const PlantedFault& fault, const PrintedWording& wording,
                   bool takesArgument)
{
    QString text = QString::fromUtf8(solverInC);
    QString size = takesArgument ? u"n = atoi(argv[1]);"_s : uR"(printf("How many? "); scanf("%d", &n);)"_s;
    if (suffix == u"py") {
        text = QString::fromUtf8(solverInPython);
        size = takesArgument ? u"n = int(sys.argv[1])"_s : u"n = int(input('Discs (1 to 20): '))"_s;
    } else if (suffix == u"java") {
        text = QString::fromUtf8(solverInJava);
        size = takesArgument ? u"int n = Integer.parseInt(args[0]);"_s
                             : u"int n = new java.util.Scanner(System.in).nextInt();"_s;
    } else if (suffix == u"cpp") {
        text.prepend(u"#include <iostream>\n"_s);
        size = takesArgument ? size : uR"(std::cout << "n = "; std::cin >> n;)"_s;
    }
    return text.arg(u'"' + QString::fromUtf8(wording.pegs).replace(u' ', uR"(", ")"_s) + u'"',
                    QString::fromUtf8(wording.format), QLatin1StringView(fault.base),
                    QLatin1StringView(fault.firstCall), QLatin1StringView(fault.printedDisc), size,
                    QLatin1StringView(fault.start));
}

} // namespace

QMap<QString, QString> writeClass(const QString& folder, int students, const QStringList& suffixes,
                                  bool hasFaults)
{
    QRandomGenerator random(students);
    QMap<QString, QString> verdicts;
    for (int index = 0; index < students; ++index) {
        const QString student = u"Student %1"_s.arg(index);
        const QString& suffix = suffixes[index % suffixes.size()];
        // Their number shares no factor with that of the languages, so that each fault meets each language.
        const PlantedFault fault =
            hasFaults ? plantedFaults.value(index % (plantedFaults.size() + 2)) : PlantedFault();
        const PrintedWording& wording = printedWordings[random.bounded(printedWordings.size())];
        const QString own = u"%1/%2_%3_assignsubmission_file"_s.arg(folder, student).arg(1000 + index);
        QDir().mkpath(own);
        writeFile(own + u"/Towers."_s + suffix,
                  solverText(suffix, fault, wording, hasFaults && random.bounded(3) == 0).toUtf8());
        verdicts.insert(student, QLatin1StringView(fault.verdict));
    }
    return verdicts;
}

QList<QStringList> rowsOfMarks(const QString& path)
{
    static const QRegularExpression field(uR"re("((?:[^"]|"")*)")re"_s);
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(readFile(path)).split(u"\r\n"_s, Qt::SkipEmptyParts).mid(1)) {
        QStringList& row = rows.emplace_back();
        for (const QRegularExpressionMatch& match : field.globalMatch(line))
            row << match.captured(1).replace(u"\"\""_s, u"\""_s);
    }
    return rows;
}

QMap<QString, QString> verdictsIn(const QString& path)
{
    QMap<QString, QString> verdicts;
    for (const QStringList& row : rowsOfMarks(path))
        verdicts.insert(row.value(0), row.value(2));
    return verdicts;
}

} // namespace rlab
