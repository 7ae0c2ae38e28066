# shellcheck shell=bash
# Reads the words from --help, so that a new lesson or option needs no change here.
_recursion_lab() {
    local word=${COMP_WORDS[COMP_CWORD]} help words=
    help=$(LC_ALL=C LANGUAGE=en "$1" --help 2>/dev/null)
    if ((COMP_CWORD == 1)); then
        words="--help --version $(sed -n 's/^  recursion-lab \([a-z]\+\) .*/\1/p' <<<"$help")"
    elif ((COMP_CWORD == 2)); then
        words=$(awk -v command="${COMP_WORDS[1]}" '$1 == "recursion-lab" && $2 == command { print $3 }' <<<"$help")
        case $words in
        LESSON) words=$(sed -n 's/^LESSON \([a-z]\+\):.*/\1/p' <<<"$help") ;;
        LECTURE) words= ;;
        *) words=${words//|/ } ;;
        esac
    elif [[ $word == -* ]]; then
        words=$(awk -v command="${COMP_WORDS[1]}" -v lesson="${COMP_WORDS[2]}" '
            /^[^ ]/ { wanted = $1 == "Every" || $3 == command ":" || ($2 == lesson ":" && command != "check" && command != "mark" && command != "moves") }
            wanted || ($1 == "recursion-lab" && $2 == command)' <<<"$help" | grep -o -- '--[a-z-]\+' | sort -u)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _recursion_lab recursion-lab
