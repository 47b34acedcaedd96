name: gcc
title: gcc
purpose: the C++ compiler, at a version that nvcc accepts
order: 70
os: [linux]
series: true
packages: [gxx]
source: [conda-forge metadata of gxx]
builds:
- via: conda
  # A newer sysroot would make extensions that need a newer glibc than the stack does.
  conda: ["gxx {versions}", "sysroot_linux-64 <={glibc}"]
  variables: {CC: bin/gcc, CXX: bin/g++, CUDAHOSTCXX: bin/g++}
releases:
- {version: 8}
- {version: 9}
- {version: 10}
- {version: 11}
- {version: 12}
- {version: 13}
- {version: 14}
- {version: 15}
