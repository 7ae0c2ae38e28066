#include "marking/submissions/submitted_files.h"

#include "core/display_text.h"
#include "core/input_error.h"
#include "tracing/source_files.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <zip.h>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct SubmittedFilesText {
    Q_DECLARE_TR_FUNCTIONS(SubmittedFilesText)
};

constexpr qint64 mebibyte = 1 << 20;
constexpr qint64 maxKeptFileMiB = 1;
constexpr qint64 maxInnerZipMiB = 64;
constexpr qint64 maxClassMiB = 1024;
constexpr int maxFilesInClass = 200'000;
constexpr int maxZipDepth = 3;
constexpr int maxFolderDepth = 32;

bool isLeftOut(const QString& path)
{
    static const QRegularExpression madeByTools(
        uR"((?:^|/)(?:\.[^/]|(?:__MACOSX|__pycache__|CMakeFiles|node_modules|venv|site-packages|cmake-build-\w+|Thumbs\.db|desktop\.ini)(?:/|$)))"_s);
    return path.contains(madeByTools);
}

bool isZip(const QString& path)
{
    return path.endsWith(u".zip", Qt::CaseInsensitive);
}

bool leavesFolder(const QString& path)
{
    return path.startsWith(u'/') || path.indexOf(u':') == 1 || path.split(u'/').contains(u"..");
}

class SubmittedFileReader {
public:
    explicit SubmittedFileReader(std::stop_token stop) : m_stop(std::move(stop)) {}

    QList<SubmittedFile> read(const QString& path)
    {
        if (QFileInfo(path).isDir()) {
            addFolder(QDir(path), {}, 0);
            return m_files;
        }
        const QString shown = QDir::toNativeSeparators(path);
        if (!QFileInfo(path).isFile())
            throw InputError(SubmittedFilesText::tr("%1 cannot be opened. Check the name.").arg(shown));
        const Archive archive(zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr), zip_discard);
        if (const QString problem = addZip(archive.get(), {}, 0); !problem.isEmpty())
            throw InputError(u"%1: %2"_s.arg(shown, problem));
        return m_files;
    }

