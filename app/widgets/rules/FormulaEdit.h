#pragma once

#include "rules/FormulaNames.h"

#include <QLineEdit>

#include <functional>

namespace battlesheet {

/// A line for a formula, which offers to complete the name at the cursor and says what each means.
class FormulaEdit : public QLineEdit {
public:
    using Names = std::function<std::vector<FormulaName>()>;

    explicit FormulaEdit(Names names);

private:
    /// Where the name that ends at the cursor begins.
    int nameStart() const;
    void offerNames();
    void takeName(const QString& name);

    Names m_names;
    QCompleter* m_completer = nullptr;
};

} // namespace battlesheet
