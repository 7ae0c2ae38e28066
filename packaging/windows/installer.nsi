; Installs for one user, and so needs no administrator. make-installer.cmake gives the definitions.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Recursion Lab"
BrandingText "Recursion Lab ${VERSION}"
OutFile "${INSTALLER}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\RecursionLab"
!define CLASSES "Software\Classes"
!define FILE_TYPE "RecursionLab.Lecture"
!define PROGRAM "$INSTDIR\recursion-lab.exe"
InstallDir "$LOCALAPPDATA\Programs\Recursion Lab"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON recursion-lab.ico
!define MUI_UNICON recursion-lab.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE SimpChinese
LangString Lecture ${LANG_ENGLISH} "Recursion Lab lecture"
LangString Lecture ${LANG_GERMAN} "Recursion-Lab-Vorlesung"
LangString Lecture ${LANG_SPANISH} "Clase de Recursion Lab"
LangString Lecture ${LANG_SIMPCHINESE} "Recursion Lab 讲义"

LangString Running ${LANG_ENGLISH} "Recursion Lab is running. Close it first."
LangString Running ${LANG_GERMAN} "Recursion Lab läuft noch. Schließ es zuerst."
LangString Running ${LANG_SPANISH} "Recursion Lab está abierto. Ciérralo primero."
LangString Running ${LANG_SIMPCHINESE} "Recursion Lab 正在运行。请先关闭它。"

; Windows lets nobody change a running program, which would leave the job half done.
!macro RequireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RequireClosed
    SetOutPath "$INSTDIR"
    File /r "${STAGED}\*"
    WriteUninstaller "$INSTDIR\uninstall-recursion-lab.exe"

    ; The shortcut starts in this folder, and so do the file dialogs.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Recursion Lab.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\.rlab" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(Lecture)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${ENTRY}" DisplayName "Recursion Lab"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall-recursion-lab.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall-recursion-lab.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Settings and unsaved work stay, like the user's files.
Section Uninstall
    !insertmacro RequireClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-recursion-lab.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Recursion Lab.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.rlab" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.rlab"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro AnnounceFileTypes
SectionEnd
