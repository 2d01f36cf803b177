#pragma once

#include "battle/Battle.h"
#include "battle/Entry.h"
#include "text/Error.h"

#include <QJsonObject>
#include <QWidget>

#include <functional>
#include <map>

class QFormLayout;
class QSpinBox;

namespace battlesheet {

/// A form for what was asked and thrown in an earlier action. It edits the action's JSON, so one form serves every
/// kind, and what it gives back is checked like any action line.
class ActionEditor : public QWidget {
    Q_OBJECT

public:
    /// `before` is the battle just before the action.
    ActionEditor(const Battle& before, const Entry& entry);

    bool hasFields() const { return !m_readers.empty() || !m_throws.empty(); }
    /// It holds only the dice that were changed.
    Result<Request> request() const;

signals:
    void changed();

private:
    using Options = std::vector<std::pair<QString, QString>>;

    void addNames(const Battle& battle, const Action& action);
    void addNumbers(const RuleSet& rules, const Action& action);

    /// `options` are names with their ids. An empty id leaves the key out.
    void addChoice(const QString& key, const QString& label, const Options& options);
    void addWhole(const QString& key, const QString& label, int least, int most);
    void addDecimal(const QString& key, const QString& label, int most);
    void addModifiers(const QString& key, const QString& label);
    void addBox(const SheetShape& shape);
    void addText(const QString& key, const QString& label);
    void addTick(const QString& key, const QString& label);
    QSpinBox* watchedSpinBox(const QString& name, int least, int most, int value);

    QJsonObject m_original;
    QFormLayout* m_form = nullptr;
    QFormLayout* m_diceForm = nullptr;
    std::map<QString, std::function<QJsonValue()>> m_readers;
    std::vector<std::pair<Throw, QSpinBox*>> m_throws;
};

} // namespace battlesheet
