#pragma once

#include <QVariant>
#include <QWidget>

#include <vector>

class QCheckBox;
class QListWidget;
class QPushButton;

namespace battlesheet {

/// The armies or the rule sets of a library, with a bin from which they come back.
class ShelfList : public QWidget {
    Q_OBJECT

public:
    struct Item {
        QVariant key;
        QString name;
        QString detail;
        bool deleted = false;
        bool shipped = false;
    };

    explicit ShelfList(const QString& title, QWidget* parent = nullptr);

    /// Stays on the same item where it is still shown.
    void setItems(std::vector<Item> items);
    /// Invalid if the list is empty.
    QVariant current() const { return m_current; }
    void select(const QVariant& key);

signals:
    void currentChanged();
    void duplicateAsked();
    void exportAsked();
    void deletionAsked(bool deleted);

private:
    void refill(const QVariant& wanted);
    void takeCurrent();
    const Item* currentItem() const;

    std::vector<Item> m_items;
    QVariant m_current;
    QListWidget* m_list;
    QCheckBox* m_showBin;
    QPushButton* m_duplicate;
    QPushButton* m_export;
    QPushButton* m_delete;
};

} // namespace battlesheet
