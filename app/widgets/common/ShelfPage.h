#pragma once

#include "models/common/Draft.h"
#include "widgets/common/FormParts.h"

class QBoxLayout;
class QCheckBox;
class QListWidget;

namespace battlesheet {

/// What the Armies, Scenarios and Rules pages are: a shelf with a bin, beside the editor of the item that is selected.
class ShelfPage : public QWidget {
    Q_OBJECT

public:
    void select(DocumentId id);
    void askImport();
    virtual void importFile(const QString& path) = 0;
    void exportFile(const QString& path);

protected:
    struct Kind {
        /// Such as "armies". The object names of the page, its status and its hint begin with it.
        QString name;
        QString title;
        /// Stands in the editor's place while the shelf is empty.
        QString hint;
        QString importFilter;
        QString exportFormat;
        QString exportSuffix;
    };
    struct Item {
        DocumentId id{};
        QString name;
        QString detail;
        bool deleted = false;
    };

    /// It takes the draft.
    ShelfPage(Draft* draft, Kind kind, QWidget* parent);
    /// Ends a page's constructor. `waysIn` and "Import a file" stand over the shelf. `uses` stand under it, and need an
    /// item that is not deleted.
    void setUp(QWidget* editor, const QList<QPushButton*>& waysIn, const QList<QPushButton*>& uses);

    /// In the order in which they are listed.
    virtual std::vector<Item> items() const = 0;
    virtual Result<DocumentId> duplicate() = 0;
    virtual Result<> writeTo(const QString& path) const = 0;
    /// What keeps the open item from being used or saved whole. Empty if nothing does.
    virtual QString problem() const { return {}; }

    /// Selects an item that has been added, or says why it has not.
    bool showAdded(const Result<DocumentId>& added);
    StatusNote& status() const { return *m_status; }

    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeShelf();
    void list(std::optional<DocumentId> wanted);
    void openCurrent();
    void showState();

    Draft* m_draft;
    Kind m_kind;
    QListWidget* m_list;
    QCheckBox* m_showBin;
    StatusNote* m_status;
    StatusNote* m_hint;
    QPushButton* m_delete;
    QPushButton* m_undo;
    QPushButton* m_redo;
    QWidget* m_editor = nullptr;
    QList<QPushButton*> m_needItem;
    QList<QPushButton*> m_uses;
};

} // namespace battlesheet
