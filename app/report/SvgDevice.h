#pragma once

#include <QPaintDevice>
#include <QSize>
#include <QString>

#include <memory>

namespace battlesheet {

/// Turns lines, shapes and text into the elements of an SVG, so that a chart in a web page is sharp and its words can
/// be read out. It knows plain colours only, and no pictures or clipping. Qt's own module is not to be had everywhere.
class SvgDevice : public QPaintDevice {
public:
    explicit SvgDevice(QSize size);
    ~SvgDevice() override;
    Q_DISABLE_COPY_MOVE(SvgDevice)

    /// What goes between `<svg>` and `</svg>`.
    const QString& elements() const;
    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    class Engine;

    QSize m_size;
    std::unique_ptr<Engine> m_engine;
};

} // namespace battlesheet
