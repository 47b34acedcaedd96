# Every function that takes a FILE gets five words: NAME URL SHA256 SIZE BY_HAND_PAGE.

sha256_of() { sha256sum <"$1" | cut -d ' ' -f 1; }
cached() { printf '%s/files/%.16s/%s\n' "$cache" "${3:-unverified}" "$1"; }
is_sound() { [ -f "$1" ] && { [ -z "$2" ] || [ "$(sha256_of "$1")" = "$2" ]; }; }

supplied_copy() {
  for supplied in "$bundle/downloads/$1" "$cache/$1"; do
    if [ -f "$supplied" ]; then
      printf '%s\n' "$supplied"
      return 0
    fi
  done
  return 1
}

is_at_hand() { supplied_copy "$1" >/dev/null || [ -f "$(cached "$@")" ]; }

is_reachable() {
  [ -z "$offline" ] || return 1
  case $1 in file://*) return 0 ;; esac
  if has curl; then
    case $(curl -sLI --netrc-optional --max-time 20 -o /dev/null -w '%{http_code}' "$1") in
      2??) ;;
      # A signed link can refuse HEAD and still serve the file.
      403 | 405) [ "$(curl -fsL --max-time 20 -r 0-0 "$1" | head -c 1 | wc -c)" = 1 ] ;;
      *) return 1 ;;
    esac
  else
    wget -q --spider --tries 1 --timeout 20 "$1"
  fi
}

# Stops the install before its first download if a FILE will not be obtainable.
require_file() {
  place="Put it in $bundle/downloads/ and run this again."
  if [ -n "$5" ] && ! is_at_hand "$@"; then
    [ -n "$3" ] || place="$place Add --allow-unverified, as no checksum is known for it."
    die 2 "$1 has to be fetched by hand." "Get it from $5" "$place"
  elif [ -z "$3" ] && [ -z "$allow_unverified" ]; then
    die 2 "No checksum is known for $1." "If you trust your copy, add --allow-unverified."
  elif [ -n "$offline" ] && ! is_at_hand "$@"; then
    die 5 "$1 is not in the cache, and --offline forbids fetching it." "$place"
  fi
}

require_vendor_file() {
  require_file "$@"
  is_at_hand "$@" || is_reachable "$2" ||
    die 5 "Cannot reach $2" "Check the network, or fetch that file elsewhere." "$place"
}

transfer() {
  growing=$2
  if has curl; then
    supervise "$3" megabytes_so_far exec curl -fsSL --netrc-optional --retry 2 \
      --connect-timeout 30 --speed-limit 1 --speed-time 60 -C - -o "$2" "$1"
  else
    supervise "$3" megabytes_so_far exec wget -q -c --tries 3 --timeout 60 -O "$2" "$1"
  fi
}

megabytes_so_far() { [ ! -f "$growing" ] || echo ", $(($(wc -c <"$growing") / 1000000)) MB"; }

fetch() {
  target=$(cached "$@")
  mkdir -p "${target%/*}"
  if copy=$(supplied_copy "$1"); then
    is_sound "$copy" "$3" ||
      die 2 "$copy does not match the locked sha256 $3." "Fetch it again, or remove it."
    ln -f "$copy" "$target" 2>/dev/null || cmp -s "$copy" "$target" || cp -f "$copy" "$target"
    return 0
  fi
  if is_sound "$target" "$3"; then return 0; fi
  rm -f "$target"
  if [ -n "$offline$5" ]; then die 5 "The cached $1 is damaged." "Fetch it again."; fi
  say "      fetching $1${4:+ ($4)}"
  for attempt in 1 2 3; do
    # A cut transfer is resumed once. A whole one that is wrong starts afresh.
    if transfer "$2" "$target.part" "$1"; then arrived=1; else arrived=; fi
    if is_sound "$target.part" "$3"; then
      mv -f "$target.part" "$target"
      return 0
    fi
    if [ -n "$arrived" ] || [ "$attempt" = 2 ]; then rm -f "$target.part"; fi
  done
  [ -z "$arrived" ] ||
    die 5 "$2 does not match the locked sha256 $3." "Nothing from it was installed."
  die 5 "Cannot download $2" "Check the network and your proxy settings, then run this again."
}

# supervise LABEL GAUGE COMMAND...: runs it so that a signal stops it, for which it must exec its
# program. Every ten seconds it shows the label, the time, and what the function GAUGE prints.
supervise() {
  label=$1 gauge=$2
  shift 2
  unlocked "$@" >&2 &
  child=$!
  unlocked tick "$label" "$gauge" "$child" >/dev/null &
  ticker=$!
  status=0
  wait "$child" || status=$?
  kill "$ticker" 2>/dev/null || :
  child=
  return "$status"
}

# For background jobs, which must not keep the prefix locked after the installer has gone.
unlocked() {
  exec 9>&-
  "$@"
}

tick() {
  seconds=0
  while sleep 1 2>/dev/null && kill -0 "$3" 2>/dev/null; do
    seconds=$((seconds + 1))
    [ $((seconds % 10)) = 0 ] || continue
    say "      $1: $seconds s$("$2")"
  done
}

# micromamba comes as .tar.bz2, and a minimal system often has no bzip2 program.
bunzip() {
  for tool in lbzip2 bzip2; do
    if has "$tool"; then
      "$tool" -dc <"$1"
      return
    fi
  done
  if [ -x /usr/lib/apt/apt-helper ]; then
    /usr/lib/apt/apt-helper cat-file "$1"
  elif has busybox; then
    busybox bzcat <"$1"
  elif tool=$(command -v python3 || command -v /usr/libexec/platform-python); then
    "$tool" -I -c 'import bz2, sys; sys.stdout.buffer.write(bz2.open(sys.argv[1]).read())' "$1"
  else
    return 1
  fi
}
