#pragma once

namespace battlesheet {

/// Where Windows names a font that it does not have, as Wine does, Qt would take the first of all, serifs or not.
void substituteSystemFont();

} // namespace battlesheet
