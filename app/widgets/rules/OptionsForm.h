#pragma once

#include "rules/Features.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace battlesheet {

/// A rule set's options. Those that make no difference under it are greyed out.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    explicit OptionsForm(int columns, QWidget* parent = nullptr);

    void setRules(const RuleSet& rules);
    Options options() const;

signals:
    void edited();

private:
    struct Row {
        RuleOption option;
        QLabel* label;
        QComboBox* box;
    };

    std::vector<Row> m_rows;
};

} // namespace battlesheet
