# PyTorch's +cuXXX wheels. The index gives no sizes.
- name: torch-1.10.0+cu113-cp36-cp36m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.0%2Bcu113-cp36-cp36m-linux_x86_64.whl
  sha256: 48cd6d3031eee2995aaf06d4f2b6d233131c9d0b795fae4a2c2527234dc68a56
  source: &source1
  - sonatype-nexus-community/pytorch-pypi@6278fad0 (a copy of the official wheel index)
- name: torch-1.10.0+cu113-cp36-cp36m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.0%2Bcu113-cp36-cp36m-win_amd64.whl
  sha256: 50004ad53e22ffc0f9e548fada5a1dab35a7e085c1d2d23a291a8008d7fbbab0
  source: *source1
- name: torch-1.10.0+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.0%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: 2a90db92579ed875d2aa0ad6af55359e3f0426a523056a7b49b002c3cc6d2ad8
  source: *source1
- name: torch-1.10.0+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.0%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: 28a830123da22b5371d93bf929880e25fec9b1057ac1b20cd0f99ae38f5e390c
  source: *source1
- name: torch-1.10.0+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.0%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: cccddc32b8941bd03ede29ff0a1cce2f2b51113a5ee23bb8b979316ac2114183
  source: *source1
- name: torch-1.10.0+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.0%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: 969109d6ceef35992fd573f90342a1078399274f5791c060f7a112674bd74e66
  source: *source1
- name: torch-1.10.0+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.0%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: c3c5090e1e1be5c803bbb652bc3a0accd1f88625c4c917efa7270d3a0fb024e8
  source: *source1
- name: torch-1.10.0+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.0%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: 5cbab247b943aab1bb8f0e847bdf04d9fb1e267cdb072247dca6561158cb088c
  source: *source1
- name: torchvision-0.11.1+cu113-cp36-cp36m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.1%2Bcu113-cp36-cp36m-linux_x86_64.whl
  sha256: e8fd72bf7fb38d7a8e56cdb9d5acd19993b3b7ce4eb6e373842793a5666e9b96
  source: *source1
- name: torchvision-0.11.1+cu113-cp36-cp36m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.1%2Bcu113-cp36-cp36m-win_amd64.whl
  sha256: f1950b0413f2a3d84bdc548e1fbe26fde36df2f5daa5448b0798cc6f82c5aaf1
  source: *source1
- name: torchvision-0.11.1+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.1%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: db1296a9634aaa638cc952673df6ed17e07d3d0ef3e12eba2754f73fc12f3342
  source: *source1
- name: torchvision-0.11.1+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.1%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: c24cb937e4db9df64c0b586dc436bbe7dc755f5fcc60b59d7bc153d241a411ca
  source: *source1
- name: torchvision-0.11.1+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.1%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: 6c5c6f25a344a26cad5d700d1e783ea14f1848b1a4b8efd34b39280ec9246881
  source: *source1
- name: torchvision-0.11.1+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.1%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: c259c07af11af4e46f43cd050a368c1dcae57aacc6029815599052c13de8161c
  source: *source1
- name: torchvision-0.11.1+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.1%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: cac3772e648a47e1552981a7086409a9af25540a554f9acf30ef8d1e699acc07
  source: *source1
- name: torchvision-0.11.1+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.1%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: 2caf39662705bd0c00faa7b2599618046e94d9c48360816ee833f2a5fbd5258a
  source: *source1
- name: torch-1.10.1+cu113-cp36-cp36m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.1%2Bcu113-cp36-cp36m-linux_x86_64.whl
  sha256: 4dd6177b1233b9d02308f01e2e4ac1ec746c643268917eb3614dff353d5bd4fc
  source: *source1
- name: torch-1.10.1+cu113-cp36-cp36m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.1%2Bcu113-cp36-cp36m-win_amd64.whl
  sha256: 64ca6c937122ee49bc7336eb68622e8d107788dd4b544da716dbbe13cbfd8d0d
  source: *source1
