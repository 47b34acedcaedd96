nvcc_release() {
  "$1/bin/nvcc" --version 2>/dev/null | sed -n 's/.*release \([0-9]*\.[0-9]*\).*/\1/p'
}

# The toolkit folder that PATH means: the folder itself, its bin/, or nvcc or a link to it.
toolkit_home() {
  if [ -x "$1/bin/nvcc" ]; then
    printf '%s\n' "$1"
  elif [ -d "$1" ]; then
    dirname "$1"
  else
    dirname "$(dirname "$(readlink -f "$1" || printf '%s' "$1")")"
  fi
}

# Prints why the toolkit in DIR cannot serve this stack; nothing if it can.
toolkit_fault() {
  release=$(nvcc_release "$1")
  newest_gcc=$(sed -n 's/^#if __GNUC__ > \([0-9][0-9]*\).*/\1/p' \
    "$1/include/crt/host_config.h" 2>/dev/null | head -n 1)
  if [ -z "$release" ]; then
    echo "has no bin/nvcc that runs"
  elif [ "${release%.*}" != "${CUDA%.*}" ]; then
    echo "is CUDA $release, and this stack needs CUDA ${CUDA%.*}"
  elif [ -n "$GCC" ] && [ -n "$newest_gcc" ] && [ "$GCC" -gt "$newest_gcc" ]; then
    echo "takes gcc up to $newest_gcc, and this stack has gcc $GCC"
  elif ! is_plain_path "$1"; then
    echo "has a space or symbol in its path, which breaks torch's extension builds"
  fi
}

# find_toolkit RELEASE_PATTERN: sets cuda_home to the first sound toolkit on this machine.
find_toolkit() {
  earlier=$(sed -n "s/^_cudarig_cuda_home='\(.*\)'\$/\1/p" "$prefix/activate.sh" 2>/dev/null) || :
  for place in "${CUDA_HOME-}" "${CUDA_PATH-}" "$earlier" "$(command -v nvcc || :)" \
    "/usr/local/cuda-$CUDA" /usr/local/cuda /usr/local/cuda-* /opt/cuda /opt/cuda-* /usr; do
    [ -e "$place" ] || continue
    make_absolute "$place"
    place=$(toolkit_home "$absolute")
    case $place/ in "$prefix"/*) continue ;; esac
    # shellcheck disable=SC2254 # The pattern is meant to match.
    case $(nvcc_release "$place") in $1) ;; *) continue ;; esac
    if [ -z "$(toolkit_fault "$place")" ]; then
      cuda_home=$place
      return 0
    fi
  done
  return 1
}

installer_is_obtainable() {
  look_for_file
  [ -n "$found" ] || { [ -z "$file_page$offline" ] && host_answers; }
}

do_without_nvcc() {
  no_nvcc="No nvcc for CUDA $CUDA: this machine has no matching toolkit, and $1"
  [ -z "$nvcc_required" ] || die 5 "$no_nvcc" \
    "Use --nvcc PATH to name a CUDA ${CUDA%.*} toolkit," \
    "or --nvcc none to install everything but nvcc. Nothing was downloaded."
}

do_without_installer() {
  why=${trouble-}
  choose_source
  do_without_nvcc "NVIDIA's installer is out of reach (${url:-$file_name}${why:+ - $why})."
}

# Prints this command again, for a message to add options to.
this_command() {
  case $here in *[!A-Za-z0-9_./+-]*) script="'$(printf %s "$here" | sed "s/'/'\\\\''/g")'" ;; *) script=$here ;; esac
  printf 'sh %s/install.sh --prefix %s' "$script" "$prefix"
}

say_how_to_add_nvcc() {
  [ -n "$no_nvcc" ] || return 0
  warn "$no_nvcc"
  say "  Only compiling .cu files needs it. To add it, once that installer can be reached or is in"
  say "  $bundle/downloads/ (or with a CUDA ${CUDA%.*} toolkit's folder in place of auto):"
  say "    $(this_command) --nvcc auto"
}

# Sets cuda_home, and run_installer if NVIDIA's installer has to fill it.
choose_toolkit() {
  # With no nvcc, CUDA_HOME still points here: unset, torch would take an nvcc of any version.
  cuda_home=$prefix run_installer='' no_nvcc=''
  own_home=$prefix${TOOLKIT_HOME:+/$TOOLKIT_HOME}
  if [ -z "$CUDA" ]; then
    return 0
  elif [ "$nvcc" = none ]; then
    [ -z "$NVCC_IN_PACKAGES" ] || die 2 "nvcc is one of this bundle's locked packages." \
      "Run provision again with --nvcc none."
  elif [ "$nvcc" != auto ]; then
    make_absolute "$nvcc"
    cuda_home=$(toolkit_home "$absolute")
    fault=$(toolkit_fault "$cuda_home")
    case $absolute in *"$NEWLINE"*) fault="has a line break in its path" ;; esac
    [ -z "$fault" ] || die 2 "$nvcc $fault." \
      "Name another toolkit with --nvcc PATH, or use --nvcc auto or --nvcc none."
  elif [ -n "$NVCC_IN_PACKAGES" ]; then
    cuda_home=$own_home
  elif [ -n "$up_to_date" ] && [ -f "$own_home/.cudarig-complete" ]; then
    cuda_home=$own_home
  elif find_toolkit "$CUDA"; then
    return 0
  elif with_installer installer_is_obtainable; then
    cuda_home=$own_home run_installer=1
  elif find_toolkit "${CUDA%.*}.*"; then
    warn "using nvcc $(nvcc_release "$cuda_home") in $cuda_home, as no $CUDA is to be had."
  else
    with_installer do_without_installer || do_without_nvcc "this bundle has no installer."
  fi
}

install_toolkit() {
  put "$state/toolkit-unfinished" "$TOOLKIT_HOME"
  rm -rf "$cuda_home"
  mkdir -p "$cuda_home" "$work/tmp"
  runfile=$work/$file_folder/$file_name
  set -- "--toolkitpath=$cuda_home"
  # The older kind of installer, whose name has no ending, lacks this option.
  case $runfile in *.run) set -- "$@" "--defaultroot=$cuda_home" ;; esac
  run_nvidia_installer "$runfile" "$@" "--tmpdir=$work/tmp" || :
  fault=$(toolkit_fault "$cuda_home")
  if [ "$status" != 0 ] || [ -n "$fault" ]; then
    die 5 "NVIDIA's installer failed${fault:+: $cuda_home $fault}." \
      "It logs to /tmp/cuda-installer.log, or /var/log for root." \
      "Use --nvcc PATH or --nvcc none to do without it."
  fi
  touch "$cuda_home/.cudarig-complete"
  add_to_list "$TOOLKIT_HOME"
  rm -f "$state/toolkit-unfinished"
}
