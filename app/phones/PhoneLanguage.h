#pragma once

#include "phones/http/HttpServer.h"
#include "text/Language.h"

namespace battlesheet {

/// The first of `Accept-Language` that ships. Browsers list them best first.
QString languageCodeOf(const HttpRequest& request);
/// With the unit of length that the phone has asked for.
Language languageOf(const HttpRequest& request);

} // namespace battlesheet