- name: torch-1.10.1+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.1%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: f170351d38b87dcddd06518e5e1d859d87b8ec728a0ce9f4fb74dd913343727d
  source: *source1
- name: torch-1.10.1+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.1%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: 1db379fd49122aae782ef06b538a8b15a1f438bb47be0e35a3e9c01d6171eafc
  source: *source1
- name: torch-1.10.1+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.1%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: 3766adf720a7da0d57cafbfd6b8bf75ceed41c91432a4b116ba47cc2f272c091
  source: *source1
- name: torch-1.10.1+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.1%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: 0f1d15f38bf2440b60f7a435e207d4fbcfb5dc2868c2ab9b96de61fdad395966
  source: *source1
- name: torch-1.10.1+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.1%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: fc1a87faa60a49fe7c3033cb8ee3bb240d10cf2485ae4ed574bff51636135aea
  source: *source1
- name: torch-1.10.1+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.1%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: 75e38ae2f29b1065ada9e492b85ea188a76cc19b0d5ecef3f6b8dbe76981812e
  source: *source1
- name: torchvision-0.11.2+cu113-cp36-cp36m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.2%2Bcu113-cp36-cp36m-linux_x86_64.whl
  sha256: c267fe3821749ec466eed8de4791d68c58c977966aa771eb4af05e06cc286925
  source: *source1
- name: torchvision-0.11.2+cu113-cp36-cp36m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.2%2Bcu113-cp36-cp36m-win_amd64.whl
  sha256: c3e4c0884ef75b02dca415d3a16ba06dd1d8bb24e806adebd9e22e5cfdbb52dd
  source: *source1
- name: torchvision-0.11.2+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.2%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: ccd8825b96e94546574963deeeaa6e289992a9ed17d619792b3e6316d111d7a2
  source: *source1
- name: torchvision-0.11.2+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.2%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: 5c187c6374359f80adf0faaba385138e30c9198ce9f117b3e345f0dee8754433
  source: *source1
- name: torchvision-0.11.2+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.2%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: bae71da2e1444fe22acf8fd7f08ac4f821fb056d45e6e5da69b52c9788a0f8aa
  source: *source1
- name: torchvision-0.11.2+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.2%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: b88e82da9e2fd33cba8182a994dbe367e7bd7ef4f580ef3561d44aa9f3fc65a6
  source: *source1
- name: torchvision-0.11.2+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.2%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: 9c7f197393ed99276bafe95dd85da75be122c47eb99157362d81861c0f74ca2d
  source: *source1
- name: torchvision-0.11.2+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.2%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: 3bff981e55450a62e28315642bb4bcc6d5de89cc3bd6402210315e94dbd41688
  source: *source1
- name: torch-1.10.2+cu113-cp36-cp36m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.2%2Bcu113-cp36-cp36m-linux_x86_64.whl
  sha256: bb3a9405184c78f041c83e1483a239986794009f531f94ad53173bdb71e3c35f
  source: *source1
- name: torch-1.10.2+cu113-cp36-cp36m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.2%2Bcu113-cp36-cp36m-win_amd64.whl
  sha256: 368d0b1ac91b556a100da35a7784a0f2cd4b1a7298b9122faa5dd2facf9871fc
  source: *source1
- name: torch-1.10.2+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.2%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: cadda6a1d51efde306eb057667e1da91a8f98d7f7cf4ad7ae1c94a5e1a6a4f5e
  source: *source1
- name: torch-1.10.2+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.2%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: a1a1f50ff5c6d83fac2adc07a8e76a197381bcd847be0d80fa2ab446eb70039f
  source: *source1
- name: torch-1.10.2+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.2%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: c59e8f17a76757f22ffdf6da37561ce7bd7f92c5d602e3371eb223e5a976b6ec
  source: *source1
