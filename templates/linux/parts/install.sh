usage() {
  cat <<TEXT
Usage: sh install.sh [options]
Installs the locked $NAME stack. It needs no Python, conda or root, and never installs a driver.

  --prefix DIR        where to install (default ~/.cudarig/envs/$NAME;
                      with --system, /opt/cudarig/$NAME)
  --nvcc auto|none|PATH
                      where nvcc comes from (default $NVCC)
  --bashrc            activate it from ~/.bashrc
  --system            put NVIDIA's libraries on the system's loader path (needs root)
  --cache DIR         where downloads are kept (default ~/.cache/cudarig)
  --offline           use only the cache and the bundle's downloads/ folder
  --allow-unverified  accept a file fetched by hand for which no checksum is known
  --dry-run           check everything and say what would be done
TEXT
}

parse_options() {
  prefix='' cache='' nvcc=$NVCC bashrc='' system='' offline='' allow_unverified='' dry_run=''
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
      --nvcc) need_value "$@" && nvcc=$2 && shift ;;
      --bashrc) bashrc=1 ;;
      --system) system=1 ;;
      --offline) offline=1 ;;
      --allow-unverified) allow_unverified=1 ;;
      --dry-run) dry_run=1 ;;
      -h | --help) usage && exit 0 ;;
      *) die 1 "Unknown option: $1" "See --help." ;;
    esac
    shift
  done
  [ -n "$prefix" ] || [ -z "$system" ] || prefix=/opt/cudarig/$NAME
  [ -n "$prefix" ] || prefix=$(default_prefix)
  [ -n "$cache${XDG_CACHE_HOME-}${HOME-}" ] || die 1 "HOME is not set." "Pass --cache DIR."
  [ -z "$bashrc" ] || [ -n "${HOME-}" ] || die 1 "HOME is not set, so --bashrc has no file."
  check_plain_prefix
  prefix=$(absolute "$prefix")
  cache=$(absolute "${cache:-${XDG_CACHE_HOME:-$HOME/.cache}/cudarig}")
  state=$prefix/.cudarig-install
  stamp=$prefix/conda-meta/cudarig-packages
}

check_list() {
  is_sound "$here/$1" "$2" || die 2 "$here/$1 is missing, edited or from another bundle." \
    "Run provision again, or copy the whole bundle."
}

is_older() { [ "$1" != "$2" ] && [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$1" ]; }

check_machine() {
  [ "$(uname -sm)" = "Linux x86_64" ] ||
    die 2 "This installer is for Linux x86_64, and this is $(uname -sm)."
  for tool in sha256sum tar find cmp; do
    has "$tool" || die 2 "$tool is missing." "Install it with the system's package manager."
  done
  [ -n "$offline" ] || has curl || has wget || die 2 "Neither curl nor wget is installed."
  glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null | cut -d ' ' -f 2)
  if [ -z "$glibc" ] || is_older "$glibc" "$GLIBC"; then
    die 2 "This stack needs glibc $GLIBC or later, and this machine has ${glibc:-none}."
  fi
  [ -z "$system" ] || [ "$(id -u)" = 0 ] || die 2 "--system needs root." "Use sudo, or drop it."
  [ -n "$DRIVER" ] || return 0
  driver=$(nvidia-smi --query-gpu=driver_version --format=csv,noheader 2>/dev/null | head -n 1)
  case $driver in
    [0-9]*) ! is_older "$driver" "$DRIVER" || warn "driver $driver is older than $DRIVER." ;;
    *) warn "no NVIDIA driver is running. Using a GPU takes driver $DRIVER or later." ;;
  esac
}

step() {
  step_number=$((step_number + 1))
  say "[$step_number/$step_count] $*"
}

unpack_micromamba() {
  fetch "$@"
  bunzip "$(cached "$@")" | tar -xf - -C "$state" bin/micromamba ||
    die 5 "Cannot unpack $1." "Install bzip2, then run this again."
}

packages_unpacked() {
  sed -En 's,^[^#@].*/(.*)\.(conda|tar\.bz2)#.*,/\1/info/,p' "$here/explicit.txt" >"$state/names"
  unpacked=$(find "$packages" -maxdepth 8 -name repodata_record.json 2>/dev/null |
    grep -cFf "$state/names" || :)
  echo ", $unpacked of $(wc -l <"$state/names") unpacked"
}

# Into a log, because its --quiet also hides why it failed.
run_micromamba() {
  CONDA_PKGS_DIRS=$packages MAMBA_REGISTER_ENVS=false exec "$state/bin/micromamba" install --yes \
    --root-prefix "$cache/mamba" --prefix "$prefix" --file "$here/explicit.txt" \
    ${offline:+--offline} >"$state/micromamba.log" 2>&1
}

