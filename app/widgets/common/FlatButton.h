#pragma once

#include <QToolButton>

namespace battlesheet {

/// The window's plain button, which `AppStyle` draws. A label too long for it is cut short, and never widens the
/// window.
class FlatButton : public QToolButton {
    Q_OBJECT

public:
    enum class Look {
        /// An outline, filled when it is checked.
        Pill,
        /// Always filled: what Enter would do.
        Primary,
        /// Text alone, underlined when it is checked.
        Tab,
        /// An outline in the palette's button text, for a coloured bar.
        OnColour,
        /// A large card, with the accessible description as its second line.
        Tile,
    };

    explicit FlatButton(const QString& text, Look look = Look::Pill, QWidget* parent = nullptr);
    explicit FlatButton(QAction* action, Look look = Look::Pill, QWidget* parent = nullptr);

    Look look() const { return m_look; }
    bool isCompact() const { return m_compact; }
    /// Less room round the label.
    void setCompact(bool compact) { m_compact = compact; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Look m_look;
    bool m_compact = false;
};

} // namespace battlesheet
