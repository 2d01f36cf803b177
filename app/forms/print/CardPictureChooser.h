#pragma once

#include "print/PrintJob.h"

#include <QDialog>

class QTreeWidget;
class QTreeWidgetItem;

namespace battlesheet {

class StatusNote;

/// Gives sides, troops and units a flag or a photograph for their cards. This computer remembers each file, by the
/// names of the army and the unit, for the next time that they are printed.
class CardPictureChooser : public QDialog {
    Q_OBJECT

public:
    CardPictureChooser(const Battle& battle, QWidget* parent);

    const CardPictures& pictures() const { return m_pictures; }
    /// For the row that is selected. An empty path takes its picture away.
    void choose(const QString& path);

signals:
    void changed();

private:
    Result<> load(QTreeWidgetItem& item, const QString& path);

    CardPictures m_pictures;
    QTreeWidget* m_tree;
    StatusNote* m_note;
};

} // namespace battlesheet
