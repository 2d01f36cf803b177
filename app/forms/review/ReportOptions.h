#pragma once

#include "report/ReportSubject.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace battlesheet {

class ChapterEditor;
class Library;
class Workspace;

/// The sections that were last chosen in this library, or the usual ones.
Sections rememberedSections(Library& library);

/// Opens a preview of a session's report, with its choices and the ways to save it. `parent` must not outlive the
/// session.
Result<> showReport(QWidget* parent, Workspace& workspace, const Session& session);

/// A report's author, introduction, chapters and sections. Each is stored as it is changed.
class ReportOptions : public QWidget {
    Q_OBJECT

public:
    ReportOptions(Workspace& workspace, const Session& session, ReportSubject subject);

    /// With what has been typed so far.
    const ReportSubject& subject();
    Sections sections() const;
    void storeWriteUp();

signals:
    void changed();
    void couldNotStore(const battlesheet::Error& error);

private:
    QWidget* makeWordsTab();
    QWidget* makeSectionsTab();
    void addPhotographs(int moment);
    void storeSections();

    Workspace& m_workspace;
    const Session& m_session;
    ReportSubject m_subject;
    WriteUp m_stored;
    QLineEdit* m_author;
    QPlainTextEdit* m_introduction;
    /// Null for a battle that has not begun.
    ChapterEditor* m_chapters = nullptr;
    std::vector<std::pair<QCheckBox*, Section>> m_ticks;
    /// Runs out when the typing pauses.
    QTimer m_pause;
};

} // namespace battlesheet
