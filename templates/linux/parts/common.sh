NEWLINE='
'

# Every message passes through here, so none can show a URL's password, token or query.
say() {
  printf '%s\n' "$*" | LC_ALL=C sed -e 's|://[^ ]*@|://|g' \
    -e 's|\(://[^/ ]*\)/t/[^/ ]*|\1|g' -e 's|\(://[^? ]*\)?[^ ]*|\1|g' >&2
}

# die CODE MESSAGE [NEXT STEP]...
die() {
  explained=$1
  say "cudarig: error: $2"
  shift 2
  for line; do say "  $line"; done
  exit "$explained"
}

has() { command -v "$1" >/dev/null 2>&1; }
is_sound() { [ -f "$1" ] && [ "$(sha256sum <"$1")" = "$2  -" ]; }

# A command that failed by itself has said why, but not in cudarig's exit codes.
clean_up() {
  code=$?
  [ -z "$child" ] || kill "$child" 2>/dev/null || :
  [ -z "$draft" ] || rm -rf "$draft"
  case $code in 0 | 130 | "$explained") exit "$code" ;; esac
  die 5 "A step failed; its message is above." "Mend the cause, then run this again."
}

# In the background, because a shell takes no signal while it waits for a command.
interruptibly() {
  "$@" &
  child=$! status=0
  wait "$child" || status=$?
  child=''
  return "$status"
}

# read_options KNOWN WORD...: checks the names, and takes the few values that this script needs.
read_options() {
  known=" $1 " prefix='' cache='' offline='' dry_run='' mirrors='' channel=${CUDARIG_CHANNEL-}
  shift
  while [ $# -gt 0 ]; do
    option=${1%%=*}
    case $1 in -h | --help) usage && exit 0 ;; esac
    case $known in
      *" $option= "*)
        if [ "$option" != "$1" ]; then value=${1#*=}; else value=${2-} && { [ $# = 1 ] || shift; }; fi
        [ -n "$value" ] || die 1 "$option needs a value." "See --help."
        ;;
      *" $1 "*) ;;
      *) die 1 "Unknown option: $option" "See --help." ;;
    esac
    case $option in
      --prefix) prefix=$value ;;
      --cache) cache=$value ;;
      --channel) channel=$value ;;
      --mirror) mirrors=$mirrors$value$NEWLINE ;;
      --offline) offline=1 ;;
      --dry-run) dry_run=1 ;;
    esac
    shift
  done
  case $cache in \~/*) cache=${HOME-}/${cache#??} ;; esac
  [ -n "$cache${XDG_CACHE_HOME-}${HOME-}" ] || die 1 "HOME is not set." "Pass --cache DIR."
  cache=${cache:-${XDG_CACHE_HOME:-$HOME/.cache}/cudarig}
  case $cache in /*) ;; *) cache=$PWD/$cache ;; esac
  python=$cache/$TOOLSET/bin/python3
}

begin() {
  child='' draft='' explained=''
  trap clean_up EXIT
  trap 'exit 130' INT TERM HUP
  case $0 in */*) here=${0%/*}/ ;; *) here=. ;; esac
  here=$(CDPATH='' cd -- "$here" && pwd)
  bundle=${here%/*}
}

# start_engine TASK OPTION...: it takes this shell's place, unless a toolset has to be removed after.
start_engine() {
  task=$1
  shift
  # The engine's bytecode stays with the toolset, and out of the bundle.
  case $python in */"$TOOLSET"/bin/python3) bytecode=-Xpycache_prefix=${python%/bin/*}/bytecode ;; *) bytecode=-B ;; esac
  set -- "$python" -I -S "$bytecode" "$bundle/tools/start.py" "$task" linux "$NAME" "$bundle/" "$@"
  export MALLOC_ARENA_MAX=1 # Or each of its threads would keep what it has freed.
  [ -n "$draft" ] || exec "$@"
  interruptibly "$@" || explained=$?
  exit "${explained:-0}"
}
