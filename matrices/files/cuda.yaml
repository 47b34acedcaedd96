# NVIDIA's toolkit installers and redistributable archives.
- name: cuda_11.3.0_465.19.01_linux.run
  url: https://developer.download.nvidia.com/compute/cuda/11.3.0/local_installers/cuda_11.3.0_465.19.01_linux.run
  sha256: 262da7f77db177b153a6b70b5812210f3f72f00eb608ab9cf2a4582328c4bf5c
  source: &source1
  - spack/spack-packages@1e8cf059e3:repos/spack_repo/builtin/packages/cuda/package.py
  - conda-forge/cudatoolkit-feedstock@0f01f6edfe:recipe/meta.yaml
- name: cuda_11.3.0_465.89_win10.exe
  url: https://developer.download.nvidia.com/compute/cuda/11.3.0/local_installers/cuda_11.3.0_465.89_win10.exe
  md5: 564c6ecf0b82f481d291519387e71db5
  source:
  - conda-forge/cudatoolkit-feedstock@0f01f6edfe:recipe/meta.yaml
  - ScoopInstaller/Main@5ef4bf8185:bucket/cuda.json
- name: cuda_11.3.1_465.19.01_linux.run
  url: https://developer.download.nvidia.com/compute/cuda/11.3.1/local_installers/cuda_11.3.1_465.19.01_linux.run
  sha256: ad93ea98efced35855c58d3a0fc326377c60917cb3e8c017d3e6d88819bf2934
  source: *source1
- name: cuda_11.3.1_465.89_win10.exe
  url: https://developer.download.nvidia.com/compute/cuda/11.3.1/local_installers/cuda_11.3.1_465.89_win10.exe
  sha256: ff5beed6004e968dd413200535168559e90d7d870e8cf7189786cd32cd78cf01
  source:
  - conda-forge/cudatoolkit-feedstock@0f01f6edfe:recipe/meta.yaml
  - ScoopInstaller/Main@53c5ba425c:bucket/cuda.json
- name: cuda_nvcc-windows-x86_64-12.6.20-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.20-archive.zip
  sha256: 03282a36fb98c2f227877a62efd04c36b1ab01fb1b676d9edbd0b10179e0a40a
  size: 79358872
  source: &source4
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/cuda/redistrib_12.6.0.json
- name: cuda_cuobjdump-windows-x86_64-12.6.20-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.6.20-archive.zip
  sha256: b6a75a68cd6c8320f9c4a12921c5b05c8995d2e6035c502f24b691f7b9a09b86
  size: 4248446
  source: *source4
- name: cuda_cccl-windows-x86_64-12.6.37-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.6.37-archive.zip
  sha256: 4fe0460b101887a62fd8ceb1e518926439148c23ec95ef41b694c583031392e9
  size: 2929962
  source: *source4
- name: cuda_cudart-windows-x86_64-12.6.37-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.6.37-archive.zip
  sha256: c66badb16921c4acb7abc38f211d530c2f290bd52c2cbdb5fb12095dc6eab0a9
  size: 2512085
  source: *source4
- name: cuda_nvrtc-windows-x86_64-12.6.20-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.6.20-archive.zip
  sha256: 0838c4b8e0a4ed60af8028b2e57ca18410922df7550bf8eb175d61e384f165d3
  size: 187470695
  source: *source4
- name: libnvjitlink-windows-x86_64-12.6.20-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.6.20-archive.zip
  sha256: e7577c412f7ff3d7f6fde50733ef2af6bcfc4e093f8cb4e282129bc55f5aba06
  size: 153527323
  source: *source4
- name: libcublas-windows-x86_64-12.6.0.22-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.6.0.22-archive.zip
  sha256: 4f38ba0ab036296bcc48727cc3ed27e633911c0fc5dccb60d5131657b1a58002
  size: 404037803
  source: *source4
- name: libcusparse-windows-x86_64-12.5.2.23-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.2.23-archive.zip
  sha256: 8ca7f006ecdd89ba1faf7b7eac2c0b6abfabe1c732f4520a82c653f80fc50cff
  size: 212353352
  source: *source4
- name: libcusolver-windows-x86_64-11.6.4.38-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.6.4.38-archive.zip
  sha256: 3d82c16f8331707aa3ca516a1beaaca0e8169f6e34991d0d824873cfe6197044
  size: 126191983
  source: *source4
- name: cuda_nvcc-windows-x86_64-12.6.68-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.68-archive.zip
  sha256: 03ef603c9d69a03861e7f021d46ef2932581d3ed8fee75e9b1a4788f22a1aea2
  size: 79694104
  source: &source5
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/cuda/redistrib_12.6.1.json
- name: cuda_cuobjdump-windows-x86_64-12.6.68-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.6.68-archive.zip
  sha256: e3c48f5bbaac635d90eb507d3f5169d0d41c6615df0d53e67a9f181f643f7edb
  size: 4247914
  source: *source5
