#pragma once

#include "models/battle/Table.h"
#include "widgets/common/Labels.h"

class QComboBox;
class QLineEdit;

namespace battlesheet {

class FlatButton;

/// Asks a side for one throw or one choice.
class PromptBox : public Callout {
    Q_OBJECT

public:
    explicit PromptBox(Table& table, QWidget* parent = nullptr);

    void refresh();
    void takeFocus();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerPosts(const Battle& battle, const OfficerPrompt& prompt);

    Table& m_table;
    Label* m_question;
    Label* m_detail;
    QLineEdit* m_dice;
    QComboBox* m_posts;
    FlatButton* m_usual;
    /// How many answers there were when the question last changed.
    std::optional<std::size_t> m_asked;
};

} // namespace battlesheet
