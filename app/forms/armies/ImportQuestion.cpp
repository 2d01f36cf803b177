#include "forms/armies/ImportQuestion.h"

#include <QBoxLayout>
#include <QListWidget>

namespace battlesheet {

ImportQuestion::ImportQuestion(const QString& name, const QString& question)
    : QGroupBox(question), m_answers(new QListWidget)
{
    m_answers->setObjectName(name);
    m_answers->setAccessibleName(question);
    m_answers->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    (new QVBoxLayout(this))->addWidget(m_answers);
    // Not the current row, which the first answer becomes as soon as the list has the keyboard.
    connect(m_answers, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_answers->selectedItems().isEmpty())
            emit answered(m_answers->row(m_answers->selectedItems().first()));
    });
    hide();
}

void ImportQuestion::ask(const QStringList& answers, int chosen)
{
    const QSignalBlocker quiet(m_answers);
    if (m_answers->count() != answers.size()) {
        m_answers->clear();
        m_answers->addItems(answers);
    }
    for (int row = 0; row < answers.size(); ++row)
        m_answers->item(row)->setText((row == chosen ? "● " : "○ ") + answers[row]);
    if (chosen >= 0)
        m_answers->setCurrentRow(chosen);
    setHidden(answers.isEmpty());
}

} // namespace battlesheet
