#pragma once

#include "models/common/Workspace.h"

#include <QWidget>

namespace battlesheet {

class FlatButton;
class Label;

/// The banner that stays up for as long as the library is in trouble, and the ways out: a copy elsewhere, a backup, or
/// a fresh start. It also tells of things that are only worth knowing.
class Recovery : public QWidget {
    Q_OBJECT

public:
    explicit Recovery(Workspace& workspace, QWidget* parent = nullptr);

    void tell(const QString& notice);
    // Each asks for a file.
    void backUp();
    void chooseBackup();

signals:
    void moved(const QString& libraryPath);
    void failed(const battlesheet::Error& error);

private:
    FlatButton* addButton(const char* name, const QString& text, std::function<void()> act);
    void askForFile(const QString& title, const QString& start, bool toWrite,
                    const std::function<void(const QString&)>& use);
    void carryOn();
    /// It asks first if that would replace a library that works.
    void restore(const QString& backup);
    void replace(const std::optional<QString>& backup);
    void refresh();

    Workspace& m_workspace;
    QWidget* m_warning;
    Label* m_text;
    FlatButton* m_again;
    FlatButton* m_copy;
    FlatButton* m_restore;
    FlatButton* m_fresh;
    FlatButton* m_dismiss;
    QString m_notice;
    QString m_soundBackup;
};

} // namespace battlesheet
