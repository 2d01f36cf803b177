#pragma once

#include <QFrame>
#include <QLabel>

namespace battlesheet {

/// A label that shows players' text as typed, wraps, and takes its colour from the theme.
class Label : public QLabel {
    Q_OBJECT

public:
    enum class Tone { Plain, Muted, Warning };

    explicit Label(const QString& text = {}, Tone tone = Tone::Plain, QWidget* parent = nullptr);
    /// Bold, and larger by a ratio.
    static Label* heading(const QString& text, double ratio = 1);

    void setTone(Tone tone);
    /// One line, cut short with "…" where there is no room. It then never asks for more.
    void setSingleLine();
    /// Hidden while there is no text.
    void showText(const QString& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
    mutable std::pair<QString, QFont> m_measured;
    /// By width.
    mutable QHash<int, int> m_heights;
};

/// A rounded, tinted frame round something that needs a player's eye.
class Callout : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Asking, Telling, Warning };

    explicit Callout(Tone tone, QWidget* parent = nullptr) : QFrame(parent), m_tone(tone) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
};

/// A thin line between parts of a form.
class Divider : public QWidget {
    Q_OBJECT

public:
    explicit Divider(Qt::Orientation orientation = Qt::Horizontal, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Gives a widget the card colour as its background.
void fillAsCard(QWidget* widget);

} // namespace battlesheet
