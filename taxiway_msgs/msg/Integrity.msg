# How far off the pose on /taxiway/odometry may be. Sent with each one, with the same header.
std_msgs/Header header

# Bounds on the error across and along the vehicle, relative to the paint.
float32 lateral_protection_m
float32 longitudinal_protection_m

# Of the published covariance, in which an unlikely hypothesis counts for little.
float32 lateral_sigma_m

# Whether both are within their alert limits. Don't steer by a pose that is not available.
bool available

# How many accounts of the pose the bounds cover. It is 1 once the paint has decided.
uint8 hypotheses

# The factor by which recent innovations have widened the bounds: 1 or more.
float32 scale

# used; absent; or set aside, as jumped or drifting.
string gnss
