# What the filter has learnt of its sensors. Sent for each frame that has a pose, with its header.
std_msgs/Header header

# The camera's true attitude less the given one, about the vehicle's axes, in radians.
float32 mount_roll
float32 mount_pitch
float32 mount_yaw

# How far the nose is down in this frame, in radians.
float32 nod

# The true speed over the measured, and the measured yaw rate less the true, in rad/s.
float32 speed_scale
float32 gyro_bias

# A fix less the antenna's place on the map.
float32 gnss_east_m
float32 gnss_north_m

# One sigma of each of the above, in that order.
float32[8] sigmas
