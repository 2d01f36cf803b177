#include "forms/armies/UnknownTypesBox.h"

#include "import/Vocabulary.h"
#include "render/Text.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"

#include <QFormLayout>
#include <QScrollArea>

namespace battlesheet {
namespace {

/// More unknown types than this mean that the column holds something else.
constexpr int mostTypesOffered = 60;

} // namespace

UnknownTypesBox::UnknownTypesBox(QWidget* parent)
    : QGroupBox(local.tr("Unknown types"), parent), m_area(new QScrollArea)
{
    m_area->setAccessibleName(title());
    m_area->setWidgetResizable(true);
    m_area->setFrameShape(QFrame::NoFrame);
    (new QVBoxLayout(this))->addWidget(m_area);
}

void UnknownTypesBox::showTypes(const QStringList& unknown, const TaughtTypes& taught, const RuleSet& rules)
{
    const QStringList words = unknown.mid(0, mostTypesOffered);
    setHidden(words.isEmpty());
    if (words != m_words || rules.id != m_rulesId) {
        m_words = words;
        m_rulesId = rules.id;
        rebuild(rules);
    }
    for (qsizetype at = 0; at < m_words.size(); ++at) {
        const QSignalBlocker quiet(m_boxes[at]);
        const auto found = taught.find(nameKey(m_words[at]));
        chooseId(*m_boxes[at], found == taught.end() ? std::string() : found->second);
    }
}

void UnknownTypesBox::rebuild(const RuleSet& rules)
{
    auto* list = new QWidget;
    auto* form = new QFormLayout(list);
    form->setContentsMargins({});
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_boxes.clear();
    for (const QString& written : m_words) {
        QComboBox* box = m_boxes.emplace_back(comboBox("type:" + written));
        listTypes(*box, rules, local.tr("Choose…"));
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, box, written] { emit taught(written, chosenId(*box)); });
        const QString shown = fontMetrics().elidedText(written, Qt::ElideRight, 26 * fontMetrics().averageCharWidth());
        auto* label = new QLabel(written.isEmpty() ? local.tr("No type") : plainLabel(shown));
        label->setTextFormat(Qt::PlainText);
        label->setBuddy(box);
        form->addRow(label, box);
    }
    if (QWidget* old = m_area->takeWidget())
        old->deleteLater();
    m_area->setWidget(list);
}

} // namespace battlesheet
