#pragma once

#include "print/Article.h"
#include "report/ReportSubject.h"
#include "report/StoryText.h"

#include <QByteArray>

namespace battlesheet {

/// The after-action report. Every statement in it is derived from the actions in force, or is a player's own.
Article reportOf(const ReportSubject& subject, const Sections& sections);

/// Those of its story, for the author to type over.
std::vector<ToldChapter> chaptersOf(const ReportSubject& subject);

/// A row an action, under column names that are never translated.
QByteArray reportCsv(const Language& language, const History& history);

} // namespace battlesheet
