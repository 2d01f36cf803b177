#include "forms/window/ViewMenu.h"

#include "render/Theme.h"
#include "text/Language.h"
#include "text/Names.h"
#include "widgets/common/AppStyle.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

namespace battlesheet {
namespace {

using Appearance = Settings::Appearance;

QPalette paletteOf(QColor window, QColor base, QColor text)
{
    QPalette palette(mixed(window, base, 0.4F), window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.55F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.04F));
    palette.setColor(QPalette::PlaceholderText, mixed(text, base, 0.45F));
    palette.setColor(QPalette::Highlight, QColor(0x2f6fb3));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, mixed(QColor(0x2f6fb3), text, 0.3F));
    return palette;
}

void addSwitch(QMenu* menu, Settings& settings, const Settings::Key<bool>& key, const QString& text)
{
    QAction* action = menu->addAction(text);
    action->setObjectName(key.name);
    action->setCheckable(true);
    action->setChecked(settings.get(key));
    QObject::connect(action, &QAction::toggled, &settings, [&settings, key](bool on) {
        // The unit of distance must be in force before anyone hears of the change.
        if (key.name == Settings::centimetres.name)
            setLocalLengths(on ? Lengths::Centimetres : Lengths::AsInRules);
        settings.set(key, on);
    });
}

void addLanguages(QMenu* menu, Settings& settings)
{
    auto* group = new QActionGroup(menu);
    for (const QString& code : QStringList{QString()} + languages()) {
        // Each in its own words, for whoever cannot read the present one.
        QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName();
        name = code.isEmpty() ? local.tr("As the system") : name.left(1).toUpper() + name.mid(1);
        QAction* action =
            group->addAction(menu->addAction(name, &settings, [&settings, code] { settings.chooseLanguage(code); }));
        action->setCheckable(true);
        action->setChecked(settings.get(Settings::language) == code);
    }
    menu->addSeparator();
    menu->addAction(local.tr("Translations are machine-translated"))->setEnabled(false);
}

} // namespace

void applyAppearance(const Settings& settings)
{
    static const QPalette system = QApplication::palette();
    setLocalLengths(settings.get(Settings::centimetres) ? Lengths::Centimetres : Lengths::AsInRules);
    QPalette wanted = system;
    if (settings.get(Settings::appearance) == qToUnderlying(Appearance::Light))
        wanted = paletteOf(QColor(0xf1f0ea), Qt::white, QColor(0x14171a));
    else if (settings.get(Settings::appearance) == qToUnderlying(Appearance::Dark))
        wanted = paletteOf(QColor(0x1b1d20), QColor(0x282b30), QColor(0xf0f0ec));
    AppStyle::install();
    if (wanted != QApplication::palette())
        QApplication::setPalette(wanted);
}

QMenu* viewMenu(Settings& settings, QWidget* window)
{
    auto* menu = new QMenu(local.tr("&View"), window);
    const auto zoomBy = [&settings](double factor) {
        return [&settings, factor] {
            settings.set(Settings::zoom, std::clamp(settings.get(Settings::zoom) * factor, 0.6, 3.0));
        };
    };
    menu->addAction(local.tr("Zoom &in"), &settings, zoomBy(1.15))
        ->setShortcuts({QKeySequence::ZoomIn, QKeySequence("Ctrl+=")});
    menu->addAction(local.tr("Zoom &out"), QKeySequence::ZoomOut, &settings, zoomBy(1 / 1.15));
    menu->addAction(local.tr("&Usual size"), QKeySequence("Ctrl+0"), &settings,
                    [&settings] { settings.set(Settings::zoom, 1); });
    menu->addSeparator();
    addSwitch(menu, settings, Settings::showOdds, local.tr("Show the o&dds"));
    addSwitch(menu, settings, Settings::centimetres, local.tr("Show inches as &centimetres"));

    QMenu* appearance = menu->addMenu(local.tr("&Appearance"));
    auto* group = new QActionGroup(appearance);
    for (int index = 0; const QString& text : {local.tr("As the system"), local.tr("Light"), local.tr("Dark")}) {
        QAction* action = group->addAction(appearance->addAction(text, &settings, [&settings, index] {
            settings.set(Settings::appearance, index);
            applyAppearance(settings);
        }));
        action->setCheckable(true);
        action->setChecked(settings.get(Settings::appearance) == index++);
    }
    addLanguages(menu->addMenu(local.tr("&Language")), settings);
    return menu;
}

} // namespace battlesheet
