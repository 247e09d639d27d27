# Sourced with a venv's folder. Gives `install`, which uses pip, or else the uv that UV names.
target=$1/bin/python
install() {
    if [[ -n ${UV:-} ]]; then
        "$UV" pip install --quiet --python "$target" "$@"
    else
        "$target" -m pip install --quiet --disable-pip-version-check --no-compile "$@"
    fi
}
