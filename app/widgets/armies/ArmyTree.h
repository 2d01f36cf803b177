#pragma once

#include "models/armies/ArmyModel.h"

#include <QTreeView>

namespace battlesheet {

/// Edits an army in place, as in a spreadsheet. It is always expanded, and shows the columns that the rules play.
class ArmyTree : public QTreeView {
    Q_OBJECT

public:
    explicit ArmyTree(ArmyModel& model, QWidget* parent = nullptr);

    ArmyLines selectedLines() const;
    /// Commits a cell that is still being typed in.
    void finishEditing();
    /// Does nothing. Typing in a cell that cannot be edited would jump to another line, and go on to overwrite that.
    void keyboardSearch(const QString& /*text*/) override {}

signals:
    /// The army as it would be with the count that is being typed.
    void typing(const battlesheet::Army& army);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    void selectLines(const ArmyLines& lines);

    ArmyModel& m_model;
};

} // namespace battlesheet
