# shellcheck shell=bash disable=SC2034
# The set-up that scripts/run, scripts/test, scripts/lint and .ci/run share. Source it.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
cd "$root"

# By their names in Debian and Ubuntu.
build_packages=(
  g++ cmake ninja-build pkg-config python3-venv
  libeigen3-dev libtbb-dev libhwy-dev
  libbenchmark-dev libcli11-dev libfmt-dev libgdal-dev libtomlplusplus-dev libxxhash-dev
  libisal-dev libyaml-cpp-dev nlohmann-json3-dev zlib1g-dev
)
rival_packages=(libboost-dev libopencv-imgproc-dev libtcod-dev)
test_packages=(libgmock-dev libgtest-dev python3-dev gdal-bin git)
# Before version 22, clang-tidy also walks the system headers, and takes several times as long.
lint_packages=(clang-format-19 clang-tidy-22 shellcheck)

say() { printf '==> %s\n' "$*" >&2; }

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