- name: torch-1.10.2+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.2%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: 2a9ca5be12ab83e59a8b2a9522c62c3b17c92ac06ac94f3fda9ba8393fb1cea6
  source: *source1
- name: torch-1.10.2+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.2%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: f1f985ce8591b20aa038756a83c348144ca10119952f4ae5703dbb7aae1b3ce2
  source: *source1
- name: torch-1.10.2+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.10.2%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: 15c87057a7c221460abee15795710c9b50898167abb134fdb39eced76f6e9dff
  source: *source1
- name: torchvision-0.11.3+cu113-cp36-cp36m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.3%2Bcu113-cp36-cp36m-linux_x86_64.whl
  sha256: dd4ad44a363889c2b5510f732875a228808160d8375f4da3145cda8f2715cc51
  source: *source1
- name: torchvision-0.11.3+cu113-cp36-cp36m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.3%2Bcu113-cp36-cp36m-win_amd64.whl
  sha256: 373dffc7bb153948a5c28eaf442ae9b39106268e9bc87f579fef1d8cd57d9269
  source: *source1
- name: torchvision-0.11.3+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.3%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: 1116c16fdd80e63b97e965e328779339c21739a7d40af18ab95b6396fca223b9
  source: *source1
- name: torchvision-0.11.3+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.3%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: 0c1802a75e7aa963cc8cc74116c8cbf8a4e02a046ba2b3343bba96247651438c
  source: *source1
- name: torchvision-0.11.3+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.3%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: cbe4e5aef02d1d81df1e70af95d2cd3dc6fcba269c2f069a51421ed50be24eba
  source: *source1
- name: torchvision-0.11.3+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.3%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: 89a92a721a0f55e371fc5db667ec33a465c9abd4ddd33888ee6d716b680fb0d7
  source: *source1
- name: torchvision-0.11.3+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.3%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: 22eeba74b904aea191eac9d3ea68e36e07569cf16330f1bda7b92157bd43273d
  source: *source1
- name: torchvision-0.11.3+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.11.3%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: 0a9bda11c96a0e23b9095c9bccc0cc291eee43ed148525d392fe4400becb9b98
  source: *source1
- name: torch-1.11.0+cu113-cp310-cp310-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.11.0%2Bcu113-cp310-cp310-linux_x86_64.whl
  sha256: a68c33657a546131eb9bc44e2a98d2fa704aafae861460b051b82813852ccb44
  source: *source1
- name: torch-1.11.0+cu113-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.11.0%2Bcu113-cp310-cp310-win_amd64.whl
  sha256: ddc57495195aa2456e78bfc7d8d3f45dabbb8b7b268b3b5dbed4f0e4db492f33
  source: *source1
- name: torch-1.11.0+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.11.0%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: f56333470daea3c97078b37607e0035cccf72fc5c36fd84546e1a4b8d9944f2b
  source: *source1
- name: torch-1.11.0+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.11.0%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: e9df65c1fb2d80283b276114878fd38f411b70880e0b406c451d000e6159f451
  source: *source1
- name: torch-1.11.0+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.11.0%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: b6a799bdb6ee3d914e5e62bddb4276d4a10248c1af4f2d217738e5f9ee27485b
  source: *source1
- name: torch-1.11.0+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.11.0%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: 7fd4751bbf39bbb04ec6116c7243ce6528aded4197afcf380537340e1eebd19a
  source: *source1
- name: torch-1.11.0+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.11.0%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: e9126b0a5d95704bee40a9d0ef1cbd82d8dc7863e4638a376bef702dfd659370
  source: *source1
- name: torch-1.11.0+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.11.0%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: e4bb14d953db9aad5bdb945a328410638721d77e3e622d0a8d77063c01daf40b
  source: *source1
- name: torchvision-0.12.0+cu113-cp310-cp310-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.12.0%2Bcu113-cp310-cp310-linux_x86_64.whl
  sha256: a1cb063876bdebb1dc64657ed68983ff1307b9f9a88b5eba620d87afe48485f1
  source: *source1
