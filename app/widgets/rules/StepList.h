#pragma once

#include "models/rules/RuleDraft.h"
#include "rules/FormulaNames.h"

#include <QWidget>

#include <variant>

class QHBoxLayout;

namespace battlesheet {

/// The steps of one procedure, each on a card that reads as a sentence, with the means to add, move and remove them.
/// It follows the draft only while `shapeOf` stays the same, and must then be made anew.
class StepList : public QWidget {
public:
    /// `procedure` is a path, such as "procedures[2]".
    StepList(RuleDraft& draft, const QString& procedure);

    static QString shapeOf(const RuleDraft& draft, const QString& procedure);
};

/// A row of words and controls. Those that take text share the spare room.
QHBoxLayout* sentenceOf(std::initializer_list<std::variant<QString, QWidget*>> parts);
/// What a formula of this procedure can name once so many of its steps are written.
std::vector<FormulaName> namesAfter(const RuleDraft& draft, const QString& procedure, int steps);

} // namespace battlesheet
