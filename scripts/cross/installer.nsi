; Installs for the one user, so it needs no administrator. scripts/cross/package compiles it.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Battlesheet"
!define CLASSES "Software\Classes"

Name "Battlesheet"
BrandingText "Battlesheet ${VERSION}"
OutFile "battlesheet-${VERSION}-setup.exe"
; Not $LOCALAPPDATA\Battlesheet, which is where the player's library is.
InstallDir "$LOCALAPPDATA\Programs\Battlesheet"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\battlesheet.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(LibraryStays)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language NAME SESSION SCENARIO STAYS
    !insertmacro MUI_LANGUAGE ${NAME}
    LangString Session 0 "${SESSION}"
    LangString Scenario 0 "${SCENARIO}"
    LangString LibraryStays 0 "${STAYS}"
!macroend
!insertmacro Language English "Battlesheet session" "Battlesheet scenario" \
    "This removes the program. Your armies, battles and settings stay."
!insertmacro Language German "Battlesheet-Partie" "Battlesheet-Szenario" \
    "Das Programm wird entfernt. Armeen, Schlachten und Einstellungen bleiben erhalten."
!insertmacro Language French "Partie Battlesheet" "Scénario Battlesheet" \
    "Le programme sera supprimé. Vos armées, batailles et réglages sont conservés."
!insertmacro Language Italian "Partita di Battlesheet" "Scenario di Battlesheet" \
    "Il programma sarà rimosso. Eserciti, battaglie e impostazioni restano."

!macro FileType ID TITLE EXTENSION
    WriteRegStr HKCU "${CLASSES}\${ID}" "" "${TITLE}"
    WriteRegStr HKCU "${CLASSES}\${ID}\DefaultIcon" "" "$INSTDIR\battlesheet.exe,0"
    WriteRegStr HKCU "${CLASSES}\${ID}\shell\open\command" "" '"$INSTDIR\battlesheet.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${ID}" ""
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "Battlesheet\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Battlesheet.lnk" "$INSTDIR\battlesheet.exe"

    !insertmacro FileType Battlesheet.Session "$(Session)" .battlesheet
    WriteRegStr HKCU "${CLASSES}\.battlesheet" "" Battlesheet.Session
    ; Windows goes by the last extension alone, so a scenario gets only an entry under "Open with".
    !insertmacro FileType Battlesheet.Scenario "$(Scenario)" .json
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${UNINSTALL}" DisplayName "Battlesheet"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\battlesheet.exe"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
    !include files.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Battlesheet.lnk"

    DeleteRegKey HKCU "${CLASSES}\.battlesheet"
    DeleteRegValue HKCU "${CLASSES}\.json\OpenWithProgids" Battlesheet.Scenario
    DeleteRegKey HKCU "${CLASSES}\Battlesheet.Session"
    DeleteRegKey HKCU "${CLASSES}\Battlesheet.Scenario"
    DeleteRegKey HKCU "${UNINSTALL}"
    ${NotifyShell_AssocChanged}
SectionEnd