install_conda_packages() {
  packages=${CONDA_PKGS_DIRS:-$cache/conda}
  mkdir -p "$prefix/conda-meta"
  : >"$prefix/conda-meta/history"
  if ! supervise "conda packages" packages_unpacked run_micromamba; then
    tail -n 12 "$state/micromamba.log" >&2
    die 5 "micromamba could not install the conda packages." "Its log is $state/micromamba.log"
  fi
  [ -x "$prefix/bin/python" ] || die 5 "micromamba left no Python in $prefix."
}

fetch_files() {
  trap 'kill "$child" 2>/dev/null; exit 130' TERM
  each_vendor_file fetch
  each_index_file fetch
}

list_wheel() {
  case $1 in *.whl) ln -s "$(cached "$@")" "$state/wheels/$1" ;; esac
}

# The user's pip and Python settings could send a package elsewhere, or replace what conda put in.
isolated() {
  # shellcheck disable=SC2046 # Variable names hold no spaces.
  unset $(env | sed -n 's/^\(PIP_[A-Z_]*\)=.*/\1/p') PYTHONPATH PYTHONHOME
  PIP_CONFIG_FILE=/dev/null PIP_ROOT_USER_ACTION=ignore PIP_DISABLE_PIP_VERSION_CHECK=1 \
    PYTHONNOUSERSITE=1 exec "$prefix/bin/python" -I "$@"
}

install_wheels() {
  rm -rf "$state/wheels"
  mkdir "$state/wheels"
  each_vendor_file list_wheel
  each_index_file list_wheel
  set -- "$state"/wheels/*.whl
  [ -e "$1" ] || return 0
  supervise wheels : isolated -m pip install --quiet --no-index --no-deps \
    --no-warn-script-location "$@" || die 5 "pip could not install the wheels." "See above."
}

finish() {
  supervise "$1" : activated_python "$bundle/tools/finish.py" "$1" "$here/layout.json" "$cache" ||
    die 5 "The last install step ($1) failed." "Its message is above."
}

activated_python() {
  # shellcheck disable=SC1091 # Written a moment ago.
  . "$prefix/activate.sh"
  isolated "$@"
}

build_environment() {
  step "micromamba"
  with_micromamba unpack_micromamba
  set_aside_previous
  step "$CONDA_PACKAGES"
  unlocked fetch_files &
  fetcher=$!
  install_conda_packages
  step "wheels and vendor files"
  wait "$fetcher" || exit "$?"
  fetcher=
  install_wheels
  write_activation
  finish lay-out
}

clean_up() {
  exit_code=$?
  trap '' INT TERM HUP
  for process in $child $fetcher; do
    kill "$process" 2>/dev/null && { wait "$process" 2>/dev/null || :; }
  done
  if [ -n "$claimed" ]; then
    restore_previous
    rm -rf "${state:?}/bin" "$state/wheels" "$state/names"
  fi
  # A command that failed by itself has said why, but not in this installer's exit codes.
  [ "$exit_code" != 1 ] || [ -z "$claimed" ] || exit 5
}

describe_plan() {
  if [ -n "$up_to_date" ]; then
    say "$NAME is already installed in $prefix"
  else
    say "Installing $NAME into $prefix (download: $DOWNLOAD, less what is cached)"
  fi
  [ "$cuda_home" = "$prefix" ] || say "nvcc: $cuda_home${run_installer:+, from the NVIDIA installer}"
}

main() {
  child='' fetcher='' claimed='' up_to_date='' step_number=0 step_count=1
  trap clean_up EXIT
  trap 'exit 130' INT TERM HUP
  here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
  bundle=${here%/*}
  parse_options "$@"
  check_machine
  check_bundle
  check_prefix
  if [ "$(cat "$stamp" 2>/dev/null)" = "$PACKAGES_ID" ] && [ -x "$prefix/bin/python" ] &&
    [ ! -d "$state/previous" ]; then
    up_to_date=1
  fi
  choose_toolkit
  if [ -z "$up_to_date" ]; then
    each_vendor_file require_vendor_file
    each_index_file require_file
    with_micromamba require_file
    step_count=$((step_count + 3))
  fi
  describe_plan
  if [ -n "$dry_run" ]; then
    say "Dry run: the checks passed, and nothing was changed."
    return 0
  fi

  claim_prefix
  [ -z "$run_installer" ] || step_count=$((step_count + 1))
  [ -n "$up_to_date" ] || build_environment
  if [ -n "$run_installer" ]; then
    step "the CUDA $CUDA toolkit"
    with_installer install_toolkit
  fi
  step "activation"
  write_activation
  finish commands
  if [ -z "$up_to_date" ]; then
    echo "$PACKAGES_ID" >"$stamp"
    discard_previous
  fi
  [ -z "$bashrc" ] || edit_bashrc
  [ -z "$system" ] || write_system_files
  say "Done. To use it:  . $prefix/activate.sh"
}
