# shellcheck shell=bash disable=SC2034
# The set-up that scripts/run, scripts/test, scripts/lint and .ci/run share. Source it.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
cd "$root"

# By their names in Debian and Ubuntu.
build_packages=(
  ninja-build pkg-config python3-venv
  libeigen3-dev libtbb-dev libhwy-dev
  libbenchmark-dev libboost-dev libcli11-dev libgdal-dev libpng-dev libseccomp-dev
  libtomlplusplus-dev libxxhash-dev libyaml-cpp-dev nlohmann-json3-dev zlib1g-dev
)
rival_packages=(libopencv-imgproc-dev libtcod-dev)
test_packages=(libgmock-dev libgtest-dev python3-dev gdal-bin git)
lint_packages=(clang-format-22 clang-tidy-22 shellcheck)

say() { printf '==> %s\n' "$*" >&2; }

# Stops, with what to do, unless the version $2 of the tool $1 is at least $3.
require_version() {
  [[ -n $2 ]] && printf '%s\n' "$3" "$2" | sort --version-sort --check=quiet && return
  say "wayfield needs $1 $3 or later, and found ${2:-none}. $4"
  exit 1
}

# Distributions often ship older ones, so these two are the user's to install.
require_toolchain() {
  local compiler=${CXX:-c++} name=GCC least=16
  if "$compiler" --version 2>/dev/null | grep -q clang; then name=Clang least=22; fi
  require_version "$name" "$("$compiler" -dumpversion 2>/dev/null)" "$least" \
    "Name it in CXX; docs/install.md says where to get it."
  require_version CMake "$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }')" 4.4 \
    "Put it first on the PATH; docs/install.md says where to get it."
}

install_system_packages() {
  if ! command -v apt-get >/dev/null; then
    say "This is not Debian or Ubuntu. If the build fails, install your system's versions of: $*"
    return
  fi

  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "There is no sudo. As root, run: apt-get install --no-install-recommends ${missing[*]}"
      exit 1
    fi
    as_root=(sudo)
  fi
  say "Installing system packages: ${missing[*]}"
  # One unreachable third-party source fails the update, yet need not fail the install.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Installs scripts/requirements/$1.txt into .venv, unless that is already done.
install_python_packages() {
  local stamp=.venv/$1.installed wanted
  if ! .venv/bin/python -c 'import pip' 2>/dev/null; then
    if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
      say "python3 must be Python 3.11 or later."
      exit 1
    fi
    python3 -m venv --clear .venv
  fi

  wanted=$(cat scripts/requirements/*.txt)
  [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return
  say "Installing scripts/requirements/$1.txt into .venv"
  .venv/bin/python -m pip install --quiet --disable-pip-version-check \
    --requirement "scripts/requirements/$1.txt"
  printf '%s\n' "$wanted" >"$stamp"
}

# Configures build/ with everything in it: programs, rivals, tests and the Python package.
configure_everything() {
  install_system_packages "${build_packages[@]}" "${rival_packages[@]}" "${test_packages[@]}"
  install_python_packages test
  cmake --preset release --log-level=WARNING \
    -DWAYFIELD_BUILD_PYTHON=ON -DPython_EXECUTABLE="$root/.venv/bin/python"
  # Lets .venv import the package from the build tree.
  echo "$root/build/python" \
    >"$(.venv/bin/python -c 'import site; print(site.getsitepackages()[0])')/wayfield.pth"
}

require_toolchain
