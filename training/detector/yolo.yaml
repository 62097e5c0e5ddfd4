# An Ultralytics YOLO for small objects on a CPU. Plain 3x3 convolutions with ReLU run near the
# processor's peak and quantise well. The first output has stride 4, since a far ball is 4 px across.
nc: 2
reg_max: 8
activation: torch.nn.ReLU()
backbone:
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, Conv, [32, 3, 2]]
  - [-1, 1, Bottleneck, [32]] # 2: stride 4
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 2, Bottleneck, [64]] # 4: stride 8
  - [-1, 1, Conv, [96, 3, 2]]
  - [-1, 2, Bottleneck, [96]] # 6: stride 16
  - [-1, 1, Conv, [128, 3, 2]]
  - [-1, 2, Bottleneck, [128]] # 8: stride 32
head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 6], 1, Concat, [1]]
  - [-1, 1, Conv, [96, 1, 1]]
  - [-1, 1, Bottleneck, [96]] # 12: stride 16
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 4], 1, Concat, [1]]
  - [-1, 1, Conv, [64, 1, 1]]
  - [-1, 1, Bottleneck, [64]] # 16: stride 8
  - [-1, 1, Conv, [32, 1, 1]]
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 2], 1, Concat, [1]]
  - [-1, 1, Conv, [32, 1, 1]] # 20: stride 4
  - [[20, 16, 12, 8], 1, Detect, [nc]]
