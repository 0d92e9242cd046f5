# shellcheck shell=bash
# What `run` and `full` share.

# These save minutes of building, and change only the speed and the backtraces of what is built.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=0
export CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16

# install_missing NEED:PACKAGE...: installs each Debian package whose command or folder is missing.
install_missing() {
  local need missing=()
  for need in "$@"; do
    command -v "${need%:*}" >/dev/null || [ -d "${need%:*}" ] || missing+=("${need#*:}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Much of the work waits on one process at a time, so two commands run side by side.
in_two_lanes() {
  mkdir -p target
  "$2" >target/second-lane.log 2>&1 &
  local second_lane=$! status=0
  "$1" || status=$?
  wait $second_lane || status=$?
  cat target/second-lane.log
  return $status
}