- name: cuda_cudart-windows-x86_64-12.6.68-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.6.68-archive.zip
  sha256: d5873e4c508e05797cefe6d324b131e9ea3e44f41062e15cd7405d3806561a48
  size: 2511937
  source: *source5
- name: cuda_nvrtc-windows-x86_64-12.6.68-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.6.68-archive.zip
  sha256: 6c48c79c2e47a84baac36f327ace7b9c128ef1a6d33581c1740cfa8a6aab4cd8
  size: 186925533
  source: *source5
- name: libnvjitlink-windows-x86_64-12.6.68-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.6.68-archive.zip
  sha256: 7b49eb751c7b99d777a173280afadab0707d34ad6e7ee0728fe8160a99d70e29
  size: 155333975
  source: *source5
- name: libcublas-windows-x86_64-12.6.1.4-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.6.1.4-archive.zip
  sha256: 00096575f17339b7bf7ef7d8477337cb090206a47f710bb97ec5859604d0b8da
  size: 414877806
  source: *source5
- name: libcusparse-windows-x86_64-12.5.3.3-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.3.3-archive.zip
  sha256: 652c7784bca05bf58c99268a2fce3369a2c668cb0b769f1d829464deeab243b8
  size: 211342957
  source: *source5
- name: libcusolver-windows-x86_64-11.6.4.69-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.6.4.69-archive.zip
  sha256: f2083a14e7ad307d3833a81785dd2291783207cc3b6f9dea60a47fc1d6c642b3
  size: 126188094
  source: *source5
- name: cuda_nvcc-windows-x86_64-12.6.77-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.77-archive.zip
  sha256: f537b70b04f41bf0c3b2f4cc063ae448367accc246aa53f9d40559bcd41d42cb
  size: 80138996
  source: &source6
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/cuda/redistrib_12.6.2.json
- name: cuda_cuobjdump-windows-x86_64-12.6.77-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.6.77-archive.zip
  sha256: b9207c09a5d6b34e6bdd8ff2093b3d101ef85f08b34c8ba8d710050b522661ae
  size: 4248722
  source: *source6
- name: cuda_cccl-windows-x86_64-12.6.77-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.6.77-archive.zip
  sha256: 469b783b6731964170b3d27ae214e97e2a63ec93c57ace3ed4052e6d01261f2e
  size: 2929962
  source: *source6
- name: cuda_cudart-windows-x86_64-12.6.77-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.6.77-archive.zip
  sha256: 7a313bc0c93b1a50bb03aa9783a199ae70c3b66e2d8084da65e8254a8577b925
  size: 2512007
  source: *source6
- name: cuda_nvrtc-windows-x86_64-12.6.77-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.6.77-archive.zip
  sha256: 99631d3d918ae426739388ddb1b05a3edae0b13a69e37ae5c517c60947b8bbf5
  size: 187234763
  source: *source6
- name: libnvjitlink-windows-x86_64-12.6.77-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.6.77-archive.zip
  sha256: 58f5819c82a98d7c5418a1e91a622c397f9a30eb99805a2af2571986c614e2c0
  size: 153330057
  source: *source6
- name: libcublas-windows-x86_64-12.6.3.3-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.6.3.3-archive.zip
  sha256: 05ae7a77008ce0ad3be214d128d8bdb23b88387408e7bdf318a0f01c54841806
  size: 428590136
  source: *source6
- name: libcusparse-windows-x86_64-12.5.4.2-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.4.2-archive.zip
  sha256: ab409eee74ab63d5f2e78473d5901c0ce4d414161a1b30838d4e0dc857b2452f
  size: 211361778
  source: *source6
- name: libcusolver-windows-x86_64-11.7.1.2-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.7.1.2-archive.zip
  sha256: 9999cbbf5d3789bb766ed3336dfb8d9be02832ffc5f36b1c37b9aa099ab47604
  size: 147388290
  source: *source6
- name: cuda_nvcc-windows-x86_64-12.6.85-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.85-archive.zip
  sha256: 3fb9f76b87c37d02f947354be89b718ad5f2c76b6ab47995265bfa3a068a5e14
  size: 79950764
  source: &source7
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/cuda/redistrib_12.6.3.json
- name: cuda_nvrtc-windows-x86_64-12.6.85-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.6.85-archive.zip
  sha256: b1221a95a3758561bc73c56905743730f7459cbaff54a4870aa899fa3489219e
  size: 188661594
  source: *source7
- name: libnvjitlink-windows-x86_64-12.6.85-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.6.85-archive.zip
  sha256: 035445b0be5f7cf4b7ee26f0a476de9d25322857b728df270bb11f3e61d0623f
  size: 153235665
  source: *source7
- name: libcublas-windows-x86_64-12.6.4.1-archive.zip
  url: https://developer.download.nvidia.com/compute/cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.6.4.1-archive.zip
  sha256: 1a87ec80f8c0e5a39badc87010d479930c5b63abd788b3a05bd688a5980a3d07
  size: 428583217
  source: *source7
