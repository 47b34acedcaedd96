# The Python that install.sh and install.ps1 fetch to run the engine. scripts/toolset.py writes this.
# A path is below the lock's conda channel; cmake's is below the package index's host for files.
source:
- conda-forge's repodata
- PyPI wheel of cmake
conda:
  linux:
  - name: bzip2
    version: 1.0.8
    path: linux-64/bzip2-1.0.8-hda65f42_10.conda
    sha256: 1a0d382c515ebf55f8ee1f38c8b81bc95af5c2acc42ad53b66bc5df932032f96
    size: 257808
  - name: libgcc
    version: 16.2.0
    path: linux-64/libgcc-16.2.0-ha9f2e26_7.conda
    sha256: e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
    size: 1058444
  - name: liblzma
    version: 5.8.3
    path: linux-64/liblzma-5.8.3-hb03c661_1.conda
    sha256: 9787df8c22a59c9a70d3e5a10db9ad663485e75e9ccc3f09bd092cb7b95e0dab
    size: 112995
  - name: libzlib
    version: 1.3.2
    path: linux-64/libzlib-1.3.2-h25fd6f3_3.conda
    sha256: eb8a0db0aa570124f7d2a93d7c7f596e3390df5e047818d873baad32985fc736
    size: 63713
  - name: openssl
    version: 3.6.5
    path: linux-64/openssl-3.6.5-h781a0a9_0.conda
    sha256: 9c1533f1cf784f0e250919c0c9762d0b0e6bc727a79290ffb7cea1ceca1d038c
    size: 3195299
  - name: python
    version: 3.14.8
    path: linux-64/python-3.14.8-hcd007b5_102_cp314.conda
    sha256: 32a39d6b85fd55d9949ea48d63887bef0dc61dca46d9844d4b409eb993460617
    size: 26647968
  - name: zstd
    version: 1.5.7
    path: linux-64/zstd-1.5.7-hb78ec9c_7.conda
    sha256: 47d682b9f6d6ec9eb1a6e6c3e75ea6273e899e78fb7fc59f81d39745009fbc60
    size: 601301
  windows:
  - name: bzip2
    version: 1.0.8
    path: win-64/bzip2-1.0.8-h0ad9c76_10.conda
    sha256: 04767466ee9227c9c57ab2c6503e0149177d34111c7418d2f420297acb1eb229
    size: 55919
  - name: libffi
    version: 3.7.0
    path: win-64/libffi-3.7.0-h3d046cb_1.conda
    sha256: 613e8077c5cca5df7fe84ade7d5050301bee3c6c4c450ffe61d34a349ab4f11c
    size: 49992
  - name: liblzma
    version: 5.8.3
    path: win-64/liblzma-5.8.3-hfd05255_1.conda
    sha256: d36c4a1e1f80fd08e18a407e03622ff2f34dfdd022da6488ad19603dea19e6d5
    size: 105809
  - name: libzlib
    version: 1.3.2
    path: win-64/libzlib-1.3.2-hfd05255_3.conda
    sha256: 0629c2cc0404d3bb29d6baa7b4ba62da80797015e86de050db81ea5a07050527
    size: 58529
  - name: openssl
    version: 3.6.4
    path: win-64/openssl-3.6.4-hf411b9b_0.conda
    sha256: 9dddb559ba49744d5d94092d8d13cb0567f5c3b3f439f3acf28433d1f4256acc
    size: 9474879
  - name: python
    version: 3.14.6
    path: win-64/python-3.14.6-h53f6dd8_102_cp314.conda
    sha256: 9faac11f2b7813585f428310df3768e2a465205d76c3829f8ccbd05e6b98764f
    size: 17903528
  - name: vc14_runtime
    version: 14.51.36247
    path: win-64/vc14_runtime-14.51.36247-habf1de7_41.conda
    sha256: 4e4cb599cdc41bf2109d1464c127b5bcbddf548ce3e322e612afb691338b48f8
    size: 767955
  - name: zstd
    version: 1.5.7
    path: win-64/zstd-1.5.7-h534d264_7.conda
    sha256: ca7daae4f218a11fab82cc2857f0ea518ec3f46acec60490485347a4c22c6b3e
    size: 387535
windows_unpacker:
  name: cmake
  version: 4.5.2
  path: packages/2c/ce/475f5b71b30c31072d2ad0740fac7a34c9971e94aea4ee9bf64813dba7ad/cmake-4.5.2-py3-none-win_amd64.whl
  sha256: e09c9d6a270c6c2dbf3cc281003c2e9b99d6675a17256b6ea8bbf27be88c88e4
  size: 43914841
