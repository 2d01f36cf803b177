#include "forms/window/Manual.h"

#include "formats/Files.h"
#include "render/Theme.h"
#include "text/Language.h"

#include <QApplication>
#include <QBoxLayout>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include <memory>

namespace battlesheet {
namespace {

const QString firstPage = "first-game.md";

/// As links between Markdown pages name a heading: "Back from paper" is "back-from-paper".
QString anchorOf(const QString& heading)
{
    return heading.toLower().remove(QRegularExpression("[^a-z0-9 -]")).replace(u' ', u'-');
}

/// Qt lays out Markdown without room to breathe, and pictures at their full size.
void typeset(QTextDocument& document, const Theme& theme, int width)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat spacing = block.blockFormat();
        if (spacing.headingLevel() > 0) {
            spacing.setTopMargin(spacing.headingLevel() > 1 ? 18 : 0);
            spacing.setBottomMargin(6);
            cursor.setBlockFormat(spacing);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (!range.format.isImageFormat())
                continue;
            const QString name = range.format.toImageFormat().name();
            const QImage picture = QImage(":/docs/" + name).convertToFormat(QImage::Format_RGB32);
            document.addResource(QTextDocument::ImageResource, QUrl(name),
                                 picture.scaledToWidth(std::min(width, picture.width()), Qt::SmoothTransformation));
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellSpacing(0);
            format.setCellPadding(5);
            format.setBottomMargin(10);
            table->setFormat(format);
            for (int cell = 0; cell < table->rows() * table->columns(); ++cell) {
                QTextTableCell each = table->cellAt(cell / table->columns(), cell % table->columns());
                QTextCharFormat shading = each.format();
                shading.setBackground(each.row() % 2 == 0 ? mixed(theme.card, theme.spent, 0.5F) : theme.card);
                each.setFormat(shading);
            }
        }
    }
    document.markContentsDirty(0, document.characterCount());
}

void showAbout(QWidget* window)
{
    const QStringList paragraphs{
        "Battlesheet " + QApplication::applicationVersion(),
        local.tr(
            "It plays the pyramid data sheets of Wally Simon (PW Review, July 1996), the artillery rules in Donald "
            "Featherstone's Wargamer's Newsletter 141 (1973), and the 1:1 losses of paperbattles.it."),
        local.tr("German, French and Italian are machine-translated. The manual is in English.")};
    auto* box = new QMessageBox(QMessageBox::NoIcon, local.tr("About Battlesheet"), paragraphs.join("\n\n"),
                                QMessageBox::Close, window);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

Manual::Manual(const QMenuBar& menus, QWidget* parent)
    : QWidget(parent, Qt::Window), m_menus(menus), m_contents(new QListWidget), m_page(new QTextBrowser)
{
    setObjectName("manual");
    setWindowTitle(local.tr("Manual"));
    resize(QSize(1100, 760).boundedTo(screen()->availableSize() * 0.92));
    const std::vector<std::pair<QString, QString>> pages{{firstPage, local.tr("Your first game")},
                                                         {"playing.md", local.tr("Playing")},
                                                         {{}, local.tr("Shortcuts")},
                                                         {"phones.md", local.tr("Phones")},
                                                         {"rules.md", local.tr("Rules")},
                                                         {"armies.md", local.tr("Armies")},
                                                         {"importing.md", local.tr("Importing a list")},
                                                         {"scenarios.md", local.tr("Scenarios")},
                                                         {"house-rules.md", local.tr("House rules")},
                                                         {"tracks.md", local.tr("Tracks and markers")},
                                                         {"your-game.md", local.tr("Your own game, step by step")},
                                                         {"procedures.md", local.tr("Procedures")},
                                                         {"printing.md", local.tr("Printing")},
                                                         {"review.md", local.tr("Sessions")},
                                                         {"report.md", local.tr("After-action report")},
                                                         {"odds.md", local.tr("Odds")},
                                                         {"safety.md", local.tr("Backups and limits")},
                                                         {"windows.md", local.tr("Windows and macOS")},
                                                         {"command-line.md", local.tr("Command line")}};
    for (const auto& [file, title] : pages)
        (new QListWidgetItem(title, m_contents))->setData(Qt::UserRole, file);
    m_contents->setAccessibleName(local.tr("Manual"));
    m_contents->setSpacing(3);
    m_contents->setFixedWidth(m_contents->sizeHintForColumn(0) + 30);
    m_page->setObjectName("manualPage");
    m_page->setAccessibleName(local.tr("Manual"));
    m_page->setOpenLinks(false);
    m_page->setFont(scaled(font(), 1.1));
    m_page->document()->setDocumentMargin(18);

    auto* row = new QHBoxLayout(this);
    row->addWidget(m_contents);
    row->addWidget(m_page, 1);
    connect(m_contents, &QListWidget::currentRowChanged, this, &Manual::showCurrent);
    connect(m_page, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (!link.path().isEmpty())
            showPage(link.path());
        if (link.hasFragment())
            m_page->scrollToAnchor(link.fragment());
    });
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
}

void Manual::showPage(const QString& file)
{
    const QSignalBlocker once(m_contents);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(Qt::UserRole).toString() == file)
            m_contents->setCurrentRow(row);
    }
    showCurrent();
}

void Manual::showCurrent()
{
    const QString file =
        m_contents->currentItem() ? m_contents->currentItem()->data(Qt::UserRole).toString() : firstPage;
    if (file.isEmpty())
        m_page->setHtml(shortcuts());
    else
        m_page->setMarkdown(QString::fromUtf8(readFile(":/docs/" + file).value_or(QByteArray())));
    typeset(*m_page->document(), Theme::of(palette()), m_page->viewport()->width() - 60);
    m_page->moveCursor(QTextCursor::Start);
    m_page->verticalScrollBar()->setValue(0);
}

QString Manual::shortcuts() const
{
    const auto plain = [](const QAction* action) { return action->text().remove(u'&').toHtmlEscaped(); };
    QString html = "<h1>" + local.tr("Shortcuts") + "</h1><p>" +
                   local.tr("A battle's own keys are listed while it is in view.") + "</p><table>";
    for (const QAction* title : m_menus.actions()) {
        html += "<tr><th colspan=2 align=left>" + plain(title) + "</th></tr>";
        for (const QAction* action : title->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                html += "<tr><td>" + action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped() +
                        "</td><td>" + plain(action) + "</td></tr>";
        }
    }
    return html + "</table>";
}

QMenu* helpMenu(const QMenuBar& menus, QWidget* window)
{
    auto* menu = new QMenu(local.tr("&Help"), window);
    // It is made when first wanted, and both entries share it.
    const auto show = [&menus, window, shared = std::make_shared<QPointer<Manual>>()](const QString& file) {
        QPointer<Manual>& manual = *shared;
        if (!manual)
            manual = new Manual(menus, window);
        manual->show();
        manual->showPage(file);
        manual->raise();
        manual->activateWindow();
    };
    menu->addAction(local.tr("Manual"), Qt::Key_F1, window, [show] { show(firstPage); });
    menu->addAction(local.tr("Shortcuts"), QKeySequence("Shift+F1"), window, [show] { show({}); });
    menu->addSeparator();
    menu->addAction(local.tr("About Battlesheet"), window, [window] { showAbout(window); })
        ->setMenuRole(QAction::AboutRole);
    menu->addAction(local.tr("About Qt"), window, &QApplication::aboutQt)->setMenuRole(QAction::AboutQtRole);
    return menu;
}

} // namespace battlesheet
