#include "tracing/cpp/instrumenter/program_instrumenter.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <cstdio>

using namespace Qt::StringLiterals;

/// This is a separate program because it is the only part that needs libclang. The application passes a JSON
/// request as the only argument, and reads the result from standard output. A request with a `header` only
/// precompiles it.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QJsonDocument request = QJsonDocument::fromJson(QCoreApplication::arguments().value(1).toUtf8());
    if (!request.isObject()) {
        std::fputs("This is a helper of recursion-lab, and is not run by hand.\n", stderr);
        return 2;
    }
    if (const QString header = request[u"header"].toString(); !header.isEmpty()) {
        const rlab::TranslationUnit unit(rlab::TranslationUnit::Kind::Header, header,
                                         request[u"flags"].toVariant().toStringList());
        return unit.save(request[u"target"].toString()) ? 0 : 1;
    }
    const auto instrument = [&request](const QSet<QByteArray>& untraced) {
        rlab::ProgramInstrumenter instrumenter(request[u"leftOut"].toVariant().toStringList(), untraced,
                                               request[u"maxLines"].toInt());
        for (const QJsonValue source : request[u"sources"].toArray())
            instrumenter.read(source[u"path"].toString(), source[u"flags"].toVariant().toStringList(),
                              source[u"precompiled"].toString(), source[u"isC"].toBool());
        return instrumenter;
    };
    // The callers of a function without probes must look for what it has changed.
    rlab::ProgramInstrumenter instrumenter = instrument({});
    if (!instrumenter.untraced().isEmpty())
        instrumenter = instrument(instrumenter.untraced());

    const QByteArray answer = QJsonDocument(instrumenter.result()).toJson(QJsonDocument::Compact);
    return std::fwrite(answer.constData(), 1, answer.size(), stdout) == static_cast<std::size_t>(answer.size())
               ? 0
               : 1;
}
