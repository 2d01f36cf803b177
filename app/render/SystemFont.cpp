#include "render/SystemFont.h"

#include <QFont>
#include <QGuiApplication>

namespace battlesheet {

void substituteSystemFont()
{
#ifdef Q_OS_WIN
    QFont::insertSubstitutions(QGuiApplication::font().family(), {"Segoe UI", "Tahoma", "Arial", "DejaVu Sans"});
#endif
}

} // namespace battlesheet
