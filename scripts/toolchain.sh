# Finds the tools that building and drawing need, and installs missing ones under .toolchain. Source it from bash.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
toolchain=$root/.toolchain

say() {
  printf 'verdure: %s\n' "$*" >&2
}

fail() {
  say "$*"
  exit 1
}

# conda_install FOLDER WHAT OTHER_FIX PACKAGE...
# Makes sure that .toolchain/FOLDER holds these conda-forge packages. Safe to interrupt, and to run twice at once.
conda_install() {
  local prefix=$toolchain/$1 what=$2 other_fix=$3 client
  shift 3
  [[ -f $prefix/.installed && $(<"$prefix/.installed") == "$prefix $*" ]] && return
  client=$(type -P micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}" | head -n 1) || true
  [[ -n $client ]] ||
    fail "$what is missing. Either $other_fix, or install micromamba, mamba or conda, and it will be fetched for you."
  mkdir -p "$toolchain" || fail "cannot install $what, because $toolchain cannot be written"
  (
    flock 9
    [[ -f $prefix/.installed && $(<"$prefix/.installed") == "$prefix $*" ]] && exit
    say "installing $what into $prefix (once)"
    rm -rf "$prefix"
    if ! "$client" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" \
      >"$prefix.log" 2>&1 </dev/null; then
      tail -n 8 "$prefix.log" >&2
      fail "${client##*/} could not install $what (see $prefix.log). Check the network, or $other_fix."
    fi
    # The prefix is recorded because conda writes it into the files: a moved checkout installs again.
    printf '%s' "$prefix $*" >"$prefix/.installed"
  ) 9>"$prefix.lock" || exit
}

# find_jdk MAJOR: prints the home of a JDK of that version, installing one if the machine has none.
find_jdk() {
  local major=$1 home on_path
  on_path=$(type -P javac) && on_path=$(readlink -f "$on_path")
  for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /opt/java/* \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    if [[ -x $home/bin/javac ]] && grep -qs "^JAVA_VERSION=\"${major}[.\"]" "$home/release"; then
      printf '%s\n' "$home"
      return
    fi
  done
  conda_install "jdk-$major" "JDK $major" "set JAVA_HOME to one" "openjdk=$major"
  printf '%s\n' "$toolchain/jdk-$major/lib/jvm"
}

# Runs Maven on the reactor, on JDK 25.
maven() {
  local mvn jdk store options=${MAVEN_OPTS:-}
  jdk=$(find_jdk 25) || exit
  if ! mvn=$(type -P mvn); then
    conda_install maven Maven "put mvn 3.8 or later on the PATH" --no-deps 'maven=3.9'
    mvn=$toolchain/maven/bin/mvn
  fi
  # A JDK from conda should trust the same authorities as the machine's own Java, as behind a company's proxy.
  for store in /etc/ssl/certs/java/cacerts /etc/pki/java/cacerts; do
    [[ $jdk == "$toolchain"/* && -r $store ]] && options="-Djavax.net.ssl.trustStore=$store $options"
  done
  (cd "$root" && JAVA_HOME=$jdk MAVEN_OPTS=$options "$mvn" --batch-mode "$@")
}

# Lets programs find what scripts/provide-vulkan has installed.
use_provided_vulkan() {
  export LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$toolchain/vulkan/lib
  export VK_ADD_DRIVER_FILES=${VK_ADD_DRIVER_FILES:+$VK_ADD_DRIVER_FILES:}$toolchain/vulkan/drivers
}

# Puts Node and npm on the PATH.
need_node() {
  type -P npm >/dev/null && return
  conda_install node Node "put node and npm on the PATH" 'nodejs=22'
  export PATH=$toolchain/node/bin:$PATH
}
