# Which locked files are needed, and which of them are on this machine already.

# visit ACTION NUMBER KIND PROJECT NAME URL SHA256 BYTES BY_HAND_PAGE MD5: runs ACTION for one file.
# $found is its checked copy, once look_for_file has found one.
visit() {
  file_number=$2 file_kind=$3 file_project=$4 file_name=$5 file_url=$6 file_sha256=$7
  file_bytes=$8 file_page=$9 file_md5=${10}
  file_folder=files/${file_sha256%????????????????????????????????????????????????}
  [ -n "$file_sha256" ] || file_folder=files/unverified
  file_cached=$cache/$file_folder/$file_name
  eval "found=\${cudarig_found_$file_number-}"
  "$1"
}

each_conda_package() {
  each_large_archive "$1"
  each_other_package "$1"
}

# In the order of fetching: what takes longest to unpack comes as early as it can.
each_needed_file() {
  if [ -z "$up_to_date" ]; then
    with_micromamba "$1"
    with_lbzip2 "$1"
    each_conda_package "$1"
    with_uv "$1"
    each_download "$1"
  fi
  [ -z "$run_installer" ] || with_installer "$1"
}

size_of() { stat -Lc %s "$1" 2>/dev/null || echo 0; }
megabytes() { echo "$((($1 + 999999) / 1000000)) MB"; }

remember_copy() {
  found=$1
  eval "cudarig_found_$file_number=\$found"
}

# openssl uses the processor's SHA instructions, which most builds of sha256sum do not.
choose_hasher() {
  by_openssl=$(echo test | openssl dgst -sha256 -r 2>/dev/null) || return 0
  [ "${by_openssl%% *}" != "$(echo test | sha256)" ] || hasher='openssl dgst -sha256 -r'
}

# Sets $copy to the one that look_for_file would try first.
find_first_copy() {
  for copy in "$bundle/downloads/linux/$file_name" "$bundle/downloads/$file_name" \
    "$cache/$file_name" "$file_cached"; do
    [ ! -f "$copy" ] || return 0
  done
  return 1
}

list_first_copy() {
  if [ -z "$found" ] && find_first_copy; then printf '%s\0' "$file_number=$file_sha256" "$copy"; fi
}

accept_first_copy() {
  case $sound in *" $file_number "*) ! find_first_copy || remember_copy "$copy" ;; esac
}

# A heavy archive that is unpacked already is only a spare, and is not read until it is needed.
accept_spare() {
  if [ -z "$found" ] && is_heavy && is_unpacked && find_first_copy && [ "$copy" = "$file_cached" ] &&
    [ "$(size_of "$copy")" = "$file_bytes" ]; then
    remember_copy "$copy"
  fi
}

check_spare() {
  if is_heavy && [ "$found" = "$file_cached" ]; then
    remember_copy ''
    require_file
  fi
}

# Finds the sound copies on every core. look_for_file deals with the rest.
look_for_all_files() {
  unpacked=$(unpacked_packages)$NEWLINE
  [ -n "$up_to_date" ] || each_conda_package accept_spare
  # shellcheck disable=SC2016 # For the inner shell.
  check='sum=$($0 <"$2") && [ "${sum%% *}" = "${1#*=}" ] && printf " %s " "${1%%=*}"'
  sound=$(each_needed_file list_first_copy | xargs -0r -n 2 -P "$cores" /bin/sh -c "$check" "$hasher") || :
  each_needed_file accept_first_copy
}

look_for_file() {
  [ -z "$found" ] || return 0
  for copy in "$bundle/downloads/linux/$file_name" "$bundle/downloads/$file_name" "$cache/$file_name"; do
    [ -f "$copy" ] || continue
    is_sound "$copy" "$file_sha256" ||
      die 2 "$copy does not match the locked sha256 $file_sha256." "Fetch it again, or remove it."
    remember_copy "$copy"
    return 0
  done
  # The last two are where micromamba keeps what it has fetched itself.
  for copy in "$file_cached" "$packages/$file_name" "$packages/${file_url%%:*}/${file_url#*://}"; do
    if is_sound "$copy" "$file_sha256"; then
      remember_copy "$copy"
      return 0
    fi
  done
}

require_file() {
  look_for_file
  place="Put it in $bundle/downloads/ and run this again."
  if [ -z "$found" ] && [ -n "$offline$file_page" ] && [ -f "$file_cached" ]; then
    die 5 "The cached $file_name is damaged." "Fetch it again." "$place"
  elif [ -z "$found" ] && [ -n "$file_page" ]; then
    [ -n "$file_sha256" ] || place="$place Add --allow-unverified, as no checksum is known for it."
    die 2 "$file_name has to be fetched by hand." "Get it from $file_page" "$place"
  elif [ -z "$file_sha256" ] && [ -z "$allow_unverified" ]; then
    die 2 "No checksum is known for $file_name." "If you trust your copy, add --allow-unverified."
  elif [ -z "$found" ] && [ -n "$offline" ]; then
    die 5 "$file_name is not in the cache, and --offline forbids fetching it." "$place"
  fi
}

require_host() {
  [ -n "$found" ] || host_answers || die 5 "Cannot reach $url" ${trouble:+"$trouble"} \
    "Nothing was downloaded. Fetch $file_name elsewhere." \
    "Put it in $bundle/downloads/ and run this again. Or name a mirror:" \
    "  $(this_command) $(mirror_option)"
}

mirror_option() {
  split_url "$file_url"
  case $file_kind:$file_project in
    conda:* | bootstrap:*) echo "--channel MIRROR_URL" ;;
    *:?*) echo "--index-url MIRROR_URL" ;;
    *) echo "--mirror $origin=MIRROR_URL" ;;
  esac
}

# Everything after the downloads reads them through these links, wherever they are.
link_file() {
  case $file_kind in
    conda | bootstrap) links=$work/tarballs ;;
    wheel) links=$work/wheels ;;
    *) links=$work/$file_folder && mkdir -p "$links" ;;
  esac
  ln -sf "${found:-$file_cached}" "$links/$file_name"
  # What took a person to fetch is kept for the next bundle too.
  if [ -n "$file_page" ]; then
    mkdir -p "${file_cached%/*}"
    ln -Lf "$found" "$file_cached" 2>/dev/null || :
  fi
}
