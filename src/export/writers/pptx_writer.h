#pragma once

#include "export/writers/frame_writer.h"
#include "export/writers/zip_writer.h"

namespace rlab {

/// A PowerPoint deck with a 16:9 slide for each picture. Its XML parts are the templates in resources/pptx.
class PptxWriter final : public FrameWriter {
public:
    PptxWriter(const Storyboard& board, const Destination& destination);

    Encoding add(const Picture& picture) override;
    Encoding finish() override;

private:
    using Values = QHash<QString, QString>;

    void addPart(const QString& name, const QString& templateName, const Values& values = {});
    void addMedia(const QString& name, const QByteArray& bytes, bool compresses);
    void addSlide(const Picture& picture);
    void addMasters();

    ZipWriter m_zip;
    int m_stagedFiles = 0;
    // Each slide adds its own elements to these parts of the package.
    QString m_contentTypes;
    QString m_slideIds;
    QString m_slideRelationships;
};

} // namespace rlab
