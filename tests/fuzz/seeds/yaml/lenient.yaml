image: /gone/image.pgm
mode: scale
resolution: 0.5
origin: [0, 0, -nan]
occupied_thresh: 0.65
