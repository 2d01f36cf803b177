#pragma once

#include "widgets/common/ShelfPage.h"

class QMimeData;

namespace battlesheet {

class ArmyEditor;
class ArmyModel;

/// The library's armies, and the ways of bringing more: by typing, from a file, by a drop or from the clipboard.
class ArmiesPage : public ShelfPage {
    Q_OBJECT

public:
    explicit ArmiesPage(Collection& collection, QWidget* parent = nullptr)
        : ArmiesPage(new ArmyDraft(collection), parent)
    {
    }

    void importFile(const QString& path) override;
    /// Each in turn, as the preview of the one before closes.
    void importFiles(const QStringList& paths);

signals:
    void battleAsked(battlesheet::DocumentId army);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    ArmiesPage(ArmyDraft* draft, QWidget* parent);

    std::vector<Item> items() const override;
    Result<DocumentId> duplicate() override;
    Result<> writeTo(const QString& path) const override;
    void importData(const QMimeData* mime);
    /// `path` is empty for pasted text.
    void preview(const QByteArray& bytes, const QString& path);

    Collection& m_collection;
    ArmyModel* m_model;
    ArmyEditor* m_editor;
    QStringList m_waitingFiles;
};

} // namespace battlesheet
