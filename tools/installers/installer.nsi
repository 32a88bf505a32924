; The Windows installer. It needs no administrator, and never touches the player's data folder.
; windows.py defines WORK, APP, OUT, VERSION and KILOBYTES. The translations are model-written.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define TITLE "WorldWise Wonders"
!define PROGRAM "$INSTDIR\worldwise-wonders.exe"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\WorldWiseWonders"

Name "${TITLE}"
OutFile "${OUT}"
BrandingText "${TITLE} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${KEY}" InstallLocation
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The ${TITLE} contributors"

!define MUI_ICON "${WORK}/icon.ico"
!define MUI_UNICON "${WORK}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/panel.bmp"
!define MUI_WELCOMEPAGE_TITLE "${TITLE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "${TITLE}"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French

LangString Welcome ${LANG_ENGLISH} "This installs the game for you alone, and needs no administrator.$\n$\nIf an earlier version is here, it is replaced. Your saved games stay."
LangString Welcome ${LANG_GERMAN} "Das Spiel wird nur für dich installiert, ohne Administratorrechte.$\n$\nEine ältere Version wird ersetzt. Deine gespeicherten Spiele bleiben erhalten."
LangString Welcome ${LANG_SPANISH} "El juego se instala solo para ti, sin permisos de administrador.$\n$\nSi hay una versión anterior, se sustituye. Tus partidas guardadas se conservan."
LangString Welcome ${LANG_FRENCH} "Le jeu s’installe pour vous uniquement, sans droits d’administrateur.$\n$\nUne version plus ancienne sera remplacée. Vos parties enregistrées sont conservées."
LangString Finished ${LANG_ENGLISH} "The game is now in your Start menu."
LangString Finished ${LANG_GERMAN} "Das Spiel ist jetzt in deinem Startmenü."
LangString Finished ${LANG_SPANISH} "El juego ya está en tu menú Inicio."
LangString Finished ${LANG_FRENCH} "Le jeu est maintenant dans votre menu Démarrer."
LangString Farewell ${LANG_ENGLISH} "This removes the game. Your saved games, profiles, decks and results stay on this computer."
LangString Farewell ${LANG_GERMAN} "Das Spiel wird entfernt. Gespeicherte Spiele, Profile, Kartensätze und Ergebnisse bleiben auf diesem Computer."
LangString Farewell ${LANG_SPANISH} "Se va a quitar el juego. Tus partidas guardadas, perfiles, barajas y resultados se quedan en este ordenador."
LangString Farewell ${LANG_FRENCH} "Le jeu va être supprimé. Vos parties enregistrées, profils, paquets et résultats restent sur cet ordinateur."
LangString Running ${LANG_ENGLISH} "The game is open. Close it, then try again."
LangString Running ${LANG_GERMAN} "Das Spiel ist geöffnet. Schließe es und versuche es noch einmal."
LangString Running ${LANG_SPANISH} "El juego está abierto. Ciérralo y vuelve a intentarlo."
LangString Running ${LANG_FRENCH} "Le jeu est ouvert. Fermez-le, puis réessayez."
LangString TooOld ${LANG_ENGLISH} "The game needs Windows 10 or later."
LangString TooOld ${LANG_GERMAN} "Das Spiel braucht Windows 10 oder neuer."
LangString TooOld ${LANG_SPANISH} "El juego necesita Windows 10 o posterior."
LangString TooOld ${LANG_FRENCH} "Le jeu a besoin de Windows 10 ou d’une version plus récente."

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed file
  ${DoWhile} ${FileExists} "${file}"
    ClearErrors
    FileOpen $0 "${file}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, since /D may have chosen a folder that holds other things.
!macro RemoveGame
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\worldwise-wonders.com"
  Delete "${PROGRAM}"
  Delete "$INSTDIR\worldwise-wonders.com"
  Delete "$INSTDIR\worldwise-wonders.pkg"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences\texts"
  Delete "$INSTDIR\licences\README.txt"
  RMDir "$INSTDIR\licences"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  ; A library that an earlier version left behind could be loaded in place of the right one.
  ${If} ${FileExists} "$INSTDIR\_internal\worldwise_wonders\*.*"
    !insertmacro RemoveGame
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${APP}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" Publisher "The ${TITLE} contributors"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveGame
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
