# The targets and header names of release 1, for programs that were written against it. Nothing in the product links
# these, so its own code cannot see them.
#
# Each of HEADERS is room/Name, or OldName=room/Name, and gets a header that only forwards. One whose contents have
# changed as well is written by hand, in this folder.
function(release1_target name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;HEADERS")
    foreach(header IN LISTS arg_HEADERS)
        get_filename_component(old "${header}" NAME)
        if(header MATCHES "(.*)=(.*)")
            set(old "${CMAKE_MATCH_1}")
            set(header "${CMAKE_MATCH_2}")
        endif()
        # Where the disk ignores letter case, Limits.h would hide <limits.h>. Release 1 never built there.
        if(NOT (old STREQUAL "Limits" AND EXISTS "${CMAKE_CURRENT_BINARY_DIR}/../RELEASE1"))
            file(CONFIGURE OUTPUT "include/${old}.h" CONTENT "#include \"${header}.h\"\n")
        endif()
    endforeach()
    add_library(battlesheet_${name} INTERFACE)
    add_library(battlesheet::${name} ALIAS battlesheet_${name})
    target_include_directories(battlesheet_${name} INTERFACE . "${CMAKE_CURRENT_BINARY_DIR}/include")
    target_link_libraries(battlesheet_${name} INTERFACE ${arg_LINKS})
endfunction()

release1_target(dice LINKS core::dice HEADERS
    dice/Dice dice/Generator)
release1_target(rules LINKS core::rules battlesheet::dice HEADERS
    rules/Artillery rules/Decimal rules/Factors rules/Levels Limits=rules/SizeLimits rules/Roster rules/RuleSet
    rules/Sheet rules/Volley)
release1_target(battle LINKS core::armies core::history battlesheet::rules HEADERS
    battle/Action history/Amend battle/Answerers armies/ArmyEdits battle/Battle armies/Campaign history/CatchUpDraft
    battle/Effect battle/Entry battle/Ids battle/Muster battle/OrderOfBattle battle/Phase battle/Prompt
    battle/Refusal battle/Resolve battle/Scenario battle/Throw play/Exchange=battle/play/Exchange
    play/Procedures=battle/play/Procedures)
release1_target(analysis LINKS core::analysis battlesheet::battle HEADERS
    analysis/Account analysis/Highlights analysis/Luck analysis/Odds analysis/Outcomes analysis/Statistics
    analysis/Trials)
release1_target(formats LINKS core::import battlesheet::analysis HEADERS
    formats/ActionJson import/ArmyCsv formats/CsvWriter formats/EntryJson text/Error formats/Files formats/Json
    JsonWords=text/StoredWords text/Language formats/OddsJson formats/RuleSetJson formats/ScenarioJson
    formats/Shipped formats/StateJson text/Tr)
release1_target(store LINKS core::store battlesheet::formats HEADERS
    store/Backups store/Database store/Library store/Schema store/SessionStore store/Shelf store/Timestamp)
# The product itself keeps a half-finished action as an ExchangeDraft.
add_library(battlesheet_draft STATIC EXCLUDE_FROM_ALL Draft.cpp)
target_link_libraries(battlesheet_draft PUBLIC core::history)

release1_target(session LINKS battlesheet_draft core::library battlesheet::store HEADERS
    history/GunMemory history/History session/LogRecord library/Records
    library/Sequels session/Session Transfer=library/SessionFiles Typed=text/TypedNumbers)
