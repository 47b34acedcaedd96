# NVIDIA's TensorRT archives. One with no sha256, or behind a login, is fetched by hand.
- name: TensorRT-8.4.1.5.Windows10.x86_64.cuda-11.6.cudnn8.4.zip
  page: https://developer.nvidia.com/nvidia-tensorrt-8x-download
  login: true
  source:
  - NVIDIA/TensorRT@22.07:README.md
- name: TensorRT-8.4.3.1.Linux.x86_64-gnu.cuda-11.6.cudnn8.4.tar.gz
  page: https://developer.nvidia.com/nvidia-tensorrt-8x-download
  sha256: 8d7c2085c1639dcc73875048c23598a8526ce3089136876e31d90258e49e4f61
  login: true
  source:
  - nixos-cuda/cuda-legacy@d151871:pkgs/development/cuda-modules/tensorrt/releases.nix
- name: TensorRT-8.4.3.1.Windows10.x86_64.cuda-11.6.cudnn8.4.zip
  page: https://developer.nvidia.com/nvidia-tensorrt-8x-download
  login: true
  source:
  - NVIDIA/TensorRT@8.4.3:README.md
- name: TensorRT-10.4.0.26.Linux.x86_64-gnu.cuda-12.6.tar.gz
  url: https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.4.0/tars/TensorRT-10.4.0.26.Linux.x86_64-gnu.cuda-12.6.tar.gz
  sha256: cb0273ecb3ba4db8993a408eedd354712301a6c7f20704c52cdf9f78aa97bbdb
  size: 4475083948
  source:
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/tensorrt/redistrib_10.4.0.json
- name: TensorRT-10.4.0.26.Windows.win10.cuda-12.6.zip
  url: https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.4.0/zip/TensorRT-10.4.0.26.Windows.win10.cuda-12.6.zip
  source:
  - NVIDIA/TensorRT@v10.4.0:README.md
- name: TensorRT-10.5.0.18.Linux.x86_64-gnu.cuda-12.6.tar.gz
  url: https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.5.0/tars/TensorRT-10.5.0.18.Linux.x86_64-gnu.cuda-12.6.tar.gz
  sha256: f404d379d639552a3e026cd5267213bd6df18a4eb899d6e47815bbdb34854958
  size: 4460945948
  source:
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/tensorrt/redistrib_10.5.0.json
- name: TensorRT-10.5.0.18.Windows.win10.cuda-12.6.zip
  url: https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.5.0/zip/TensorRT-10.5.0.18.Windows.win10.cuda-12.6.zip
  source:
  - NVIDIA/TensorRT@v10.5.0:README.md
- name: TensorRT-10.6.0.26.Linux.x86_64-gnu.cuda-12.6.tar.gz
  url: https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.6.0/tars/TensorRT-10.6.0.26.Linux.x86_64-gnu.cuda-12.6.tar.gz
  sha256: 33d3c2f3f4c84dc7991a4337a6fde9ed33f5c8e5c4f03ac2eb6b994a382b03a0
  size: 4443520096
  source:
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/tensorrt/redistrib_10.6.0.json
- name: TensorRT-10.6.0.26.Windows.win10.cuda-12.6.zip
  url: https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.6.0/zip/TensorRT-10.6.0.26.Windows.win10.cuda-12.6.zip
  source:
  - NVIDIA/TensorRT@v10.6.0:README.md
- name: TensorRT-10.7.0.23.Linux.x86_64-gnu.cuda-12.6.tar.gz
  url: https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.7.0/tars/TensorRT-10.7.0.23.Linux.x86_64-gnu.cuda-12.6.tar.gz
  sha256: d7f16520457caaf97ad8a7e94d802f89d77aedf9f361a255f2c216e2a3a40a11
  size: 4446480887
  source:
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/tensorrt/redistrib_10.7.0.json
- name: TensorRT-10.7.0.23.Windows.win10.cuda-12.6.zip
  url: https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.7.0/zip/TensorRT-10.7.0.23.Windows.win10.cuda-12.6.zip
  source:
  - NVIDIA/TensorRT@v10.7.0:README.md
