#include "core/atomic_file.h"
#include "core/input_error.h"
#include "marking/submissions/submission.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;
using namespace rlab;

/// The bytes are a class's zip. It is either refused, or no file of a submission lies outside its folder.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const QTemporaryDir folder;
    const QString path = folder.filePath(u"class.zip"_s);
    AtomicFile::save(path, {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    try {
        for (const Submission& submission : Submission::allIn(path)) {
            for (const QString& name : submission.files.keys()) {
                if (name.startsWith(u'/') || name.split(u'/').contains(u".."))
                    qFatal("%s leads out of its folder.", qUtf8Printable(name));
            }
            for (const QString& entry : submission.entryFiles(true))
                submission.helpersOf(entry);
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
