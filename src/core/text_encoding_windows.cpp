#include "core/text_encoding.h"

#include <QMap>
#include <QMutex>

#include <qt_windows.h>

#include <mlang.h>

namespace rlab {
namespace {

UINT askForCodePage(const QString& name)
{
    // IID_IMultiLanguage, which not every MinGW has in a library.
    constexpr IID interfaceId{0x275c23e1, 0x3747, 0x11d0, {0x9f, 0xea, 0x00, 0xaa, 0x00, 0x3f, 0x86, 0x46}};
    const HRESULT started = CoInitializeEx(nullptr, COINIT_MULTITHREADED);
    MIMECSETINFO info{};
    void* object = nullptr;
    if (SUCCEEDED(
            CoCreateInstance(CLSID_CMultiLanguage, nullptr, CLSCTX_INPROC_SERVER, interfaceId, &object))) {
        auto* languages = static_cast<IMultiLanguage*>(object);
        BSTR text = SysAllocString(name.toStdWString().c_str());
        if (FAILED(languages->GetCharsetInfo(text, &info)))
            info = {};
        SysFreeString(text);
        languages->Release();
    }
    if (SUCCEEDED(started))
        CoUninitialize();
    return IsValidCodePage(info.uiInternetEncoding) ? info.uiInternetEncoding : 0;
}

/// 0 if Windows does not know the name.
UINT codePageOf(const QByteArray& name)
{
    static QMutex mutex;
    static QMap<QByteArray, UINT> known;
    const QMutexLocker locker(&mutex);
    if (!known.contains(name))
        known.insert(name, askForCodePage(QString::fromLatin1(name)));
    return known[name];
}

} // namespace

bool TextEncoding::isKnown() const
{
    return !m_name.isEmpty() && codePageOf(m_name) != 0;
}

QString TextEncoding::decode(QByteArrayView bytes) const
{
    QString text(bytes.size(), u'\0');
    const auto size = static_cast<int>(bytes.size());
    text.truncate(MultiByteToWideChar(codePageOf(m_name), 0, bytes.data(), size,
                                      reinterpret_cast<wchar_t*>(text.data()), size));
    return text;
}

QByteArray TextEncoding::encode(const QString& text) const
{
    const auto convert = [&](char* bytes, int room) {
        return WideCharToMultiByte(codePageOf(m_name), 0, reinterpret_cast<const wchar_t*>(text.constData()),
                                   static_cast<int>(text.size()), bytes, room, nullptr, nullptr);
    };
    QByteArray bytes(convert(nullptr, 0), '\0');
    convert(bytes.data(), static_cast<int>(bytes.size()));
    return bytes;
}

} // namespace rlab
