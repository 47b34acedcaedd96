# Fetches and unpacks the Python that runs the engine. It never enters the environment.

# Sets $url, through the mirrors. The longest match wins.
choose_source() {
  url=$1 longest='' unread=$mirrors
  while [ -n "$unread" ]; do
    rule=${unread%%"$NEWLINE"*} unread=${unread#*"$NEWLINE"}
    from=${rule%%=*} to=${rule#*=}
    from=${from%/}
    case $1 in "$from"*) [ ${#from} -le ${#longest} ] || longest=$from url=${to%/}${1#"$from"} ;; esac
  done
  [ -z "$channel" ] || url=${channel%/}${1#"${1%/*/*}"}
  # The URL is not repeated: in a malformed one, the password cannot be found and hidden.
  case $url in
    http*://*[[:space:][:cntrl:]\"\\]*) ;;
    http://?* | https://?* | file:///*) return 0 ;;
    *) [ ! -f "$url" ] || return 0 ;;
  esac
  die 2 "The mirror is neither a folder that has ${1##*/} nor a well-formed URL."
}

# transfer FILE BYTES: adds the rest of $url. The URL goes by stdin, as anyone can read a command line.
transfer() {
  case $url in
    file://*) exec cp "$(env printf %b "$(printf %s "${url#file://}" | sed 's/%\(..\)/\\x\1/g')")" "$1" ;;
    http*://*) ;;
    *) exec cp "$url" "$1" ;;
  esac
  # wget reads only the lower-case names, and curl only that of http_proxy.
  export http_proxy="${http_proxy:-${HTTP_PROXY-}}" https_proxy="${https_proxy:-${HTTPS_PROXY-}}" \
    no_proxy="${no_proxy:-${NO_PROXY-}}" LC_ALL=C
  authorities=${CURL_CA_BUNDLE:-${SSL_CERT_FILE:-${REQUESTS_CA_BUNDLE-}}}
  ulimit -f $(($2 / 512 + 2)) # So that it stops soon past the locked size.
  if has curl; then
    exec curl -gfsSL --netrc-optional --connect-timeout 20 --speed-limit 1 --speed-time 20 \
      ${authorities:+--cacert "$authorities"} -C - -o "$1" -K - <<URL
url = "$url"
URL
  fi
  # wget takes these for the end of a login.
  url=$(printf %s "$url" | sed 's/`/%60/g; s/\^/%5E/g; s/|/%7C/g; s/{/%7B/g; s/}/%7D/g; s/</%3C/g; s/>/%3E/g')
  # After a 401 it would send the login down a connection that the server may be closing.
  exec wget -nv --timeout 20 --tries 1 --no-http-keep-alive \
    ${authorities:+--ca-certificate "$authorities"} -c -O "$1" -i - <<URL
$url
URL
}

# obtain NAME URL SHA256 BYTES: leaves a checked copy in $draft.
obtain() {
  cached=$cache/files/${3%????????????????????????????????????????????????}/$1
  for copy in "$bundle/downloads/linux/$1" "$bundle/downloads/$1" "$cache/$1" "$cached"; do
    if is_sound "$copy" "$3"; then ln -s "$copy" "$draft/$1" && return 0; fi
    [ ! -f "$copy" ] || [ "$copy" = "$cached" ] ||
      die 2 "$copy does not match the locked sha256 $3." "Fetch it again, or remove it."
  done
  [ -z "$offline" ] || die 5 "$1 is not in the cache, and --offline forbids fetching it." \
    "Run cudarig pack on the bundle, which adds it to $bundle/downloads/."
  choose_source "$2"
  case $url in http*://*) has curl || has wget || die 2 "Neither curl nor wget is installed." ;; esac
  stalls=0 furthest=0
  # It goes on for as long as each try gets further. Errors can quote the URL, so no file gets them.
  mkfifo "$draft/$1.errors"
  until is_sound "$draft/$1" "$3"; do
    [ "$stalls" -lt 3 ] || die 5 "Cannot download $url" "${trouble:-It does not match the locked sha256 $3.}" \
      "Check the network and your proxy settings, or name a mirror (see --help)."
    [ "$stalls" = 0 ] || rm -f "$draft/$1"
    transfer "$draft/$1" "$4" 2>"$draft/$1.errors" &
    child=$! trouble=''
    while IFS= read -r line; do
      case $trouble in curl:*) ;; *) trouble=${line:-$trouble} ;; esac
    done <"$draft/$1.errors"
    ! wait "$child" || trouble=''
    child='' size=$(stat -c %s "$draft/$1" 2>/dev/null) || size=0
    if [ "$size" -gt "$furthest" ]; then furthest=$size stalls=0; else stalls=$((stalls + 1)); fi
  done
}

# micromamba comes as .tar.bz2, and a minimal system often has no bzip2 program.
bunzip() {
  if has bzip2; then
    bzip2 -dc <"$1"
  elif has /usr/lib/apt/apt-helper; then
    /usr/lib/apt/apt-helper cat-file "$1"
  elif has busybox; then
    busybox bzcat <"$1"
  else
    "$(command -v python3 || echo /usr/libexec/platform-python)" -I -c \
      'import bz2, sys; sys.stdout.buffer.write(bz2.open(sys.argv[1]).read())' "$1"
  fi
}

unpack() {
  case $1 in
    micromamba-*)
      bunzip "$draft/$1" | (cd "$draft" && tar -xf - --no-same-owner bin/micromamba) ||
        die 5 "Cannot unpack micromamba." "Check that the disk has room, or install bzip2."
      [ -x "$draft/bin/micromamba" ] ||
        die 2 "No program can run from ${draft%/*}: it is mounted noexec." "Choose another --cache, or TMPDIR for a dry run."
      ;;
    *)
      # From inside, since micromamba would expand a $ in the path.
      (cd "$draft" && env -i HOME=. bin/micromamba package extract "$1" package >/dev/null) ||
        die 5 "Cannot unpack $1." "Check that the disk has room."
      rm -rf "$draft/package/info" "$draft/package/include"
      cp -al "$draft/package/." "$draft/toolset/" 2>/dev/null || cp -a "$draft/package/." "$draft/toolset/"
      rm -rf "$draft/package"
      ;;
  esac
}

# Sets $python. A dry run leaves nothing behind, so its toolset is only lent.
provide_toolset() {
  [ ! -x "$python" ] || return 0
  [ "$(uname -sm)" = "Linux x86_64" ] || die 2 "This installer is for Linux x86_64, and this is $(uname -sm)."
  getconf GNU_LIBC_VERSION >/dev/null 2>&1 || die 2 "This stack needs glibc, and this machine has none."
  if [ -n "$dry_run" ]; then
    draft=$(mktemp -d)
  else
    { mkdir -p "$cache" && draft=$(mktemp -d "$cache/draft.XXXXXX"); } 2>/dev/null ||
      die 2 "Cannot write to $cache." "Choose another --cache."
  fi
  say "Setting up the installer's own Python in ${draft%/*}, once"
  mkdir "$draft/toolset"
  each_tool obtain
  each_tool unpack
  if [ -n "$dry_run" ]; then
    python=$draft/toolset/bin/python3
    return 0
  fi
  # Another run may have been quicker.
  mv -T "$draft/toolset" "$cache/$TOOLSET" 2>/dev/null || [ -x "$python" ] ||
    die 5 "$cache/$TOOLSET is damaged." "Delete it, then run this again."
  rm -rf "$draft"
  draft=''
}