- name: torchvision-0.12.0+cu113-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.12.0%2Bcu113-cp310-cp310-win_amd64.whl
  sha256: ffc6467294a418a8c0d0c68bc98bfbacf97299360ddc8a461f2ec4e821cf8636
  source: *source1
- name: torchvision-0.12.0+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.12.0%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: 8bfaa4b594fee47418423b531edc4e57be750dcb0ff401ccb1257dfecbec1b30
  source: *source1
- name: torchvision-0.12.0+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.12.0%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: b2b5fae217ff0972e6494fa6f32d0a4f757e8c9280d6a3bf55373d42765250f0
  source: *source1
- name: torchvision-0.12.0+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.12.0%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: 37133e8c5b0ec2f01999e59116f6d0e36d9afb1c7f8f58bd0c3dc8996f835419
  source: *source1
- name: torchvision-0.12.0+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.12.0%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: fc4b4f12f50749c12637261e9efa1cced008753b6ecc8d1c2681fde9dd52b675
  source: *source1
- name: torchvision-0.12.0+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.12.0%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: 6c63b9abe2849efed27b199b6d459a21bb01708c720db2fca5ebd941b2f00db8
  source: *source1
- name: torchvision-0.12.0+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.12.0%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: 2d7e794a1f8949ef9a280a4d94a6f15053d4e697c12f9678893e0908f34ca733
  source: *source1
- name: torch-1.12.0+cu113-cp310-cp310-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.0%2Bcu113-cp310-cp310-linux_x86_64.whl
  sha256: a151f05353912513bf10984c6f87260ec923450778aa7dfec9c4e8537c9d537c
  source: *source1
- name: torch-1.12.0+cu113-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.0%2Bcu113-cp310-cp310-win_amd64.whl
  sha256: 0ac18d1d8511533270f38e62243a0ab6aed9863d4b89ddedc1ef5fec87a0fb48
  source: *source1
- name: torch-1.12.0+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.0%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: 77b89f124e0403659ee034e38b479ec1761ed72bb6d767d4339eeac2db986426
  source: *source1
- name: torch-1.12.0+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.0%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: 9961fdf0da41eeff11340bb1a162ce60820ee41e11fdac263d1e29cc45a91edf
  source: *source1
- name: torch-1.12.0+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.0%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: af11b85dfc75224198fe3693701c9488a7b6fcf9ef0df4c5c16949fd3ca8b89f
  source: *source1
- name: torch-1.12.0+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.0%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: 972ad01a32b504554aa99af094eec1f11f20d910338a656ce2b4d47b74ede655
  source: *source1
- name: torch-1.12.0+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.0%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: 566fbf0a8acc897f98f35992fc5d856d1b238652c2e6baf42a7e3f26c8e94ee4
  source: *source1
- name: torch-1.12.0+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.0%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: e2e96f5c85b344f274cf3c934c36661db5871223f4ffe9c45d5f86a233103314
  source: *source1
- name: torchvision-0.13.0+cu113-cp310-cp310-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.0%2Bcu113-cp310-cp310-linux_x86_64.whl
  sha256: 4d2cc8226f7d8b10c1e50b520f892f23a5933fdf89d84a35c66f286f07f4721c
  source: *source1
- name: torchvision-0.13.0+cu113-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.0%2Bcu113-cp310-cp310-win_amd64.whl
  sha256: ab8952d71403f0766e2a8169b089c6563cad0259cb1286fa9338c48451e5486f
  source: *source1
- name: torchvision-0.13.0+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.0%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: 4eb85dae2f07322f02f7e6bb3aaea0baacd8d28166bbfad6a82aeacac841556a
  source: *source1
- name: torchvision-0.13.0+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.0%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: 4472e2837eab4ee347cdacad980208cac7c1ff3292a190dd10c5dca00dba8592
  source: *source1
