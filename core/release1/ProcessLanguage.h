#pragma once

#include "text/Language.h"

namespace battlesheet {

/// Release 1 had one language and one unit of length for the whole process.
inline Language& processLanguage()
{
    static Language language;
    return language;
}

} // namespace battlesheet
