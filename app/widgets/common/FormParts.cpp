#include "widgets/common/FormParts.h"

#include "text/Tr.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace battlesheet {
namespace {

template <class Item>
void listItems(QComboBox& box, const std::vector<Item>& items, const QString& blank)
{
    const QSignalBlocker quiet(box);
    const QVariant before = box.currentData();
    box.clear();
    if (!blank.isEmpty())
        box.addItem(blank, QString());
    for (const Item& item : items)
        box.addItem(localName(item.name), display(item.id));
    box.setCurrentIndex(std::max(0, box.findData(before)));
}

} // namespace

StatusNote::StatusNote(const QString& name, const QString& text) : Label(text)
{
    setObjectName(name);
    if (text.isEmpty())
        hide();
}

void StatusNote::say(const QString& text)
{
    setTone(Tone::Plain);
    showText(text);
}

void StatusNote::warn(const QString& text)
{
    setTone(Tone::Warning);
    showText(text.isEmpty() ? text : "⚠ " + text);
}

QString unsavedEditText(const Error& error)
{
    // A path within the stored document means nothing to the player, who has just typed in that field.
    const bool inField = error.place.startsWith("army.") || error.place.startsWith("sides[");
    return error.fault == Fault::Stale
               ? error.cause
               : fill(Tr::tr("This change is not saved. %1"), inField ? error.cause : error.message());
}

void showSwatch(QPushButton& button, const QColor& colour)
{
    QPixmap swatch(button.iconSize());
    swatch.fill(colour);
    button.setIcon(swatch);
}

QLineEdit* lineEdit(const QString& name, int longest)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setMaxLength(longest);
    return edit;
}

QPushButton* pushButton(const QString& name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QSpinBox* spinBox(const QString& name, int least, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    return box;
}

QComboBox* comboBox(const QString& name, int characters)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setMaxVisibleItems(24);
    return box;
}

void listRuleSets(QComboBox& box, const std::vector<RuleSet>& sets, const QString& blank)
{
    listItems(box, sets, blank);
}

void listTypes(QComboBox& box, const RuleSet& rules, const QString& blank)
{
    listItems(box, rules.types, blank);
}

std::string chosenId(const QComboBox& box)
{
    return box.currentData().toString().toStdString();
}

void chooseId(QComboBox& box, const std::string& id)
{
    if (const int index = box.findData(display(id)); index >= 0)
        box.setCurrentIndex(index);
}

QString askSavePath(QWidget* parent, const QString& name, const QString& filter, const QString& suffix)
{
    static const QRegularExpression notInFileNames(R"([\\/:*?"<>|])");
    QFileDialog dialog(parent, {}, {}, filter + " (*." + suffix + u')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name.left(60).replace(notInFileNames, " ").simplified() + u'.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace battlesheet