- name: torchvision-0.13.0+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.0%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: 2814ef684140524e11b42e091fd4bfd8a85cbf15f8287a3d3e1ba40495657ed7
  source: *source1
- name: torchvision-0.13.0+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.0%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: ff73057ca250d94cad928fb868ae18111f76d0c0af1c96f605b9bd2d083afdb9
  source: *source1
- name: torchvision-0.13.0+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.0%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: dd38886d817de311105fbde6a380c845521c87c67ef3aa92a5d246eee6430100
  source: *source1
- name: torchvision-0.13.0+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.0%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: c7f8588281444070f9cdfe0a074882987eec21e5ccb290bcbac336a2a960e6d1
  source: *source1
- name: torch-1.12.1+cu113-cp310-cp310-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.1%2Bcu113-cp310-cp310-linux_x86_64.whl
  sha256: be682ef94e37cd3f0768b8ce6106705410189df2c365d65d7bc1bebb302d84cd
  source: *source1
- name: torch-1.12.1+cu113-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.1%2Bcu113-cp310-cp310-win_amd64.whl
  sha256: 8b83783f6537b48b75b6ba5d62d7acfd94546689223bb0d3a7d39886148b8d17
  source: *source1
- name: torch-1.12.1+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.1%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: d8747d7d8add62213adb2ccf0e143aa9364d1e16c7e4bcdf45e302bc84404368
  source: *source1
- name: torch-1.12.1+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.1%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: b331dc5ab6aeb092e849addb2a0490623988033befc54b4ff3e1a8e88fbc6fd2
  source: *source1
- name: torch-1.12.1+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.1%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: 4adf483ac2d047534a7d023f0022bd8694d87627068ad6dddf186cb3273bbfa2
  source: *source1
- name: torch-1.12.1+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.1%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: 9852174c19d753b071393da6f45a2b3f68d94cfbf1ee85a85d1a1870da5aec48
  source: *source1
- name: torch-1.12.1+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.1%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: 01854806973840bdf3fc0efc84811539cb37101afd6498ef24a7d7f1af3cb010
  source: *source1
- name: torch-1.12.1+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torch-1.12.1%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: b20d19c379c8fc71f04f49b35c867732f0dfa19ec046af218dc77458c05424f7
  source: *source1
- name: torchvision-0.13.1+cu113-cp310-cp310-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.1%2Bcu113-cp310-cp310-linux_x86_64.whl
  sha256: b471090622d074d19fadacbc91ec02ddc1972d2fa4ada7f1c8a087bca3a5bcb0
  source: *source1
- name: torchvision-0.13.1+cu113-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.1%2Bcu113-cp310-cp310-win_amd64.whl
  sha256: ee7882e31ef973e2cf067d88ddef0a8f5b369c2dd9195236b90b479de0507c15
  source: *source1
- name: torchvision-0.13.1+cu113-cp37-cp37m-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.1%2Bcu113-cp37-cp37m-linux_x86_64.whl
  sha256: 6c991eb66a3a7be8ee9828d5836f20056c71d644aa1b1f9ed8ce6c60f48616a6
  source: *source1
- name: torchvision-0.13.1+cu113-cp37-cp37m-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.1%2Bcu113-cp37-cp37m-win_amd64.whl
  sha256: 6f2ef75ffee5549f57c1e77b1efb6e7801ab7b54692c86d3f72f778efa0a81d3
  source: *source1
- name: torchvision-0.13.1+cu113-cp38-cp38-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.1%2Bcu113-cp38-cp38-linux_x86_64.whl
  sha256: 899cac298d2a7cf6a8ca62d3ede2a7d3f50b86027f8be2d15639baf74da5d8f0
  source: *source1
