step() {
  step_number=$((step_number + 1))
  say "[$step_number/$step_count] $*"
}

is_installed() {
  [ "$(cat "$prefix/$STAMP" 2>/dev/null)" = "$PACKAGES_ID" ] && [ -x "$prefix/bin/python" ] &&
    [ ! -d "$state/previous" ] && [ ! -d "$state/moving" ]
}

# Decides what has to be done, and stops if it cannot be.
assess() {
  up_to_date='' run_installer=''
  if is_installed; then up_to_date=1; fi
  # A file that takes a person to fetch is named before any host is asked.
  [ -n "$up_to_date" ] || each_download require_file_by_hand
  choose_toolkit
  if [ -n "$up_to_date" ] && [ -z "$run_installer" ]; then return 0; fi
  find_bunzip
  choose_hasher
  look_for_all_files
  each_needed_file require_file
  check_room
  each_needed_file require_host
}

require_file_by_hand() { [ -z "$file_page" ] || require_file; }

describe_plan() {
  if [ -n "$up_to_date" ]; then
    say "$NAME is already installed in $prefix"
  else
    say "Installing $NAME into $prefix (download: $DOWNLOAD, less what is cached)"
  fi
  [ "$cuda_home" = "$prefix" ] || say "nvcc: $cuda_home${run_installer:+, from the NVIDIA installer}"
}

claim_prefix() {
  find_existing "$prefix"
  was_here=$existing
  [ ! -d "$state" ] || was_here=''
  mkdir -p "$state" || die 2 "Cannot create $prefix." "Choose another --prefix."
  hold_prefix
  # Uninstall removes the folders below this one, and no others.
  [ -z "$was_here" ] || put "$state/was-here" "$was_here"
  recover
}

set_aside_previous() {
  old_names=$(top_names "$prefix")
  mkdir "$state/moving"
  printf '%s\n' "$old_names" | cat - "$state/building" | while IFS= read -r top; do
    if [ -n "$top" ] && exists "$prefix/$top"; then mv "$prefix/$top" "$state/moving/"; fi
  done
  ls -A "$prefix" >"$state/foreign"
  mv "$state/moving" "$state/previous"
}

commit_environment() {
  echo "$PACKAGES_ID" >"$prefix/$STAMP"
  find "$prefix/" -mindepth 1 -maxdepth 1 -printf '%f\n' | LC_ALL=C grep -avFxf "$state/foreign" |
    list_under "$prefix" >"$work/files.list"
  mv "$work/files.list" "$prefix/$FILE_LIST"
  mv "$state/previous" "$state/discarded"
  discard_previous
}

start_work() {
  hold_cache
  mkdir "$work" "$work/taken" "$work/tarballs" "$work/wheels"
  each_needed_file link_file
}

# The old environment works until all is fetched and the conda packages are unpacked.
build_environment() {
  step "downloads"
  start_work
  start_unpacking
  fetch_files
  step "$CONDA_PACKAGES"
  finish_unpacking
  start_unpacking_wheels
  set_aside_previous
  link_conda_packages
  let_go_of_cache
  step "wheels and vendor files"
  install_wheels
  write_activation
  finish lay-out
}

install_stack() {
  [ -n "$up_to_date" ] || step_count=$((step_count + 3))
  [ -z "$run_installer" ] || step_count=$((step_count + 1))
  [ -n "$up_to_date" ] || build_environment
  if [ -n "$run_installer" ]; then
    step "the CUDA $CUDA toolkit"
    if [ -n "$up_to_date" ]; then
      start_work
      fetch_files
    fi
    let_go_of_cache
    with_installer install_toolkit
  fi
  step "activation"
  write_activation
  keep_lock
  finish commands
  [ -n "$up_to_date" ] || commit_environment
  [ -z "$bashrc" ] || add_to_bashrc
  update_system_files
}

clean_up() {
  exit_code=$?
  trap '' INT TERM HUP PIPE
  rejoin
  stop_jobs
  if [ -n "$claimed" ]; then
    for folder in "$cache" "${HOME-}" /etc; do let_go "$folder"; done
    recover
    let_go "$state"
  fi
  exit_with "$exit_code"
}

main() {
  children='' aside='' ticker='' claimed='' holds_cache='' step_number=0 step_count=1
  trap clean_up EXIT
  trap 'exit 130' INT TERM HUP PIPE
  case $0 in */*) here=${0%/*}/ ;; *) here=. ;; esac
  here=$(CDPATH='' cd -- "$here" && pwd)
  bundle=${here%/*}
  parse_options "$@"
  cores=$(nproc 2>/dev/null) || cores=1
  check_machine
  check_bundle
  check_folders
  # What a killed run set aside comes back first, even if this run can go no further.
  if [ -d "$state" ] && [ -z "$dry_run" ]; then claim_prefix; fi
  check_hardware
  set_up_network
  assess
  if [ -z "$claimed$dry_run" ]; then
    claim_prefix
    # Another run may have finished during the checks.
    if is_installed; then assess; fi
  fi
  describe_plan
  if [ -n "$dry_run" ]; then
    say_how_to_add_nvcc
    say "Dry run: the checks passed, and nothing was changed."
    return 0
  fi
  install_stack
  say_how_to_add_nvcc
  say "Done. To use it:  . $prefix/activate.sh"
}
