#include "forms/review/ChapterEditor.h"

#include "text/Language.h"
#include "widgets/common/FormParts.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace battlesheet {

ChapterEditor::ChapterEditor(std::vector<ToldChapter> chapters)
    : m_chapters(std::move(chapters)),
      m_choice(comboBox("chapter")),
      m_title(lineEdit("chapterTitle")),
      m_words(new QPlainTextEdit),
      m_warning(new StatusNote("chapterWarning")),
      m_keep(pushButton("keepChapter", local.tr("My words still hold"))),
      m_restore(pushButton("restoreChapter", local.tr("Back to the app’s words")))
{
    m_choice->setAccessibleName(local.tr("Chapter"));
    m_title->setAccessibleName(local.tr("Title"));
    m_words->setObjectName("chapterWords");
    m_words->setAccessibleName(local.tr("The story"));
    m_words->setTabChangesFocus(true);
    m_words->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_words->setMinimumHeight(fontMetrics().height() * 5);
    QPushButton* photograph = pushButton("chapterPhotograph", local.tr("Add photographs…"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(new Label(local.tr("The first draft is the app’s. Type over any chapter."), Label::Tone::Muted));
    layout->addWidget(m_choice);
    layout->addWidget(m_title);
    layout->addWidget(m_words, 1);
    for (QWidget* each : std::initializer_list<QWidget*>{m_warning, m_keep, m_restore, photograph})
        layout->addWidget(each);

    for (const ToldChapter& each : m_chapters)
        m_choice->addItem(each.shownTitle());
    const auto outdated = std::ranges::find_if(m_chapters, &ToldChapter::isOutdated);
    m_choice->setCurrentIndex(outdated == m_chapters.end() ? 0 : static_cast<int>(outdated - m_chapters.begin()));
    showChapter();

    connect(m_choice, &QComboBox::currentIndexChanged, this, &ChapterEditor::showChapter);
    connect(m_title, &QLineEdit::textChanged, this, &ChapterEditor::takeTyping);
    connect(m_words, &QPlainTextEdit::textChanged, this, &ChapterEditor::takeTyping);
    connect(m_keep, &QPushButton::clicked, this, &ChapterEditor::takeTyping);
    connect(m_restore, &QPushButton::clicked, this, [this] {
        // As edits, so that Undo in either field brings his own words back.
        const QString words = current().words;
        m_title->selectAll();
        m_title->insert(current().title);
        m_words->selectAll();
        m_words->textCursor().insertText(words);
    });
    connect(photograph, &QPushButton::clicked, this, [this] { emit photographAsked(current().chapter.to); });
}

ToldChapter& ChapterEditor::current()
{
    return m_chapters.at(m_choice->currentIndex());
}

std::vector<WrittenChapter> ChapterEditor::written() const
{
    std::vector<WrittenChapter> all;
    for (const ToldChapter& each : m_chapters) {
        if (each.written)
            all.push_back(*each.written);
    }
    return all;
}

void ChapterEditor::showChapter()
{
    const QSignalBlocker quietTitle(m_title);
    const QSignalBlocker quietWords(m_words);
    m_title->setText(current().shownTitle());
    m_title->setCursorPosition(0);
    m_words->setPlainText(current().shownWords());
    showState();
}

void ChapterEditor::showState()
{
    const ToldChapter& told = current();
    m_warning->warn(told.isOutdated()
                        ? outdatedChapters(local, {told}).first() + u' ' + local.say("The app now says: %1", told.words)
                        : QString());
    m_keep->setVisible(told.isOutdated());
    m_restore->setEnabled(told.written.has_value());
    for (int place = 0; const ToldChapter& each : m_chapters)
        m_choice->setItemText(place++, (each.isOutdated() ? "⚠ " : "") + each.shownTitle());
}

void ChapterEditor::takeTyping()
{
    ToldChapter& told = current();
    const auto own = [](const QString& typed, const QString& drafted) {
        return typed == drafted.trimmed() ? QString("") : typed;
    };
    const WrittenChapter written{told.chapter.span.first, told.chapter.span.last,
                                 own(m_title->text().trimmed(), told.title.left(limits::nameLength)),
                                 own(m_words->toPlainText().trimmed(), told.words), told.basis};
    told.written = written.title.isEmpty() && written.words.isEmpty() ? std::nullopt : std::optional(written);
    showState();
    emit edited();
}

} // namespace battlesheet