- name: torchvision-0.13.1+cu113-cp38-cp38-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.1%2Bcu113-cp38-cp38-win_amd64.whl
  sha256: 1b87006748e9eb6bd5bb9f544e685d37b6bdae07b48370bdfe3bbd4ac8f057cf
  source: *source1
- name: torchvision-0.13.1+cu113-cp39-cp39-linux_x86_64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.1%2Bcu113-cp39-cp39-linux_x86_64.whl
  sha256: 2fa135937c65b1bb8e3bf8f620c4fb755c0cd02b1f57ba1d6f9c09467a9b70cf
  source: *source1
- name: torchvision-0.13.1+cu113-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu113/torchvision-0.13.1%2Bcu113-cp39-cp39-win_amd64.whl
  sha256: bb22ac5e7bd526c45b00825dcf0e300fde14d8f1c0459833d276cf12f4642a61
  source: *source1
- name: torch-2.5.1+cu124-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu124/torch-2.5.1%2Bcu124-cp310-cp310-win_amd64.whl
  sha256: 6f99d8459369cfd6661c2aee14787592fe50156a33faf9ef643ba04e42d6543f
  source: *source1
- name: torch-2.5.1+cu124-cp311-cp311-win_amd64.whl
  url: https://download.pytorch.org/whl/cu124/torch-2.5.1%2Bcu124-cp311-cp311-win_amd64.whl
  sha256: 6c8a7003ef1327479ede284b6e5ab3527d3900c2b2d401af15bcc50f2245a59f
  source: *source1
- name: torch-2.5.1+cu124-cp312-cp312-win_amd64.whl
  url: https://download.pytorch.org/whl/cu124/torch-2.5.1%2Bcu124-cp312-cp312-win_amd64.whl
  sha256: 3c3f705fb125edbd77f9579fa11a138c56af8968a10fc95834cdd9fdf4f1f1a6
  source: *source1
- name: torch-2.5.1+cu124-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu124/torch-2.5.1%2Bcu124-cp39-cp39-win_amd64.whl
  sha256: 9036c4372dec409842a80965d94b7b0fb4298e0967ceb03336a42c83778faa6f
  source: *source1
- name: torchvision-0.20.1+cu124-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu124/torchvision-0.20.1%2Bcu124-cp310-cp310-win_amd64.whl
  sha256: b18c35fad1199d027f1b4a7a7027bbf8ab5e8d1dc6feb72431c2efaa58551c64
  source: *source1
- name: torchvision-0.20.1+cu124-cp311-cp311-win_amd64.whl
  url: https://download.pytorch.org/whl/cu124/torchvision-0.20.1%2Bcu124-cp311-cp311-win_amd64.whl
  sha256: 15796b453a99ed0f0cbc249d129685ddc88157310135fb3addaf738a15db5306
  source: *source1
- name: torchvision-0.20.1+cu124-cp312-cp312-win_amd64.whl
  url: https://download.pytorch.org/whl/cu124/torchvision-0.20.1%2Bcu124-cp312-cp312-win_amd64.whl
  sha256: 0f6c7b3b0e13663fb3359e64f3604c0ab74c2b4809ae6949ace5635a5240f0e5
  source: *source1
- name: torchvision-0.20.1+cu124-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu124/torchvision-0.20.1%2Bcu124-cp39-cp39-win_amd64.whl
  sha256: 8d41e78a1c523926aafb48a36c652606ece5170a7f148cb2b146a49a0df50a57
  source: *source1
- name: torch-2.6.0+cu126-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.6.0%2Bcu126-cp310-cp310-win_amd64.whl
  sha256: eda7768f0a2ad9da3513abf60ff5c13049e7e2ec74ed4cfcd4736a8523ab1f89
  source: *source1
- name: torch-2.6.0+cu126-cp311-cp311-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.6.0%2Bcu126-cp311-cp311-win_amd64.whl
  sha256: 5ddca43b81c64df8ce0c59260566e648ee46b2622ab6a718e38dea3c0ca059a1
  source: *source1
