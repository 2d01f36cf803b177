#include "forms/battle/PromptBox.h"

#include "render/OwnLanguage.h"
#include "text/Names.h"
#include "text/Sums.h"
#include "text/Tr.h"
#include "widgets/common/FlatButton.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace battlesheet {

namespace {

/// It passes letters on, so that a next command typed too soon cannot change whose Officer goes.
class PostList : public QComboBox {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->text().isEmpty())
            QComboBox::keyPressEvent(event);
        else
            event->ignore();
    }
};

} // namespace

PromptBox::PromptBox(Table& table, QWidget* parent)
    : Callout(Tone::Asking, parent),
      m_table(table),
      m_question(Label::heading({})),
      m_detail(new Label),
      m_dice(new QLineEdit),
      m_posts(new PostList),
      m_usual(new FlatButton(QString()))
{
    setObjectName("prompt");
    m_question->setObjectName("question");
    m_detail->setObjectName("detail");
    m_dice->setObjectName("dice");
    m_dice->setPlaceholderText(Tr::tr("Type the throw"));
    m_posts->setObjectName("posts");
    m_posts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_usual->setObjectName("usual");
    m_usual->setCompact(true);

    auto* row = new QHBoxLayout;
    row->addWidget(m_dice, 1);
    row->addWidget(m_posts, 1);
    row->addWidget(m_usual, 0, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 7, 10, 7);
    layout->setSpacing(4);
    layout->addWidget(m_question);
    layout->addWidget(m_detail);
    layout->addLayout(row);

    connect(m_usual, &FlatButton::clicked, this, [this] {
        if (const auto* asked = m_table.prompt<OfficerPrompt>())
            m_table.answer(
                OfficerChoice{std::nullopt, m_table.battle().idOf(asked->choices.at(m_posts->currentIndex()))});
        else
            m_table.leaveToApp();
    });
}

void PromptBox::refresh()
{
    setVisible(m_table.stage() == Table::Stage::Asking);
    if (m_table.stage() != Table::Stage::Asking) {
        m_asked.reset();
        return;
    }
    const Resolution& soFar = m_table.draft()->resolution();
    // After a throw that was refused, what was typed stays to be put right.
    if (std::exchange(m_asked, soFar.answers.size()) == soFar.answers.size())
        return;

    const Question question = questionOf(ownLanguage(), soFar.battle, *soFar.prompt);
    const auto* officer = m_table.prompt<OfficerPrompt>();
    const bool wantsDice = m_table.prompt<ThrowPrompt>() != nullptr;
    m_question->setText(fill(Tr::tr("%1: %2"), soFar.battle.side(sideAsked(*soFar.prompt)).name, question.what));
    m_detail->setText(question.detail);
    m_dice->clear();
    m_dice->setVisible(wantsDice);
    m_posts->setVisible(officer != nullptr);
    for (QWidget* field : std::initializer_list<QWidget*>{m_dice, m_posts}) {
        field->setAccessibleName(m_question->text());
        field->setAccessibleDescription(question.detail);
    }
    if (officer)
        offerPosts(soFar.battle, *officer);
    m_usual->setText(wantsDice ? Tr::tr("Let the app throw")
                     : officer ? Tr::tr("Take him")
                               : Tr::tr("Take the gentlest"));
}

void PromptBox::offerPosts(const Battle& battle, const OfficerPrompt& prompt)
{
    m_posts->clear();
    for (const Post post : prompt.choices) {
        m_posts->addItem(postName(ownLanguage(), battle, post) + " (" + display(battle.officersAt(post)) + u')');
        if (post == prompt.usual)
            m_posts->setCurrentIndex(m_posts->count() - 1);
    }
}

void PromptBox::takeFocus()
{
    if (m_table.prompt<OfficerPrompt>()) {
        m_posts->setFocus();
    } else {
        m_dice->setFocus();
        m_dice->selectAll();
    }
}

void PromptBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        Callout::keyPressEvent(event);
    else if (m_table.prompt<ThrowPrompt>())
        m_table.answerTyped(m_dice->text());
    else
        m_usual->click();
}

} // namespace battlesheet
