# The prefix's own records are in $state. While an environment is being replaced, the old one waits
# in $state/previous, so that a failure, or the next run after a kill, can put it back.

is_plain_path() {
  case $1 in
    *[[:space:][:cntrl:]]* | *[\"\'\`\\\$\&\|\;\<\>\(\)\{\}\[\]\*\?\!\#%:,]*) return 1 ;;
  esac
}

check_plain_prefix() {
  is_plain_path "$prefix" || die 2 "The prefix has a space or a shell symbol in it: $prefix" \
    "gcc, ninja and torch's extension builds do not quote it. Choose a plainer --prefix."
}

check_prefix() {
  check_plain_prefix
  if [ -e "$prefix" ] && [ ! -d "$state" ]; then
    if [ ! -d "$prefix" ] || [ -n "$(ls -A "$prefix")" ]; then
      die 2 "$prefix holds files that cudarig did not put there." "Choose a new or empty --prefix."
    fi
  fi
  case $cache/ in "$prefix"/*) die 2 "The cache is inside the prefix." "Pass --cache DIR." ;; esac
  case $bundle/ in "$prefix"/*) die 2 "The bundle is inside the prefix." "Move it out." ;; esac
  require_writable "$prefix" --prefix
  require_writable "$cache" --cache
}

require_writable() {
  existing=$1
  while [ ! -e "$existing" ]; do existing=$(dirname "$existing"); done
  if [ ! -d "$existing" ] || [ ! -w "$existing" ]; then
    die 2 "Cannot write to $existing." "Choose another $2."
  fi
}

claim_prefix() {
  mkdir -p "$state" "$cache" || die 2 "Cannot create $prefix or $cache." "Choose other folders."
  if has flock; then
    exec 9>"$state/lock"
    flock -n 9 || die 5 "Another installer is at work in $prefix." "Wait for it to finish."
  fi
  claimed=1
  restore_previous
}

entries_of() {
  entries_in=$1
  shift
  find "$entries_in/" -mindepth 1 -maxdepth 1 ! -name "${state##*/}" -exec "$@" {} +
}

set_aside_previous() {
  mkdir "$state/moving"
  entries_of "$prefix" mv -t "$state/moving"
  mv "$state/moving" "$state/previous"
}

restore_previous() {
  if [ -d "$state/previous" ]; then
    entries_of "$prefix" rm -rf
    mv "$state/previous" "$state/moving"
  fi
  if [ -d "$state/moving" ]; then
    entries_of "$state/moving" mv -t "$prefix"
    rmdir "$state/moving"
  fi
  rm -rf "$state/discarded"
}

discard_previous() {
  mv "$state/previous" "$state/discarded"
  rm -rf "$state/discarded"
}
