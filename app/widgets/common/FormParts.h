#pragma once

#include "rules/RuleSet.h"
#include "rules/SizeLimits.h"
#include "text/Error.h"
#include "widgets/common/Labels.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

class QMimeData;

// The small controls that forms are made of. `name` is the object name, by which tests find a control.

namespace battlesheet {

/// How the last thing went. It takes no room while it is empty.
class StatusNote : public Label {
public:
    explicit StatusNote(const QString& name, const QString& text = {});

    void say(const QString& text);
    void warn(const QString& text);
    /// Shows the error, or nothing. Returns whether all went well.
    template <class Value>
    bool report(const Result<Value>& result)
    {
        warn(result ? QString() : result.error().message());
        return result.has_value();
    }
};

/// Has the field with the keyboard store what is being typed into it, as it would on being left.
void finishTyping();

QPushButton* pushButton(const QString& name, const QString& text);
void showSwatch(QPushButton& button, const QColor& colour);
QLineEdit* lineEdit(const QString& name, int longest = limits::nameLength);
QSpinBox* spinBox(const QString& name, int least, int most);
/// A long entry never widens the window.
QComboBox* comboBox(const QString& name, int characters = 14);

/// Each lists names with ids as data, without signals. It stays on the same entry where that is still there.
void listRuleSets(QComboBox& box, const std::vector<RuleSet>& sets, const QString& blank = {});
void listTypes(QComboBox& box, const RuleSet& rules, const QString& blank = {});
std::string chosenId(const QComboBox& box);
void chooseId(QComboBox& box, const std::string& id);

QStringList localFilesOf(const QMimeData& dropped);
/// Asks where to save, suggesting a player's name for the thing. Empty if cancelled.
QString askSavePath(QWidget* parent, const QString& name, const QString& filter, const QString& suffix);

} // namespace battlesheet
