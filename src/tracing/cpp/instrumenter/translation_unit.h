#pragma once

#include <QMap>
#include <QStringList>

#include <clang-c/Index.h>

#include <memory>

namespace rlab {

/// A source as libclang reads it. Where GCC accepts what libclang does not, it is read again in a way that
/// libclang accepts, with every offset the same.
class TranslationUnit {
public:
    enum class Kind { Source, Header };

    struct Error {
        CXFile file;
        int offset;
        QByteArray message;
    };

    /// `precompiled` is empty, or a saved header that stands for the source's first includes.
    TranslationUnit(Kind kind, const QString& path, const QStringList& flags, const QString& precompiled = {});

    /// For a header. Returns whether it was read without an error, and written.
    bool save(const QString& path) const;

    /// Null if libclang could not read it at all.
    CXTranslationUnit get() const { return m_unit.get(); }
    QList<Error> errors() const;
    /// The file as it is on disk, which may not be what libclang was shown.
    QByteArray bytesOf(CXFile file) const;
    /// libclang's built-in headers come in a separate package. Without them it misreads everything.
    bool lacksOwnHeaders() const;

private:
    using Unit = std::unique_ptr<CXTranslationUnitImpl, decltype(&clang_disposeTranslationUnit)>;

    /// `substitutes` are texts to read in place of the files of those names.
    Unit parse(const QByteArray& path, const QMap<QByteArray, QByteArray>& substitutes) const;
    /// Returns whether it found any.
    bool hideInitialisersOfVariableArrays();

    Kind m_kind;
    /// With the built-in functions on, a C variable named `log` or `index` would be taken for one.
    QByteArrayList m_flags{"-Wno-everything", "-ferror-limit=0", "-fno-builtin"};
    QByteArray m_precompiled;
    QMap<QByteArray, QByteArray> m_originals;
    QMap<QByteArray, QByteArray> m_substitutes;
    std::unique_ptr<void, decltype(&clang_disposeIndex)> m_index{clang_createIndex(0, 0), clang_disposeIndex};
    Unit m_unit{nullptr, clang_disposeTranslationUnit};
};

} // namespace rlab
