#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Ubuntu's own Node is too old.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

NODE=v20.20.2
if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  curl -fsSL "https://nodejs.org/dist/$NODE/node-$NODE-linux-$processor.tar.gz" |
    tar -xz -C /usr/local --strip-components=1
fi

npm install --no-audit --no-fund --ignore-scripts
# Students' code runs as `nobody`.
chmod -R a+rX,go-w .
