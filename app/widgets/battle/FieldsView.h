#pragma once

#include "text/ActionForm.h"

#include <QWidget>

#include <array>
#include <map>

class QVBoxLayout;

namespace battlesheet {

class FieldControl;

/// Draws the fields of any action, in two columns: one for each side, where each has its own.
class FieldsView : public QWidget {
    Q_OBJECT

public:
    /// When what is typed into a line counts.
    enum class Typing { AtEachKey, WhenLeft };

    explicit FieldsView(Typing typing, QWidget* parent = nullptr);

    /// Controls whose keys are still there are kept, with the keyboard and the cursor.
    void setFields(const std::vector<FormField>& fields);
    /// Offers to keep a typed number under a name, wherever a field takes suggestions.
    void allowNaming() { m_allowsNaming = true; }
    /// For a narrow panel. It must be asked for before there are fields.
    void keepToOneColumn();
    /// The first line that takes a number or words, or null.
    QWidget* firstLine() const;

signals:
    void edited(const QString& key, const QStringList& values);
    void namingWanted(const QString& number);

private:
    Typing m_typing;
    bool m_allowsNaming = false;
    bool m_isOneColumn = false;
    std::array<QVBoxLayout*, 2> m_columns{};
    std::vector<FieldControl*> m_controls;
};

} // namespace battlesheet
