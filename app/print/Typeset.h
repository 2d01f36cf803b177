#pragma once

#include "print/Article.h"
#include "print/Flow.h"
#include "text/Language.h"

namespace battlesheet {

/// Sets passages in a flow, in type of a size. A table that runs over a break repeats its header. A picture
/// takes at most a share of the page's height.
void typeset(Flow& flow, const Passages& passages, int size, qreal pictureShare = 0.4);

/// A whole article, with its title on every page.
Printout printoutOf(const Language& language, const Article& article, const QPageLayout& layout,
                    const QString& caption);

} // namespace battlesheet
