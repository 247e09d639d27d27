# The next runway hold line. Sent for each frame with its stamp, and with the odometry's stamps
# while the camera is silent. A distance is from base_link, along the path ahead, to the middle of
# the marking, and its true value is within its bound. NaN means that no line is known.
std_msgs/Header header

# The map's line, or the camera's where the map lacks it.
float32 distance_m
float32 bound_m

# Until base_link is there at the present speed. Infinite at rest, and NaN without odometry.
float32 time_s

# True if that line is crossed on the way off a runway, which is no cause for an alert.
bool leaving

float32 map_distance_m
float32 map_bound_m
float32 camera_distance_m
float32 camera_bound_m

# How far until the nose or a wing tip is at the near edge of a line that guards a runway.
float32 clearance_m
float32 clearance_bound_m

# True from the last place to react and brake, until base_link is past the line.
bool alert

# True in one message, as the vehicle reaches that edge.
bool crossed
