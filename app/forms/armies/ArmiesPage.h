#pragma once

#include "models/armies/ArmyModel.h"

#include <QWidget>

class QMimeData;

namespace battlesheet {

class ArmyEditor;
class StatusNote;
class ShelfList;

/// The library's armies, and the ways of bringing more: by typing, from a file, by a drop or from the clipboard.
class ArmiesPage : public QWidget {
    Q_OBJECT

public:
    explicit ArmiesPage(Collection& collection, QWidget* parent = nullptr);

    void select(DocumentId id);
    void askImport();
    void importFile(const QString& path);
    void exportFile(const QString& path);

signals:
    /// With the army that is shown, if there is one.
    void battleAsked(std::optional<battlesheet::DocumentId> army);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void listArmies();
    void showCurrent();
    void add(const ArmyList& list);
    void importData(const QMimeData* mime);
    /// `path` is empty for pasted text.
    void preview(const QByteArray& bytes, const QString& path);

    Collection& m_collection;
    ArmyModel* m_model;
    ShelfList* m_shelf;
    ArmyEditor* m_editor;
    StatusNote* m_status;
    StatusNote* m_hint;
};

} // namespace battlesheet
