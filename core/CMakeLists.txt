# Standard C++ only: no Qt, no I/O and no prose.
battlesheet_library(dice)
battlesheet_library(rules LINKS battlesheet::dice)
battlesheet_library(battle LINKS battlesheet::rules tl::expected)
battlesheet_library(analysis LINKS battlesheet::battle)

battlesheet_library(formats QT Core LINKS battlesheet::analysis battlesheet_resources battlesheet_translations PRIVATE_LINKS QuaZip::QuaZip)
battlesheet_library(store QT Core LINKS battlesheet::formats Qt6::Sql)
battlesheet_library(session QT Core LINKS battlesheet::store)
