#pragma once

#include "report/StoryText.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace battlesheet {

class StatusNote;

/// Shows the story a chapter at a time, for its author to type over.
class ChapterEditor : public QWidget {
    Q_OBJECT

public:
    explicit ChapterEditor(std::vector<ToldChapter> chapters);

    /// Those that differ from the app's.
    std::vector<WrittenChapter> written() const;

signals:
    void edited();
    void photographAsked(int moment);

private:
    ToldChapter& current();
    void showChapter();
    void showState();
    void takeTyping();

    std::vector<ToldChapter> m_chapters;
    QComboBox* m_choice;
    QLineEdit* m_title;
    QPlainTextEdit* m_words;
    StatusNote* m_warning;
    QPushButton* m_keep;
    QPushButton* m_restore;
};

} // namespace battlesheet
