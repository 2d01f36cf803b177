#include "library/Overwriting.h"

#include "formats/Files.h"
#include "store/Backups.h"
#include "text/Tr.h"

#include <QDir>

namespace battlesheet {
namespace {

bool holdsOnlyOneSession(const QString& path)
{
    // Every copy of a library has a preference that says so, which makes it more than a session file too.
    const auto more =
        Library::open(path, {.access = Database::Access::ReadOnly}).and_then([](const std::unique_ptr<Library>& file) {
            const QString scenarios =
                file->database().format() == 1 ? QString() : " OR EXISTS (SELECT 1 FROM staged_scenarios)";
            return file->database().value("SELECT (SELECT count(*) FROM sessions) > 1 OR EXISTS (SELECT 1 FROM armies) "
                                          "OR EXISTS (SELECT 1 FROM rule_sets) OR EXISTS (SELECT 1 FROM preferences)" +
                                          scenarios);
        });
    return more && !more->toBool();
}

} // namespace

Result<> checkMayOverwrite(const QString& path)
{
    if (!QFileInfo(path).isFile())
        return {};
    const auto version = inspectHeader(path, migrations());
    const bool isOurs = version ? *version > 0 : version.error().fault != Fault::Foreign;
    if (Backups::isKeptCopy(path) || (isOurs && !holdsOnlyOneSession(path)))
        return failure(Tr::tr("That file is a library or a backup, and would be lost. Choose another name."),
                       QDir::toNativeSeparators(path));
    return {};
}

Result<> checkNotLibrary(const Library& library, const QString& path)
{
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(library.path()))
        return failure(Tr::tr("That is the library itself. Choose another name."), QDir::toNativeSeparators(path));
    return checkMayOverwrite(path);
}

Result<> writeExport(const QString& path, const QByteArray& bytes)
{
    return checkMayOverwrite(path).and_then([&] { return writeFile(path, bytes); });
}

} // namespace battlesheet
