#include "widgets/common/FormParts.h"

#include "text/Language.h"

#include <QApplication>
#include <QFileDialog>
#include <QMimeData>
#include <QPointer>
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
        box.addItem(local.shippedName(item.name), display(item.id));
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

void finishTyping()
{
    if (QWidget* field = QApplication::focusWidget()) {
        // An editor in a table closes when it loses the keyboard, and hands that back to its table.
        const QPointer<QWidget> same(field);
        field->clearFocus();
        if (same && !QApplication::focusWidget())
            same->setFocus();
    }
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

QStringList localFilesOf(const QMimeData& dropped)
{
    QStringList files;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile())
            files << url.toLocalFile();
    }
    return files;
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
