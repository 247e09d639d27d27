# What a supervisor needs of the filter. Sent for each frame with its stamp, in base_link.
std_msgs/Header header

# As in Innovation.
string outcome

# Their own headers are empty.
Integrity integrity
HoldShort hold_short

# NaN without odometry. The age is how far the last odometry is behind the frame.
float32 speed_m_s
float32 yaw_rate
float32 odometry_age_s

# The filter's parameters of these names, so that they are set in one place.
float32 front_overhang_m
float32 wingspan_m
float32 braking_m_s2
float32 reaction_s

# x and y of points 1.5 m apart: along the map's centerline, or else the camera's, or else on as
# the vehicle is turning.
float64[120] path_m
