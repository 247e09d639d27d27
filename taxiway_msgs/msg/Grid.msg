# A frame in 27 rows of 48 cells, from the top left, for judging weather and dirt.

# The mean grey level.
uint8[1296] brightness

# 255 x the share of the cell that may be pavement.
uint8[1296] pavement

# 255 x the cell's mean entropy of the pavement mask, in bits.
uint8[1296] entropy

# The sum of entropy over that of pavement, in the bundle's clear calibration frames.
float32 clear_entropy
