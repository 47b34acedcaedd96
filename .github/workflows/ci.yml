# This workflow has passed actionlint, but has never run.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    # The tests use Debian 12's packages, and make mount and network namespaces.
    container:
      image: python:3.11-bookworm
      options: --privileged --init
      volumes: ["/mnt:/scratch"]
    env:
      TMPDIR: /scratch # The real installs need 25 GB.
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install --yes --no-install-recommends cmake iproute2
      - run: .ci/run

  windows:
    runs-on: windows-2022
    timeout-minutes: 45
    defaults:
      run:
        shell: powershell # Windows PowerShell 5.1, not pwsh.
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Lock the CPU stack
        run: python scripts/bootstrap.py invoke provision --cuda none --os windows
      - name: Install it
        run: .\cudarig-bundle\windows\install.ps1 -Prefix "$env:RUNNER_TEMP\cpu"
      - name: Verify it
        run: python scripts/bootstrap.py invoke verify --bundle cudarig-bundle --prefix "$env:RUNNER_TEMP\cpu"
      - name: Uninstall it
        run: .\cudarig-bundle\windows\uninstall.ps1 -Prefix "$env:RUNNER_TEMP\cpu"
