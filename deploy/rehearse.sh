#!/usr/bin/env bash
# Builds the Dockerfile, and plays a game between two browsers through the Caddyfile, across a
# restart, an upgrade and a restore. It needs no Docker engine and pulls no image.
#
#     deploy/rehearse.sh OLDER_COMMIT [FOLDER]
#
# Run it as root on Debian, after scripts/test.py and `apt install buildah debootstrap iproute2`.
# FOLDER keeps the base and the image's layers for another run.
set -euo pipefail
older=${1:?name the commit to upgrade from}
work=$(realpath "${2:-$(mktemp -d)}")
[ $# -gt 1 ] || trap 'rm -rf --one-file-system "$work"' EXIT
cd "$(dirname "$0")/.."
python=${PYTHON:-.venv-test/bin/python}

mkdir -p "$work"
export BUILDAH_ISOLATION=chroot CONTAINERS_STORAGE_CONF=$work/storage.conf
printf '[storage]\ndriver = "vfs"\ngraphroot = "%s"\nrunroot = "%s"\n' "$work/images" "$work/run" \
    >"$CONTAINERS_STORAGE_CONF"

if ! buildah inspect --type image localhost/base &>/dev/null; then
    container=$(buildah from scratch)
    debootstrap --variant=minbase trixie "$(buildah mount "$container")"
    buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin "$container"
    buildah commit --rm "$container" localhost/base
fi

# While it builds, pip trusts what this machine trusts. Only empty mount points stay in the image.
printf '[global]\ncert = /run/trusted.crt\n' >"$work/pip.conf"
build() {
    # Only Docker's format has a health check.
    buildah build --format docker --layers --pull-never \
        --volume "$work/pip.conf:/etc/pip.conf:ro" \
        --volume /etc/ssl/certs/ca-certificates.crt:/run/trusted.crt:ro "$@"
}
build --build-arg BASE=localhost/base --tag localhost/transmuta:new .

# The older version goes into the same image as plain Python, which spares a second compile.
rm -rf "$work/older"
git archive --prefix older/ "$older" | tar -x -C "$work"
build --tag localhost/transmuta:older --file - "$work/older" <<'END'
FROM localhost/transmuta:new
USER root
COPY . /older
RUN pip uninstall -y transmuta && TRANSMUTA_PURE=1 pip install -c /older/constraints.txt /older
USER 10001:10001
END

# On a network of its own the real ports are free, and Caddy can reach no certificate authority.
unshare --net --pid --fork --kill-child --mount-proc \
    sh -c 'ip link set lo up && "$0" -m pytest -sv tests/deploy/rehearsal.py' "$python"