- name: torch-2.6.0+cu126-cp312-cp312-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.6.0%2Bcu126-cp312-cp312-win_amd64.whl
  sha256: b10c39c83e5d1afd639b5c9f5683b351e97e41390a93f59c59187004a9949924
  source: *source1
- name: torch-2.6.0+cu126-cp313-cp313-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.6.0%2Bcu126-cp313-cp313-win_amd64.whl
  sha256: a1ce724eb9813fcd05b99cb8b652b2d02f447caba65f1469abd7d50af5e5323f
  source: *source1
- name: torch-2.6.0+cu126-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.6.0%2Bcu126-cp39-cp39-win_amd64.whl
  sha256: 57ce9f680a4fe2ea0ecc0085e165fdedd2b333b34b6099b054b966d2ba169787
  source: *source1
- name: torchvision-0.21.0+cu126-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.21.0%2Bcu126-cp310-cp310-win_amd64.whl
  sha256: d6b23af252e8f4fc923d57efeab5aad7a33b6e15a72a119d576aa48ec1e0d924
  source: *source1
- name: torchvision-0.21.0+cu126-cp311-cp311-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.21.0%2Bcu126-cp311-cp311-win_amd64.whl
  sha256: ddbf4516fbb7624ac42934b877dcf6a3b295d9914ab89643b55dedb9c9773ce4
  source: *source1
- name: torchvision-0.21.0+cu126-cp312-cp312-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.21.0%2Bcu126-cp312-cp312-win_amd64.whl
  sha256: 600c18579cd6eae8f6bbfcc43a088bc512bfde1fa4de0587a4db1d44eaf411f9
  source: *source1
- name: torchvision-0.21.0+cu126-cp313-cp313-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.21.0%2Bcu126-cp313-cp313-win_amd64.whl
  sha256: 1112ebe400eca7af30060909ceec422708b2bb5ce470489c5ffb5cf93664779b
  source: *source1
- name: torchvision-0.21.0+cu126-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.21.0%2Bcu126-cp39-cp39-win_amd64.whl
  sha256: 783a78d0c52545df8c6f00e1048794526681680fe66ad60145010f0b2e1049ae
  source: *source1
- name: torch-2.7.0+cu126-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.7.0%2Bcu126-cp310-cp310-win_amd64.whl
  sha256: 587dec2f6c9e3316faea05f22434a386d402cf02d6faeb97a8978f73b3a0ed7a
  source: *source1
- name: torch-2.7.0+cu126-cp311-cp311-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.7.0%2Bcu126-cp311-cp311-win_amd64.whl
  sha256: 3fadb116d605e22ea95682f3efe7747989ac8f22a3d4c9ea3cc90c44050708e0
  source: *source1
- name: torch-2.7.0+cu126-cp312-cp312-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.7.0%2Bcu126-cp312-cp312-win_amd64.whl
  sha256: 30bd9e92038c391b3b08b541c9bc803cb54e45fda63b61f7469bba6de372b065
  source: *source1
- name: torch-2.7.0+cu126-cp313-cp313-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.7.0%2Bcu126-cp313-cp313-win_amd64.whl
  sha256: 1f98f55295bba3834bfaabb0e4f06fc076ec7d76a825ce0f96ec57ba86bba584
  source: *source1
- name: torch-2.7.0+cu126-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.7.0%2Bcu126-cp39-cp39-win_amd64.whl
  sha256: 9ca6de9e7adf57b71aa4e85581ff3d7b60795babf1dd27a7e089cde128b93aea
  source: *source1
- name: torchvision-0.22.0+cu126-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.22.0%2Bcu126-cp310-cp310-win_amd64.whl
  sha256: 9fdbf4377d62b39389fc577cd91cfe3750fa5e2d4663176317478c1a10bf1636
  source: *source1
