#include "render/Picture.h"

#include "formats/Files.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace battlesheet {
namespace {

/// Qt would also draw an SVG or a PDF, with whatever those refer to. WebP needs a plug-in that not every system has.
QByteArrayList readableFormats()
{
    QByteArrayList formats{"jpeg", "png", "gif", "bmp", "webp"};
    formats.removeIf(
        [known = QImageReader::supportedImageFormats()](const QByteArray& it) { return !known.contains(it); });
    return formats;
}

Result<QImage> decodePicture(QByteArray bytes, const QString& name, QSize room = {})
{
    // Qt's own limit is 128 MB, and a pixel takes up to 8 bytes.
    [[maybe_unused]] static const bool isLimitRaised = [] {
        QImageReader::setAllocationLimit(static_cast<int>(limits::picturePixels * 8 / 1'000'000));
        return true;
    }();
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!readableFormats().contains(reader.format()))
        return failure(local.say("“%1” is not a picture that can be used. Choose a PNG or a JPEG file.", name));
    if (const QSize size = reader.size(); qint64{size.width()} * size.height() > limits::picturePixels) {
        return failure(local.say("The picture “%1” is too large: %2 by %3 pixels, where the limit is %4 million.", name,
                                 size.width(), size.height(), limits::picturePixels / 1'000'000));
    }
    // Qt fills the rest of a JPEG that was cut short with grey, and says nothing.
    const bool isCutShort = reader.format() == "jpeg" &&
                            bytes.lastIndexOf("\xff\xd9") < bytes.lastIndexOf("\xff\xda") &&
                            bytes.count("\xff\xd9") < bytes.count("\xff\xd8\xff");
    if (room.isValid() && reader.size().boundedTo(room) != reader.size())
        reader.setScaledSize(reader.size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage image = reader.read();
    if (image.isNull() || isCutShort)
        return failure(local.say("The picture “%1” is damaged.", name));
    return image;
}

QByteArray encodePicture(const QImage& image, const char* format, int quality)
{
    QByteArray bytes;
    QBuffer buffer(&bytes);
    image.save(&buffer, format, quality);
    return bytes;
}

} // namespace

Result<Picture> readPicture(const QByteArray& bytes, const QString& name, int longestSide)
{
    return decodePicture(bytes, name).map([&](QImage image) {
        if (std::max(image.width(), image.height()) > longestSide)
            image = image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        image.convertToColorSpace(QColorSpace::SRgb);
        // A fresh image has none of the old one's texts.
        QImage plain(image.size(), QImage::Format_RGB32);
        plain.fill(Qt::white);
        QPainter(&plain).drawImage(plain.rect(), image);

        // A drawn map is both smaller and sharper as PNG. A JPEG is a photograph already.
        QByteArray kept = encodePicture(plain, "JPEG", 85);
        if (!bytes.startsWith("\xff\xd8")) {
            if (QByteArray drawn = encodePicture(plain, "PNG", -1); drawn.size() < 2 * kept.size())
                kept = std::move(drawn);
        }
        return Picture(name.left(limits::nameLength).toStdString(), kept.toStdString());
    });
}

Result<Picture> readPictureFile(const QString& path, int longestSide)
{
    return readFile(path).and_then(
        [&](const QByteArray& bytes) { return readPicture(bytes, QFileInfo(path).fileName(), longestSide); });
}

Result<Scenario> checkPictures(Scenario scenario)
{
    Picture& map = scenario.staging.map;
    if (map.empty())
        return scenario;
    const auto kept = readPicture(bytesOf(map), display(map.name()));
    if (!kept)
        return failure(kept.error().within("map"));
    map = *kept;
    return scenario;
}

QImage imageOf(const Picture& picture, QSize room)
{
    return decodePicture(bytesOf(picture), {}, room).value_or(QImage());
}

QSize sizeOf(const Picture& picture)
{
    QByteArray bytes = bytesOf(picture);
    QBuffer buffer(&bytes);
    return QImageReader(&buffer, isPng(picture) ? "png" : "jpeg").size();
}

QByteArray bytesOf(const Picture& picture)
{
    return QByteArrayView(picture.bytes()).toByteArray();
}

bool isPng(const Picture& picture)
{
    return picture.bytes().starts_with("\x89PNG");
}

QString pictureFilter()
{
    const QString patterns = "*.jpg *." + QString::fromLatin1(readableFormats().join(" *."));
    return local.tr("Pictures") + " (" + patterns + " *.JPG *.JPEG *.PNG)";
}

PictureSource PictureSource::of(const Picture& picture)
{
    return {sizeOf(picture), std::hash<std::string_view>()(picture.bytes()), [picture] { return picture; }};
}

} // namespace battlesheet
