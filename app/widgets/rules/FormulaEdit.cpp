#include "widgets/rules/FormulaEdit.h"

#include "rules/SizeLimits.h"
#include "text/ProcedureText.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QStandardItemModel>

namespace battlesheet {

FormulaEdit::FormulaEdit(Names names) : m_names(std::move(names))
{
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    // One more than fits, so that the reader can say what the limit is.
    setMaxLength(limits::formulaLength + 1);
    connect(this, &QLineEdit::textEdited, this, &FormulaEdit::offerNames);
}

int FormulaEdit::nameStart() const
{
    int start = cursorPosition();
    while (start > 0 && (text().at(start - 1).isLetterOrNumber() || QStringView(u"._").contains(text().at(start - 1))))
        --start;
    return start;
}

void FormulaEdit::offerNames()
{
    if (!m_completer) {
        m_completer = new QCompleter(new QStandardItemModel(this), this);
        m_completer->setWidget(this);
        m_completer->setCompletionRole(Qt::UserRole);
        m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        m_completer->setMaxVisibleItems(12);
        connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FormulaEdit::takeName);
    }
    const QString typed = text().mid(nameStart(), cursorPosition() - nameStart()).toLower();
    auto* model = static_cast<QStandardItemModel*>(m_completer->model());
    model->clear();
    bool isWhole = false;
    for (const FormulaName& name :
         typed.isEmpty() || typed.front().isDigit() ? std::vector<FormulaName>() : m_names()) {
        const QString spelt = display(name.text);
        const QString meaning =
            name.isTick ? local.say("1 if %1", local.shippedName(name.label)) : meaningOf(local, name);
        isWhole = isWhole || spelt == typed;
        // A stat that has been renamed keeps its id, and is found by either.
        if (!spelt.contains(typed) &&
            !display(spelt.section(u'.', 0, 0).toStdString() + '.' + spelling(name.label)).contains(typed))
            continue;
        auto* item = new QStandardItem(spelt + "   " + meaning);
        item->setData(spelt, Qt::UserRole);
        model->appendRow(item);
    }
    if (model->rowCount() == 0 || isWhole) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->complete({0, 0, std::max(width(), m_completer->popup()->sizeHintForColumn(0) + 24), height()});
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void FormulaEdit::takeName(const QString& name)
{
    setSelection(nameStart(), cursorPosition() - nameStart());
    insert(name);
}

} // namespace battlesheet
