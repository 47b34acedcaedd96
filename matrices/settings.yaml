# What every stack has in common.
channel: conda-forge
targets:
  linux:
    subdir: linux-64
    site_packages: lib/python{python}/site-packages
    bootstrap: micromamba >=2.0.5,<3
    conda: [pip, ninja]
    path: [bin]
    # The oldest glibc to lock for, unless a build names a later one.
    glibc: 2.17
    # The target is described to the solver, so that the locking machine plays no part.
    virtual: {__unix: "0", __linux: "3.10"}
  windows:
    subdir: win-64
    site_packages: Lib/site-packages
    bootstrap: micromamba >=2.0.5,<3
    conda: [pip]
    wheels: [ninja]
    path: [., Library/bin, Scripts]
    virtual: {__win: "10"}
# conda packages that pip knows by another name.
wheel_names:
  pytorch: torch
