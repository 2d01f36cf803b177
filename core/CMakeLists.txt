# Standard C++ only: no Qt, no I/O and no prose.
battlesheet_room(dice)
battlesheet_room(rules LINKS core::dice tl::expected)
battlesheet_room(battle LINKS core::rules)
battlesheet_room(analysis LINKS core::battle)
battlesheet_room(armies LINKS core::battle)
battlesheet_room(history LINKS core::analysis)

# Qt Core, and no SQL.
battlesheet_room(text QT Core LINKS core::analysis core::armies core::history battlesheet_translations PRIVATE_LINKS libmd4c)
battlesheet_room(formats QT Core LINKS core::text battlesheet_resources)
battlesheet_room(import QT Core LINKS core::formats PRIVATE_LINKS libzip libmd4c)

battlesheet_room(store QT Core LINKS core::formats Qt6::Sql)
battlesheet_room(session QT Core LINKS core::store)
battlesheet_room(library QT Core LINKS core::session core::import)
