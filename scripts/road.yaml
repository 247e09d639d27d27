# Eleven frames of comma10k, for `make model`. Only those with no yellow line are trained on:
# their labels would say that such a line is no centerline.
images: images
labels: masks
format: colour
classes:
  hold_short: []
  centerline: []
  pavement: ["#402020", "#ff0000"]
splits:
  train: [images/0000*, images/0002*, images/0006*, images/0008*, images/0009*]
  validation: [images/0001*, images/0003*, images/0004*, images/0005*, images/0007*, images/0010*]
