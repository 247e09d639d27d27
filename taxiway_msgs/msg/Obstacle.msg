# A thing near the swept path, in base_link.

# The middle of what the sensors see of it, that point's covariance row by row, and its extent.
float64[3] position_m
float64[9] covariance
float64[3] size_m

uint32 points
uint8 sensors

# From 0 to 1: how little evidence there is that it exists.
float32 vacuity

# Along the path from the nose.
float32 ahead_m

# From its nearest point to the nearer wing tip's track; negative inside the swept path. The true
# value is within the interval of it, 95 times in 100.
float32 clearance_m
float32 interval_m
