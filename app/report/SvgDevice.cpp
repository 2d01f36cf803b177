#include "report/SvgDevice.h"

#include "print/Block.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace battlesheet {
namespace {

QString svgNumber(qreal number)
{
    return QString::number(qRound(number * 10) / 10.0);
}

QString svgAttribute(const char* name, const QString& value)
{
    return u' ' + QString(name) + "=\"" + value + u'"';
}

QString svgPaint(const char* name, const QColor& colour)
{
    return svgAttribute(name, colour.name(QColor::HexRgb) +
                                  (colour.alpha() < 255 ? QString("%1").arg(colour.alpha(), 2, 16, QChar(u'0')) : ""));
}

QString svgStroke(const QPen& pen)
{
    if (pen.style() == Qt::NoPen)
        return {};
    const qreal width = pen.widthF() > 0 ? pen.widthF() : 1;
    QStringList dashes;
    for (const qreal dash : pen.dashPattern())
        dashes << svgNumber(dash * width);
    return svgPaint("stroke", pen.color()) + svgAttribute("stroke-width", svgNumber(width)) +
           (dashes.isEmpty() ? QString() : svgAttribute("stroke-dasharray", dashes.join(u' ')));
}

} // namespace

class SvgDevice::Engine : public QPaintEngine {
public:
    Engine() : QPaintEngine(AllFeatures) {}

    QString elements;

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}

    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        addPath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        const QTransform& turn = painter()->worldTransform();
        const QPointF place = turn.map(at);
        const QString matrix = QStringList{svgNumber(turn.m11()), svgNumber(turn.m12()), svgNumber(turn.m21()),
                                           svgNumber(turn.m22()), svgNumber(place.x()),  svgNumber(place.y())}
                                   .join(u' ');
        // A run comes without the words around it, which gave its brackets their direction.
        const QString words =
            item.renderFlags().testFlag(QTextItem::RightToLeft) ? u'\u202b' + item.text() + u'\u202c' : item.text();
        // The reader's font is another, so each run is told how long it is.
        elements += "<text" + svgAttribute("transform", "matrix(" + matrix + u')') +
                    svgPaint("fill", painter()->pen().color()) +
                    svgAttribute("font-size", svgNumber(item.font().pixelSize())) +
                    svgAttribute("textLength", svgNumber(item.width())) +
                    (item.font().bold() ? svgAttribute("font-weight", "bold") : QString()) + u'>' +
                    words.toHtmlEscaped() + "</text>";
    }

private:
    void addPath(const QPainterPath& drawn, const QBrush& brush)
    {
        const QPainterPath path = painter()->worldTransform().map(drawn);
        QString steps;
        for (int index = 0; index < path.elementCount(); ++index) {
            const QPainterPath::Element step = path.elementAt(index);
            const char command = step.isMoveTo() ? 'M' : step.isLineTo() ? 'L' : step.isCurveTo() ? 'C' : ' ';
            steps += QLatin1Char(command) + svgNumber(step.x) + u' ' + svgNumber(step.y);
        }
        elements += "<path" + svgAttribute("d", steps) +
                    (brush.style() == Qt::NoBrush ? svgAttribute("fill", "none") : svgPaint("fill", brush.color())) +
                    svgStroke(painter()->pen()) + "/>";
    }
};

SvgDevice::SvgDevice(QSize size) : m_size(size), m_engine(std::make_unique<Engine>()) {}

SvgDevice::~SvgDevice() = default;

const QString& SvgDevice::elements() const
{
    return m_engine->elements;
}

QPaintEngine* SvgDevice::paintEngine() const
{
    return m_engine.get();
}

int SvgDevice::metric(PaintDeviceMetric which) const
{
    switch (which) {
    case PdmWidth: return m_size.width();
    case PdmHeight: return m_size.height();
    case PdmDevicePixelRatio: return 1;
    case PdmDepth: return 32;
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return static_cast<int>(pageUnitsAnInch);
    default: return QPaintDevice::metric(which);
    }
}

} // namespace battlesheet
