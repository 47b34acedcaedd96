say() { printf '%s\n' "$*" >&2; }
warn() { say "warning: $*"; }
has() { command -v "$1" >/dev/null 2>&1; }

# die CODE MESSAGE [NEXT STEP]...
die() {
  die_code=$1
  say "cudarig: error: $2"
  shift 2
  for die_line; do say "  $die_line"; done
  exit "$die_code"
}

need_value() { [ -n "${2-}" ] || die 1 "$1 needs a value." "See --help."; }

absolute() {
  case $1 in
    /*) printf '%s\n' "$1" ;;
    \~/*) printf '%s\n' "$HOME/${1#??}" ;;
    *) printf '%s\n' "$PWD/${1#./}" ;;
  esac | sed 's|//*|/|g; s|\(.\)/$|\1|'
}

default_prefix() {
  [ -n "${HOME-}" ] || die 1 "HOME is not set." "Pass --prefix DIR."
  printf '%s\n' "$HOME/.cudarig/envs/$NAME"
}

BLOCK_START='# >>> cudarig >>>'
BLOCK_END='# <<< cudarig <<<'

# Prints FILE without cudarig's block. A block that has lost its end is left alone.
without_block() {
  if grep -qxF "$BLOCK_END" "$1"; then
    sed "/^$BLOCK_START\$/,/^$BLOCK_END\$/d" "$1"
  else
    cat "$1"
  fi
}

refresh_loader_cache() { PATH=$PATH:/sbin:/usr/sbin ldconfig; }