private:
    using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
    /// Reads at most that many bytes. Returns nothing if the file cannot be read.
    using Reader = std::function<std::optional<QByteArray>(qint64)>;

    void addFolder(const QDir& folder, const QString& prefix, int depth)
    {
        for (const QFileInfo& entry :
             folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
            const QString path = prefix + entry.fileName();
            if (isLeftOut(path) || m_stop.stop_requested())
                continue;
            if (entry.isSymLink()) {
                add({path, {}, isSource(path) || depth == 0 ? linkProblem(path) : QString()});
            } else if (entry.isDir()) {
                // An empty folder is a student who has handed in nothing.
                add({path + u'/'});
                if (depth < maxFolderDepth)
                    addFolder(QDir(entry.filePath()), path + u'/', depth + 1);
            } else if (entry.isFile()) {
                addFile(path, entry.size(), 0, [&entry](qint64 most) {
                    QFile file(entry.filePath());
                    return file.open(QIODevice::ReadOnly) ? std::optional(file.read(most)) : std::nullopt;
                });
            }
        }
    }

    /// Returns why the whole zip is refused, or an empty string.
    QString addZip(zip_t* archive, const QString& prefix, int depth)
    {
        if (!archive)
            return SubmittedFilesText::tr("It is damaged, or is not a zip file.");
        const qint64 count = zip_get_num_entries(archive, 0);
        const qint64 maxMiB = depth == 0 ? 16 * maxClassMiB : maxClassMiB;
        double declaredMiB = 0;
        QList<zip_stat_t> entries;
        for (qint64 index = 0; index < std::min<qint64>(count, maxFilesInClass); ++index) {
            zip_stat_t& entry = entries.emplace_back();
            if (zip_stat_index(archive, index, 0, &entry) != 0)
                return SubmittedFilesText::tr("It is damaged, or is not a zip file.");
            if (leavesFolder(nameOf(entry)))
                return SubmittedFilesText::tr(
                           "The zip is refused, because the path %1 leads out of its folder.")
                    .arg(quoted(displayText(nameOf(entry))));
            declaredMiB += static_cast<double>(entry.size) / mebibyte;
        }
        if (count > (depth == 0 ? maxFilesInClass : maxFilesInClass / 10) ||
            declaredMiB > static_cast<double>(maxMiB))
            return SubmittedFilesText::tr(
                       "The zip is refused, because it holds too many files or more than %1 MiB.")
                .arg(maxMiB);
        for (const zip_stat_t& entry : std::as_const(entries))
            addZipEntry(archive, entry, prefix, depth);
        return {};
    }

    void addZipEntry(zip_t* archive, const zip_stat_t& entry, const QString& prefix, int depth)
    {
        constexpr quint32 kindBits = 0170000U << 16U;
        constexpr quint32 link = 0120000U << 16U;
        const QString name = nameOf(entry);
        const QString path = prefix + QDir::cleanPath(name);
        zip_uint32_t attributes = 0;
        zip_file_get_external_attributes(archive, entry.index, 0, nullptr, &attributes);
        if (isLeftOut(path) || path.endsWith(u'.') || m_stop.stop_requested())
            return;
        if ((attributes & kindBits) == link) {
            add({path, {}, linkProblem(path)});
        } else if (name.endsWith(u'/')) {
            add({path + u'/'});
        } else {
            addFile(path, static_cast<qint64>(entry.size), depth,
                    [&](qint64 most) -> std::optional<QByteArray> {
                        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
                            zip_fopen_index(archive, entry.index, 0), zip_fclose);
                        QByteArray bytes(most, Qt::Uninitialized);
                        const qint64 length = file ? zip_fread(file.get(), bytes.data(), most) : -1;
                        return length < 0 ? std::nullopt : std::optional(bytes.first(length));
                    });
        }
    }

    void addFile(const QString& path, qint64 size, int zipDepth, const Reader& read)
    {
        static const QStringList dataSuffixes{u"txt"_s, u"in"_s, u"dat"_s, u"csv"_s};
        const bool isNeeded = isSource(path) || isHeader(path) || (isZip(path) && zipDepth < maxZipDepth);
        const qint64 maxMiB = isZip(path) ? maxInnerZipMiB : maxKeptFileMiB;
        const bool fits = size <= maxMiB * mebibyte;
        if (!fits || (!isNeeded && !dataSuffixes.contains(QFileInfo(path).suffix().toLower()))) {
            add({path,
                 {},
                 isNeeded ? SubmittedFilesText::tr("%1 is larger than the limit of %2 MiB.")
                                .arg(quoted(QFileInfo(path).fileName()))
                                .arg(maxMiB)
                          : QString()});
            return;
        }
        // One byte more shows whether a zip has lied about the size.
        const std::optional<QByteArray> bytes = read(size + 1);
        if (!bytes || bytes->size() != size) {
            add({path,
                 {},
                 SubmittedFilesText::tr("%1 cannot be read. It may be damaged, or need a password.")
                     .arg(quoted(QFileInfo(path).fileName()))});
        } else if (!isZip(path)) {
            add({path, bytes->isNull() ? QByteArray("") : *bytes});
        } else {
            zip_source_t* source = zip_source_buffer_create(bytes->constData(), bytes->size(), 0, nullptr);
            const Archive archive(zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
            if (!archive)
                zip_source_free(source);
            addInnerZip(archive.get(), path, zipDepth + 1);
        }
    }

    /// One student's zip must not use up what the whole class may have.
    void addInnerZip(zip_t* archive, const QString& path, int depth)
    {
        const qsizetype filesBefore = m_files.size();
        const qint64 bytesBefore = m_bytes;
        const auto outerLimits =
            std::exchange(m_limits, {std::min(m_limits.first, bytesBefore + maxInnerZipMiB * mebibyte),
                                     std::min<qsizetype>(m_limits.second, filesBefore + maxFilesInClass / 10)});
        QString problem;
        try {
            problem = addZip(archive, path + u'/', depth);
        } catch (const InputError&) {
            problem = SubmittedFilesText::tr(
                          "The zip is refused, because it holds too many files or more than %1 MiB.")
                          .arg(maxInnerZipMiB);
            m_files.resize(filesBefore);
            m_bytes = bytesBefore;
        }
        m_limits = outerLimits;
        add({path + u'/', {}, problem});
    }

    void add(const SubmittedFile& file)
    {
        m_files << file;
        m_bytes += file.bytes.size();
        if (m_bytes > m_limits.first || m_files.size() > m_limits.second)
            throw InputError(
                SubmittedFilesText::tr(
                    "There are more than %1 files, or more than %2 MiB of sources. Mark the class in parts.")
                    .arg(maxFilesInClass)
                    .arg(maxClassMiB));
    }

    static QString nameOf(const zip_stat_t& entry)
    {
        return QString::fromUtf8(entry.name).replace(u'\\', u'/');
    }

    static QString linkProblem(const QString& path)
    {
        return SubmittedFilesText::tr("%1 is a link, and links are refused.")
            .arg(quoted(QFileInfo(path).fileName()));
    }

    std::stop_token m_stop;
    QList<SubmittedFile> m_files;
    qint64 m_bytes = 0;
    /// Of the bytes and of the files.
    std::pair<qint64, qsizetype> m_limits{maxClassMiB * mebibyte, maxFilesInClass};
};

} // namespace

QList<SubmittedFile> readSubmittedFiles(const QString& path, const std::stop_token& stop)
{
    return SubmittedFileReader(stop).read(path);
}

} // namespace rlab
