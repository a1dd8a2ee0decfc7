# Sourced by the other scripts. `ensure_venv [EXTRA]` makes .venv and installs mucki into it, once per change
# of the dependencies.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
# pip runs with --no-compile, as most modules are never used. So let Python cache bytecode on the first import.
unset PYTHONDONTWRITEBYTECODE

find_python() {
  for candidate in ${PYTHON:-} python3 python python3.14 python3.13 python3.12 python3.11; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  echo "mucki needs Python 3.11 or later. Install it, or name yours in PYTHON." >&2
  return 1
}

ensure_venv() {
  local extra=${1:-} wanted python
  # The path is part of it because a virtual environment does not survive a move.
  wanted="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
  [[ $(cat "$venv/.installed$extra" 2>/dev/null) == "$wanted" ]] && return
  python=$(find_python)
  echo "Installing mucki into $venv ..." >&2
  [[ $(cat "$venv/.installed" 2>/dev/null) == "$root "* ]] || "$python" -m venv --clear "$venv" >&2
  (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-compile \
    --constraint constraints.txt --editable ".${extra:+[$extra]}" >&2)
  echo "$wanted" | tee "$venv/.installed" > "$venv/.installed$extra"
}