- name: torchvision-0.22.0+cu126-cp311-cp311-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.22.0%2Bcu126-cp311-cp311-win_amd64.whl
  sha256: 1edebb7a98cab080ff37dd7e197f7171570f0c7f26d799e7e59590b5808c4492
  source: *source1
- name: torchvision-0.22.0+cu126-cp312-cp312-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.22.0%2Bcu126-cp312-cp312-win_amd64.whl
  sha256: 62ecdbdd53a467f17923a8237d0396a930a4c65c2377f9afc56872d74d99522f
  source: *source1
- name: torchvision-0.22.0+cu126-cp313-cp313-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.22.0%2Bcu126-cp313-cp313-win_amd64.whl
  sha256: 4976d5b9893e9973934a765da27b0f1f6a00ac533c28fea8db1636de90036998
  source: *source1
- name: torchvision-0.22.0+cu126-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.22.0%2Bcu126-cp39-cp39-win_amd64.whl
  sha256: 02b84db8b899ff837ed0bd65bd57284f8e462d0db726fa6e6386e077c3081d92
  source: *source1
- name: torch-2.7.1+cu126-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.7.1%2Bcu126-cp310-cp310-win_amd64.whl
  sha256: 30119a54e1b4ccefe20dfe5d4b13f6aef76c17ec605b40e26d39789db00906f2
  source: *source1
- name: torch-2.7.1+cu126-cp311-cp311-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.7.1%2Bcu126-cp311-cp311-win_amd64.whl
  sha256: f3af23387ac106b5b01dbef0eb021883e0c00ff4073477b7ce1cbade5ef5038d
  source: *source1
- name: torch-2.7.1+cu126-cp312-cp312-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.7.1%2Bcu126-cp312-cp312-win_amd64.whl
  sha256: 7d897b5ff67e778de4a2a05d4528377003105e29854fd73ecbe965287533f08b
  source: *source1
- name: torch-2.7.1+cu126-cp313-cp313-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.7.1%2Bcu126-cp313-cp313-win_amd64.whl
  sha256: a38a903c9b55cea1217100e0851b25659765b6bb8cd75e6de6bbf0063a2cd51e
  source: *source1
- name: torch-2.7.1+cu126-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torch-2.7.1%2Bcu126-cp39-cp39-win_amd64.whl
  sha256: ef0d0b0bd96d2adb07a47da12426e60d91921dfcd7c1964eea309f41488c2462
  source: *source1
- name: torchvision-0.22.1+cu126-cp310-cp310-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.22.1%2Bcu126-cp310-cp310-win_amd64.whl
  sha256: 9f571c9afbe6431a1eaf163885cdb7bf46eb482ed36e050bb0e40cc41e16de01
  source: *source1
- name: torchvision-0.22.1+cu126-cp311-cp311-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.22.1%2Bcu126-cp311-cp311-win_amd64.whl
  sha256: a2f2dec920c2f023e406caf342fae0d9071eeaca54fc0367ef66136765e6de5b
  source: *source1
- name: torchvision-0.22.1+cu126-cp312-cp312-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.22.1%2Bcu126-cp312-cp312-win_amd64.whl
  sha256: 8a46582304fdff54a953522851c91b4d6f35b1d5c48a7d81f7d893edf015ce91
  source: *source1
- name: torchvision-0.22.1+cu126-cp313-cp313-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.22.1%2Bcu126-cp313-cp313-win_amd64.whl
  sha256: e3239e98f08834730dedba81bcb539cc5fbfa227ed673483e6cf161acb916ade
  source: *source1
- name: torchvision-0.22.1+cu126-cp39-cp39-win_amd64.whl
  url: https://download.pytorch.org/whl/cu126/torchvision-0.22.1%2Bcu126-cp39-cp39-win_amd64.whl
  sha256: c2544ece8e4f45e15dd6826572b3d6634d2f069079289ce61e3a8345ccccaba5
  source: *source1
