#pragma once

#include "phones/http/HttpServer.h"

namespace battlesheet {

/// The phone page as it is built into the program, with its words in each language, by path.
const std::map<QString, HttpReply>& pageFiles();
/// It changes with any of those files, so that a page from another version can tell, and reload itself.
const QString& pageVersion();

} // namespace battlesheet
