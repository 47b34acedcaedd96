# NVIDIA's cuDNN archives.
- name: cudnn-11.3-linux-x64-v8.2.0.53.tgz
  url: https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.0/cudnn-11.3-linux-x64-v8.2.0.53.tgz
  sha256: 7a195dc93a7cda2bdd4d9b73958d259c784be422cd941a9a625aab75309f19dc
  source:
  - spack/spack-packages@1e8cf059e3:repos/spack_repo/builtin/packages/cudnn/package.py
- name: cudnn-linux-x86_64-8.4.1.50_cuda11.6-archive.tar.xz
  url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.4.1.50_cuda11.6-archive.tar.xz
  sha256: ec96d2376d81fca42bdd3d4c3d705a99b29a065bab57f920561c763e29c67d01
  source:
  - nixos-cuda/cuda-legacy@c0e1407:pkgs/development/cuda-modules/cudnn/releases.nix
- name: cudnn-linux-x86_64-8.9.7.29_cuda11-archive.tar.xz
  url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.7.29_cuda11-archive.tar.xz
  sha256: a3e2509028cecda0117ce5a0f42106346e82e86d390f4bb9475afc976c77402e
  size: 860967256
  source:
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/cudnn/redistrib_8.9.7.json
  - conda-forge/cudnn-feedstock@e029c8d:recipe/meta.yaml
- name: cudnn-windows-x86_64-9.5.1.17_cuda12-archive.zip
  url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.5.1.17_cuda12-archive.zip
  sha256: 3a4cecc8b6d6aa7f6777620e6f2c129b76be635357c4506f2c4ccdbe0e2a1641
  size: 557597538
  source:
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/cudnn/redistrib_9.5.1.json
- name: cudnn-11.3-linux-x64-v8.2.1.32.tgz
  url: https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.1/cudnn-11.3-linux-x64-v8.2.1.32.tgz
  sha256: 39412acd9ef5dd27954b6b9f5df75bd381c5d7ceb7979af6c743a7f4521f9c77
  source: &source5
  - conda-forge/cudnn-feedstock@0dbd867:recipe/meta.yaml
- name: cudnn-11.3-windows-x64-v8.2.1.32.zip
  url: https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.1/cudnn-11.3-windows-x64-v8.2.1.32.zip
  sha256: 5b9bf2dc4670fb1519ef55e13da5123f0b6b39fac5e6138e31388b269808d5f2
  source: *source5
