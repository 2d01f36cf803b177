#pragma once

namespace battlesheet {

/// Qt's own style outlines a check box in a darker shade of the window, which cannot be seen on a dark one. From this
/// call on, such outlines are light wherever the palette is dark.
void useDarkStyle();

} // namespace battlesheet
