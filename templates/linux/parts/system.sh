# Copies a file of the bundle into the prefix, with this machine's paths in place of its defaults.
localise() {
  {
    sed '/^# Defaults:/,$d' "$here/$1"
    cat
    sed '1,/^# End of defaults/d' "$here/$1"
  } >"$state/$1.new"
  if cmp -s "$state/$1.new" "$prefix/$1"; then
    rm -f "$state/$1.new"
  else
    mv -f "$state/$1.new" "$prefix/$1"
  fi
}

write_activation() {
  printf "_cudarig_prefix='%s'\n_cudarig_cuda_home='%s'\n" "$prefix" "$cuda_home" |
    localise activate.sh
  printf "_cudarig_activate='%s'\n" "$prefix/activate.sh" | localise bashrc.sh
  printf '%s\n' "${LIBRARIES:+$prefix/$LIBRARIES}" | localise ld.so.conf
}

edit_bashrc() {
  rc=$HOME/.bashrc
  [ ! -f "$rc" ] || [ -f "$rc.cudarig-backup" ] || cp -p "$rc" "$rc.cudarig-backup"
  {
    [ ! -f "$rc" ] || without_block "$rc"
  } >"$state/bashrc.new"
  [ -z "$(tail -c 1 "$state/bashrc.new")" ] || echo >>"$state/bashrc.new"
  printf '%s\n' "$BLOCK_START" "$(cat "$prefix/bashrc.sh")" "$BLOCK_END" >>"$state/bashrc.new"
  # Written in place, so that a linked or shared .bashrc stays one.
  cmp -s "$state/bashrc.new" "$rc" || cat "$state/bashrc.new" >"$rc"
  rm -f "$state/bashrc.new"
  say "      $rc activates it in new shells"
}

write_system_files() {
  mkdir -p /etc/ld.so.conf.d /etc/profile.d
  cat "$prefix/ld.so.conf" >"/etc/ld.so.conf.d/cudarig-$NAME.conf"
  {
    echo "# Written by cudarig for $prefix/"
    [ -z "$CUDA" ] || printf "export CUDA_HOME='%s'\n" "$cuda_home"
  } >"/etc/profile.d/cudarig-$NAME.sh"
  chmod 644 "/etc/ld.so.conf.d/cudarig-$NAME.conf" "/etc/profile.d/cudarig-$NAME.sh"
  refresh_loader_cache
  say "      NVIDIA's libraries are on the system's loader path"
}
