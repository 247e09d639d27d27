# What the filter made of one frame. Sent for every frame, with that frame's header.
std_msgs/Header header

# The frame's trust, repeated so that one message plots it against nis.
float32 trust

# The normalized innovation squared over its degrees of freedom: about 1 or under while masks and
# map agree. NaN where no paint was matched.
float32 nis

# The principal components that the frame could observe.
uint8 dof

# fused, abstained, rejected, ambiguous, no_markings, frozen, unreadable, initializing, bad_stamp,
# no_odometry, no_calibration or no_map.
string outcome

# The share of the sampled paint that lies on a mapped line. NaN where nis is.
float32 matched

# The factor that the trust policy put on the measurement's covariance. NaN where nis is.
float32 variance_scale

# base_link in map at the frame's stamp. NaN with no pose.
float64 x_m
float64 y_m
float64 yaw

# As in Integrity, for that pose. Infinite with no pose.
float32 lateral_protection_m
float32 longitudinal_protection_m
bool available

# The filter's time for this frame.
float32 processing_ms
