#include "lessons/program/runner/edited_file.h"

#include "core/atomic_file.h"
#include "core/input_error.h"
#include "core/text_encoding.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QTextCursor>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Returns nothing if a letter would be lost.
std::optional<QByteArray> encodedWhole(const QString& text, const QByteArray& encoding)
{
    const QByteArray bytes = TextEncoding(encoding).encode(text);
    return TextEncoding(encoding).decode(bytes) == text ? std::optional(bytes) : std::nullopt;
}

} // namespace

EditedFile::EditedFile(QString path, const QByteArray& bytes, QByteArray encoding)
    : m_path(std::move(path)), m_chosenEncoding(std::move(encoding))
{
    m_document.setPlainText(decode(bytes));
    m_document.setModified(false);
}

QString EditedFile::decode(const QByteArray& bytes)
{
    m_bytes = bytes;
    m_byteOrderMark = bytes.startsWith("\xEF\xBB\xBF") ? bytes.first(3) : QByteArray();
    const QByteArray body = bytes.sliced(m_byteOrderMark.size());
    const auto keepsEveryByte = [&body](const QByteArray& encoding) {
        const TextEncoding candidate(encoding);
        return candidate.isKnown() && encodedWhole(candidate.decode(body), encoding) == body;
    };
    // Latin-1 may show the wrong letters, but it changes no byte.
    m_encoding = body.isValidUtf8() ? "UTF-8"_ba
                                    : (keepsEveryByte(m_chosenEncoding) ? m_chosenEncoding : "ISO-8859-1"_ba);
    QString text = TextEncoding(m_encoding).decode(body);

    const qsizetype both = text.count(u"\r\n");
    m_lineEnd =
        2 * both > text.count(u'\n') ? u"\r\n"_s : (text.count(u'\r') > text.count(u'\n') ? u"\r"_s : u"\n"_s);
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

QString EditedFile::name() const
{
    return QFileInfo(m_path).fileName();
}

bool EditedFile::isOnDisk() const
{
    return QFileInfo(m_path).isAbsolute();
}

QString EditedFile::text() const
{
    // toPlainText() would change each non-breaking space.
    return m_document.toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

QByteArray EditedFile::bytes() const
{
    if (const std::optional<QByteArray> body = encodedWhole(text().replace(u'\n', m_lineEnd), m_encoding))
        return m_byteOrderMark + *body;
    const QString all = text();
    const auto lost =
        std::ranges::find_if(all, [this](QChar letter) { return !encodedWhole(letter, m_encoding); });
    throw InputError(
        tr("Line %1 of %2 has a character that the file's encoding, %3, does not have. Replace it.")
            .arg(QString::number(std::count(all.begin(), lost, u'\n') + 1), name(),
                 QString::fromLatin1(m_encoding)));
}

std::optional<QByteArray> EditedFile::changeOnDisk() const
{
    constexpr qint64 maxBytes = 1 << 20;
    QFile file(m_path);
    if (!isOnDisk() || file.size() > maxBytes || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray now = file.readAll();
    return now == m_bytes ? std::nullopt : std::optional(now);
}

void EditedFile::replaceText(const QString& text)
{
    QTextCursor cursor(&m_document);
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
}

void EditedFile::reload(const QByteArray& bytes)
{
    replaceText(decode(bytes));
    m_document.setModified(false);
}

void EditedFile::save(const QString& path)
{
    const QByteArray now = bytes();
    if (const QString problem = AtomicFile::save(path, now); !problem.isEmpty())
        throw InputError(
            tr("%1 could not be saved (%2). Try another folder.").arg(QDir::toNativeSeparators(path), problem));
    m_path = QFileInfo(path).absoluteFilePath();
    m_bytes = now;
    m_document.setModified(false);
}

QJsonObject EditedFile::asJson() const
{
    return {{u"path"_s, m_path},
            {u"saved"_s, QString::fromLatin1(m_bytes.toBase64())},
            {u"encoding"_s, QString::fromLatin1(m_chosenEncoding)},
            {u"text"_s, isModified() ? QJsonValue(text()) : QJsonValue()}};
}

std::unique_ptr<EditedFile> EditedFile::fromJson(const QJsonObject& json)
{
    if (json[u"path"].toString().isEmpty() || !json[u"saved"].isString())
        return nullptr;
    auto file = std::make_unique<EditedFile>(json[u"path"].toString(),
                                             QByteArray::fromBase64(json[u"saved"].toString().toLatin1()),
                                             json[u"encoding"].toString().toLatin1());
    if (json[u"text"].isString()) {
        file->replaceText(json[u"text"].toString());
        file->m_document.setModified(true);
    }
    return file;
}

} // namespace rlab
