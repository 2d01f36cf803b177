#pragma once

#include "text/OddsSummary.h"

#include <QWidget>

namespace battlesheet {

class Label;

/// The odds before the throws: a bar of shares, and a line or two. It hides itself when there are none.
class OddsView : public QWidget {
    Q_OBJECT

public:
    explicit OddsView(QWidget* parent = nullptr);

    /// They are of the action above them, unless `heading` names another.
    void setOdds(const OddsSummary& odds, const QString& heading = {});
    const OddsSummary& odds() const { return m_odds; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    OddsSummary m_odds;
    Label* m_heading;
    /// It only holds the bar's place.
    QWidget* m_bar;
    Label* m_lines;
};

} // namespace battlesheet
