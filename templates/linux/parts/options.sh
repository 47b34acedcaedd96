usage() {
  cat <<TEXT
Usage: sh install.sh [options]
Installs the locked $NAME stack. It needs no Python, conda or root, and never installs a driver.

  --prefix DIR        where to install (default ~/.cudarig/envs/$NAME;
                      with --system, /opt/cudarig/$NAME)
  --nvcc auto|none|PATH
                      where nvcc comes from (default $NVCC). Typed out, auto fails without one
  --bashrc            activate it from ~/.bashrc
  --system            put NVIDIA's libraries on the system's loader path (needs root)
  --cache DIR         where downloads are kept (default ~/.cache/cudarig)
  --offline           use only the cache and the bundle's downloads/ folder
  --channel URL       a mirror of the conda channel (or set CUDARIG_CHANNEL)
  --index-url URL     another package index (or set CUDARIG_INDEX_URL)
  --mirror FROM=TO    fetch URLs that start with FROM from TO; can be repeated
  --ignore-hardware   install even if the driver or the GPUs do not fit the stack
  --allow-unverified  accept a file fetched by hand for which no checksum is known
  --rehash            hash all that is taken from the cache, even if it looks unchanged
  --dry-run           check everything and say what would be done
TEXT
}

parse_options() {
  prefix='' cache='' nvcc=$NVCC bashrc='' system='' offline='' allow_unverified='' dry_run=''
  channel=${CUDARIG_CHANNEL-} index=${CUDARIG_INDEX_URL-} mirrors='' ignore_hardware='' rehash=''
  nvcc_required=$NVCC_REQUIRED
  # They can hold passwords, which no program started from here needs.
  unset CUDARIG_CHANNEL CUDARIG_INDEX_URL
  while [ $# -gt 0 ]; do
    case $1 in
      --*=*)
        option=$1
        shift
        set -- "${option%%=*}" "${option#*=}" "$@"
        continue
        ;;
      --prefix) need_value "$@" && prefix=$2 && shift ;;
      --cache) need_value "$@" && cache=$2 && shift ;;
      --nvcc) need_value "$@" && nvcc=$2 && nvcc_required=1 && shift ;;
      --channel) need_value "$@" && channel=$2 && shift ;;
      --index-url) need_value "$@" && index=$2 && shift ;;
      --mirror)
        need_value "$@"
        add_mirror "$2"
        shift
        ;;
      --bashrc) bashrc=1 ;;
      --system) system=1 ;;
      --offline) offline=1 ;;
      --ignore-hardware) ignore_hardware=1 ;;
      --rehash) rehash=1 ;;
      --allow-unverified) allow_unverified=1 ;;
      --dry-run) dry_run=1 ;;
      -h | --help) usage && exit 0 ;;
      *) die 1 "Unknown option: $1" "See --help." ;;
    esac
    shift
  done
  [ -z "$channel" ] || check_url --channel "$channel"
  [ -z "$index" ] || check_url --index-url "$index"
  settle_folders
}

settle_folders() {
  [ -n "$prefix" ] || [ -z "$system" ] || prefix=/opt/cudarig/$NAME
  settle_prefix
  [ -n "$cache${XDG_CACHE_HOME-}${HOME-}" ] || die 1 "HOME is not set." "Pass --cache DIR."
  [ -z "$bashrc" ] || [ -n "${HOME-}" ] || die 1 "HOME is not set, so --bashrc has no file."
  make_absolute "${cache:-${XDG_CACHE_HOME:-$HOME/.cache}/cudarig}"
  cache=$absolute
  packages=${CONDA_PKGS_DIRS-}
  packages=${packages%%,*}
  make_absolute "${packages:-$cache/conda}"
  packages=$absolute
}

# The URL is not repeated: in a malformed one, the password cannot be found and hidden.
check_url() {
  case $2 in
    *[[:space:][:cntrl:]\"\\]*)
      die 2 "The URL for $1 has a space, a line break, a double quote or a backslash in it." \
        "A URL cannot hold those. Write them as %20, %0A, %22 and %5C."
      ;;
    http://?* | https://?* | file:///*) ;;
    *) die 2 "$1 needs a URL that starts with https://, http:// or file:///." ;;
  esac
}

add_mirror() {
  case $1 in ?*=?*) ;; *) die 1 "--mirror needs FROM=TO." "See --help." ;; esac
  check_url --mirror "${1%%=*}"
  check_url --mirror "${1#*=}"
  mirrors=$mirrors$1$NEWLINE
}
