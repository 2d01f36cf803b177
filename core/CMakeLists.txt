# Standard C++ only: no Qt, no I/O and no prose.
battlesheet_room(dice)
battlesheet_room(rules LINKS core::dice)
battlesheet_room(battle LINKS core::rules tl::expected)
battlesheet_room(analysis LINKS core::battle)
battlesheet_room(armies LINKS core::battle)
battlesheet_room(history LINKS core::battle)

# Qt Core, and no SQL.
battlesheet_room(text QT Core LINKS core::analysis core::armies core::history battlesheet_translations)
battlesheet_room(formats QT Core LINKS core::text battlesheet_resources PRIVATE_LINKS nlohmann_json::nlohmann_json)
battlesheet_room(import QT Core LINKS core::formats PRIVATE_LINKS libzip libmd4c)

battlesheet_room(store QT Core LINKS core::formats Qt6::Sql)
battlesheet_room(session QT Core LINKS core::store)
battlesheet_room(library QT Core LINKS core::session core::import)

add_subdirectory(release1)
