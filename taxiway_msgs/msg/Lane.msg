# base_link against the centerline in one frame, from the camera alone. Sent with the frame's
# header, and not at all for a frame without a trusted line ahead.
std_msgs/Header header

# Positive when the vehicle is left of the line.
float32 cross_track_m

# In radians; positive when the vehicle points to the left of the line.
float32 heading_error

# In 1/m; positive when the line bends left.
float32 curvature

# Of those three, row by row.
float64[9] covariance
