#pragma once

#include <QCoreApplication>
#include <QJsonObject>
#include <QTextDocument>

namespace rlab {

/// One source in the editor. Saving keeps its encoding, its byte order mark and its line ends.
class EditedFile {
    Q_DECLARE_TR_FUNCTIONS(EditedFile)

public:
    /// `path` is absolute, or just a name for a text that has no file yet. `encoding` is for `bytes` that are
    /// not UTF-8, and may be empty.
    EditedFile(QString path, const QByteArray& bytes, QByteArray encoding = {});
    /// Null if `json` is not from asJson().
    static std::unique_ptr<EditedFile> fromJson(const QJsonObject& json);

    const QString& path() const { return m_path; }
    QString name() const;
    bool isOnDisk() const;
    /// Only for a text that has no file yet.
    void rename(const QString& name) { m_path = name; }
    QTextDocument& document() { return m_document; }
    /// With \n between its lines.
    QString text() const;
    bool isModified() const { return m_document.isModified(); }
    /// Throws an InputError if the encoding lacks one of the letters.
    QByteArray bytes() const;

    /// The file's bytes, if another program has changed them since it was read or saved.
    std::optional<QByteArray> changeOnDisk() const;
    /// Takes the text of `bytes`, as one step that can be undone.
    void reload(const QByteArray& bytes);
    /// Throws InputError.
    void save(const QString& path);
    QJsonObject asJson() const;

private:
    /// Returns the text of `bytes`, and keeps what is needed to write them again.
    QString decode(const QByteArray& bytes);
    void replaceText(const QString& text);

    QString m_path;
    QByteArray m_chosenEncoding;
    /// As they were last read or saved.
    QByteArray m_bytes;
    QByteArray m_encoding;
    QByteArray m_byteOrderMark;
    QString m_lineEnd;
    QTextDocument m_document;
};

} // namespace rlab
