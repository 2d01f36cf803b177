#pragma once

#include "rules/RuleSet.h"

#include <QWidget>

namespace battlesheet {

/// A rule set's options, as far as it plays their systems.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    explicit OptionsForm(int columns, QWidget* parent = nullptr);

    void setRules(const RuleSet& rules);
    Options options() const;

signals:
    void edited();
};

} // namespace battlesheet
